// Every command and tick of a game, packed into a few bytes each, with a check of the state now and
// then. It is read forwards, from any bookmark.
#ifndef ENGINE_RECORD_JOURNAL_H
#define ENGINE_RECORD_JOURNAL_H

#include "engine/world.h"

// A tick is BY_AUTOPILOT while the autopilot has the controls, and otherwise BY_CLOCK.
typedef enum { BY_CLOCK, BY_PLAYER, BY_AUTOPILOT, BY_RIVAL } Author;

// A command, or a tick if the command is zeroed.
typedef struct {
    Command command;
    Author author;
    bool by_bot; // the autopilot or the rival is a program
} Event;

// A place between two events. Zeroed, it is the start of the game.
typedef struct {
    int64_t position, tick; // how many events, and how many ticks, come before it
    int64_t offset;         // of a byte, counted from the start of the game
    int ticks_used;         // of those that the byte holds
} Bookmark;

// The state just after a tick, or at the end.
typedef struct {
    int64_t tick, score;
    Outcome outcome;
    uint32_t fingerprint;
} StateCheck;

// A journal is full at either limit, and so is a game file.
enum { JOURNAL_MOST_BYTES = 4 << 20, JOURNAL_MOST_TICKS = 10000000 };

// Empty when zeroed.
typedef struct {
    Bookmark start, end;
    unsigned char *bytes; // from `start.offset`
    size_t length, capacity;
    StateCheck *checks;
    size_t check_count, check_capacity;
} Journal;

void journal_free(Journal *journal);
Journal journal_copy(const Journal *journal);
void journal_add(Journal *journal, Event event);
void journal_add_check(Journal *journal, StateCheck check);
bool journal_is_full(const Journal *journal);
// The event after the bookmark, which moves past it. False at the end.
bool journal_read(const Journal *journal, Bookmark *bookmark, Event *event);
void journal_drop_after(Journal *journal, Bookmark bookmark);
void journal_drop_before(Journal *journal, Bookmark bookmark);

static inline bool event_is_tick(Event event) {
    return event.command.action == NO_ACTION;
}

#endif
