// Reads a game file's history, an entry at a time.
#ifndef ENGINE_RECORD_HISTORY_READER_H
#define ENGINE_RECORD_HISTORY_READER_H

#include "engine/record/journal.h"
#include "engine/record/scanner.h"

typedef enum { ENTRY_COMMAND, ENTRY_CONTROL, ENTRY_BEGIN, ENTRY_CHECK, ENTRY_END } EntryKind;

typedef struct {
    EntryKind kind;
    int64_t tick;     // so many have passed before it
    Event event;      // a command; or, for ENTRY_CONTROL, the ticks from here on
    StateCheck check; // all of it at the end, and otherwise only its fingerprint
} Entry;

typedef struct {
    Scanner scanner;
    const Level *level;
    Entry entry;
    const char *steps; // those left on this line, or NULL
    int64_t checked_tick, commands;
} HistoryReader;

// `line` is the number of the one above the text.
void history_open(HistoryReader *reader, const Level *level, const char *text, int line,
                  Problems *problems);
// Fills in the reader's entry. False after ENTRY_END, or at a fault, which the scanner reports.
bool history_read(HistoryReader *reader);

#endif
