# make          build ./gridwit            make bench    time it beside its peers
# make run      build and play             make fuzz     fuzz the parsers
# make test     run the tests              make install  honours PREFIX and DESTDIR

VERSION := 1.0.0
GAMES := snake lemmings defense stealth tictactoe lab
GAMES := $(foreach game,$(GAMES),$(if $(wildcard maps/$(game)/*.map),$(game)))

CFLAGS ?= -O2 -g
BUILD ?= build/release
PROGRAM ?= gridwit

FLAGS := -std=c11 -Isrc -Igames -Itests -D_XOPEN_SOURCE=700 -DGRIDWIT_VERSION=$(VERSION) \
         -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
         -Wno-missing-field-initializers
CURSES := $(if $(filter Darwin,$(shell uname)),-lncurses,-lncursesw)

SOURCES := $(wildcard src/*/*.c $(GAMES:%=games/%/*.c))
SHIPPED_LEVELS := $(wildcard maps/*/*.map)
OBJECTS := $(filter-out %/main.o,$(SOURCES:%.c=$(BUILD)/%.o)) $(BUILD)/catalog.o
LIBRARY := $(BUILD)/libgridwit.a

.PHONY: all run clean print-flags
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

$(BUILD)/catalog.o: scripts/catalog.sh $(SHIPPED_LEVELS) $(GAMES:%=maps/%) $(wildcard src/engine/*.h)
	@mkdir -p $(@D)
	sh scripts/catalog.sh $(GAMES) > $(@:.o=.c)
	@$(CC) $(FLAGS) $(CPPFLAGS) $(CFLAGS) -c -o $@ $(@:.o=.c)

clean:
	rm -rf build gridwit

print-flags:
	@echo $(FLAGS)

include tests/tests.mk
-include $(wildcard $(BUILD)/*/*/*.d $(BUILD)/*/*/*/*.d)
