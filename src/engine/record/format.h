// The words of a game file, which its writer and its readers share.
#ifndef ENGINE_RECORD_FORMAT_H
#define ENGINE_RECORD_FORMAT_H

#include "engine/record/journal.h"

#define FORMAT_HEADING "gridwit game"
#define FORMAT_LEVEL_HEADING "--- level"
#define FORMAT_HISTORY_HEADING "--- history"
// Followed by letters for a series of steps, each with the ticks until the next if that is not 1.
#define FORMAT_STEERS "steers"

enum { FORMAT_VERSION = 1 };

typedef struct {
    const char *word; // NULL ends the table
    Author author;
    int seat;
    bool by_bot;
} AuthorWord;

typedef struct {
    char letter; // '\0' ends the table
    const char *command;
} StepLetter;

extern const AuthorWord format_authors[];
extern const StepLetter format_steps[];
extern const char *const format_outcomes[];    // by Outcome; ends with NULL
extern const char *const format_controllers[]; // by whether it is the autopilot; likewise

#endif
