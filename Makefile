# make          build ./gridwit            make bench    time it beside its peers
# make run      build and play             make fuzz     fuzz the parsers
# make test     run the tests              make install  honours PREFIX and DESTDIR
# make pictures redraw those in the docs
#
# Keep to GNU make 3.81, which macOS ships.

VERSION := 1.0.0
GAMES := snake duel lemmings defense stealth tictactoe lab

CFLAGS ?= -O2 -g
BUILD ?= build/release
PROGRAM ?= gridwit
PREFIX ?= /usr/local
PKG_CONFIG ?= pkg-config

# macOS hides SIGWINCH, flock and wide curses from strict C, and its wide library has no w.
ifeq ($(shell uname),Darwin)
SYSTEM_FLAGS := -D_DARWIN_C_SOURCE -D_XOPEN_SOURCE_EXTENDED
SYSTEM_CURSES := -lncurses
else
SYSTEM_CURSES := -lncursesw
endif
# Only the folders are taken, since ncurses's own flags ask for an older POSIX.
CURSES_FLAGS := $(shell $(PKG_CONFIG) --cflags-only-I ncursesw 2>/dev/null)
CURSES := $(shell $(PKG_CONFIG) --libs ncursesw 2>/dev/null || echo $(SYSTEM_CURSES))

FLAGS := -std=c11 -Isrc -Igames -Itests -D_XOPEN_SOURCE=700 -DGRIDWIT_VERSION=$(VERSION) \
         $(SYSTEM_FLAGS) $(CURSES_FLAGS) \
         -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
         -Wno-missing-field-initializers
COMPILE := $(CC) $(FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c
LINK := $(CC) $(CFLAGS) $(LDFLAGS)
LIBRARIES := $(CURSES) -lm $(LDLIBS)
CORES := $(shell getconf _NPROCESSORS_ONLN)

SOURCES := $(sort $(shell find src $(GAMES:%=games/%) -name "*.c"))
SHIPPED_LEVELS := $(wildcard lessons/*.lesson $(GAMES:%=maps/%/*.map) $(GAMES:%=maps/%/*.block))
OBJECTS := $(filter-out %/main.o,$(SOURCES:%.c=$(BUILD)/%.o)) $(BUILD)/catalog.o
LIBRARY := $(BUILD)/libgridwit.a

.PHONY: all run install uninstall pictures dist clean print-flags
.DELETE_ON_ERROR:

all: $(PROGRAM)

# From the objects, since of two definitions of one name in an archive a linker may just take one.
$(PROGRAM): $(BUILD)/src/cli/main.o $(OBJECTS) $(BUILD)/linking.stamp
	@echo "$(CC) -o $@"
	@$(LINK) -o $@ $(filter %.o,$^) $(LIBRARIES)

$(LIBRARY): $(OBJECTS) $(BUILD)/linking.stamp
	@rm -f $@
	@$(AR) rcs $@ $(OBJECTS)

$(BUILD)/%.o: %.c $(BUILD)/compiling.stamp
	@mkdir -p $(@D)
	@echo "$(CC) $<"
	@$(COMPILE) -o $@ $<

$(BUILD)/catalog.o: scripts/catalog.sh $(SHIPPED_LEVELS) $(BUILD)/catalog.stamp \
                    $(BUILD)/compiling.stamp
	sh scripts/catalog.sh $(GAMES) > $(BUILD)/generated.c
	@$(COMPILE) -o $@ $(BUILD)/generated.c

# A stamp records what a step was last run with. One that differs makes the step run again.
compiling.stamp := $(COMPILE)
linking.stamp := $(LINK) $(OBJECTS) $(LIBRARIES)
catalog.stamp := $(GAMES) $(SHIPPED_LEVELS)
STAMPS := $(addprefix $(BUILD)/,compiling.stamp linking.stamp catalog.stamp)
print_stamp = printf '%s\n' '$(subst ','\'',$($(notdir $(1))))'

.PHONY: $(foreach it,$(STAMPS),$(shell $(call print_stamp,$(it)) | cmp -s - $(it) || echo $(it)))
$(STAMPS):
	@mkdir -p $(@D)
	@$(call print_stamp,$@) > $@

run:
	@sh scripts/need.sh gcc libc6-dev libncurses-dev
	@$(MAKE) --no-print-directory -j$(CORES) $(PROGRAM)
	@./$(PROGRAM)

INSTALLED := bin/gridwit share/man/man6/gridwit.6 share/bash-completion/completions/gridwit
BOTS_FOLDER := $(DESTDIR)$(PREFIX)/share/gridwit/bots
BOTS := $(wildcard $(GAMES:%=bots/%.*))

install: $(PROGRAM)
	mkdir -p "$(BOTS_FOLDER)"
	install -m 755 $(BOTS) "$(BOTS_FOLDER)"
	mkdir -p $(foreach file,$(INSTALLED),"$(DESTDIR)$(PREFIX)/$(dir $(file))")
	install -m 755 $(PROGRAM) "$(DESTDIR)$(PREFIX)/$(word 1,$(INSTALLED))"
	install -m 644 docs/gridwit.6 "$(DESTDIR)$(PREFIX)/$(word 2,$(INSTALLED))"
	install -m 644 scripts/completion.bash "$(DESTDIR)$(PREFIX)/$(word 3,$(INSTALLED))"

uninstall:
	rm -f $(foreach bot,$(BOTS),"$(BOTS_FOLDER)/$(notdir $(bot))")
	rm -f $(foreach file,$(INSTALLED),"$(DESTDIR)$(PREFIX)/$(file)")

pictures: $(PROGRAM)
	PATH="$(abspath $(dir $(PROGRAM))):$$PATH" sh scripts/pictures.sh

RELEASE := gridwit-$(VERSION)

dist:
	rm -rf build/$(RELEASE)
	mkdir -p build/$(RELEASE)
	cp -R Makefile *.md .ci .clang-format .clang-tidy src games bots maps lessons tests docs scripts build/$(RELEASE)
	tar -C build -czf $(RELEASE).tar.gz $(RELEASE)

clean:
	rm -rf build gridwit $(RELEASE).tar.gz

print-flags:
	@echo $(FLAGS)

include tests/tests.mk
-include $(if $(wildcard $(BUILD)),$(shell find $(BUILD) -name "*.d"))
