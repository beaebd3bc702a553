// What a bot has asked to have shown of one decision: its `show` lines, checked and made safe.
#ifndef ENGINE_BOT_BOT_NOTES_H
#define ENGINE_BOT_BOT_NOTES_H

#include "core/arena.h"
#include "core/point.h"

typedef enum {
    NOTE_WHY,
    NOTE_PATH,
    NOTE_FIELD,
    NOTE_LABEL,
    NOTE_PANEL,
    NOTE_STEP,
    NOTE_KINDS
} NoteKind;

typedef struct {
    const char *text; // of all but a path and a field
    Tile *tiles;      // of a path or a field; one for a label or a step
    double *values;   // of a field
    int count;
} Note;

// Empty when zeroed.
typedef struct {
    Note *of_kind[NOTE_KINDS];
    int counts[NOTE_KINDS];
    Arena arena;
} BotNotes;

// Takes what follows the word "show", and may write on it. NULL, or the form that it should have.
// Places that are off the board are passed over.
const char *bot_notes_read(BotNotes *notes, char *words, Size board);
void bot_notes_clear(BotNotes *notes);

#endif
