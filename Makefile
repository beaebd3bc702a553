# make          build ./gridwit            make bench    time it beside its peers
# make run      build and play             make fuzz     fuzz the parsers
# make test     run the tests              make install  honours PREFIX and DESTDIR

VERSION := 1.0.0
GAMES := snake lemmings defense stealth tictactoe lab

CFLAGS ?= -O2 -g
BUILD ?= build/release
PROGRAM ?= gridwit
PREFIX ?= /usr/local

FLAGS := -std=c11 -Isrc -Igames -Itests -D_XOPEN_SOURCE=700 -DGRIDWIT_VERSION=$(VERSION) \
         -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
         -Wno-missing-field-initializers
CORES := $(shell getconf _NPROCESSORS_ONLN)
CURSES := $(if $(filter Darwin,$(shell uname)),-lncurses,-lncursesw)


SOURCES := $(sort $(shell find src $(GAMES:%=games/%) -name "*.c"))
SHIPPED_LEVELS := $(wildcard maps/*/*.map)
OBJECTS := $(filter-out %/main.o,$(SOURCES:%.c=$(BUILD)/%.o)) $(BUILD)/catalog.o
LIBRARY := $(BUILD)/libgridwit.a

.PHONY: all run install uninstall dist clean print-flags
.SECONDARY:
.DELETE_ON_ERROR:

all: $(PROGRAM)

$(PROGRAM): $(BUILD)/src/cli/main.o $(LIBRARY)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(CURSES) -lm

$(LIBRARY): $(OBJECTS)
	@rm -f $@
	@$(AR) rcs $@ $^

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	@echo "$(CC) $<"
	@$(CC) $(FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/catalog.o: scripts/catalog.sh $(SHIPPED_LEVELS) $(GAMES:%=maps/%) \
                    $(wildcard src/engine/*.h) Makefile
	@mkdir -p $(@D)
	sh scripts/catalog.sh $(GAMES) > $(@:.o=.c)
	@$(CC) $(FLAGS) $(CPPFLAGS) $(CFLAGS) -c -o $@ $(@:.o=.c)

run:
	@sh scripts/need.sh gcc libc6-dev libncurses-dev
	@$(MAKE) --no-print-directory -j$(CORES) $(PROGRAM)
	@./$(PROGRAM)

INSTALLED := bin/gridwit share/man/man6/gridwit.6 share/bash-completion/completions/gridwit

install: $(PROGRAM)
	mkdir -p $(foreach file,$(INSTALLED),"$(DESTDIR)$(PREFIX)/$(dir $(file))")
	install -m 755 $(PROGRAM) "$(DESTDIR)$(PREFIX)/$(word 1,$(INSTALLED))"
	install -m 644 docs/gridwit.6 "$(DESTDIR)$(PREFIX)/$(word 2,$(INSTALLED))"
	install -m 644 scripts/completion.bash "$(DESTDIR)$(PREFIX)/$(word 3,$(INSTALLED))"

uninstall:
	rm -f $(foreach file,$(INSTALLED),"$(DESTDIR)$(PREFIX)/$(file)")

RELEASE := gridwit-$(VERSION)

dist:
	rm -rf build/$(RELEASE)
	mkdir -p build/$(RELEASE)
	cp -R Makefile README.md .ci .clang-format .clang-tidy src games maps tests docs scripts build/$(RELEASE)
	tar -C build -czf $(RELEASE).tar.gz $(RELEASE)

clean:
	rm -rf build gridwit $(RELEASE).tar.gz

print-flags:
	@echo $(FLAGS)

include tests/tests.mk
-include $(if $(wildcard $(BUILD)),$(shell find $(BUILD) -name "*.d"))
