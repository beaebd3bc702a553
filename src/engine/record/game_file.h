// A game as one text file: the save, the replay and the bug report. docs/game-files.md has the
// format, which is frozen. game_writer.h makes one, game_reader.h reads one, and game_replay.h
// plays what was read.
#ifndef ENGINE_RECORD_GAME_FILE_H
#define ENGINE_RECORD_GAME_FILE_H

#include "engine/level/level_source.h"
#include "engine/match.h"

#define GAME_FILE_SUFFIX ".game"

// What a file says besides the game itself. Zeroed, it says nothing. None of it sways the replay.
typedef struct {
    char name[LEVEL_TEXT_BYTES]; // safe to print
    // How the level was asked for, which names its score: a name, which may be NULL, and options.
    // Its text and its bots are never written.
    LevelSource origin;
    bool assisted, took_back;
    bool unscored;       // nobody's level, or a bot had the second seat
    bool against_bot;    // for reading: a bot had the second seat when the file was written
    bool opens_at_start; // for writing: it is to be watched, not resumed
    bool has_view;       // or else the usual layers and agent are shown
    Layers layers;
    int agent; // the inspected one, from 1, or 0 for the autopilot
    Text run;  // of a stage of a run, as engine/run/run_line.h has it; or empty
} GameNotes;

// What a mind needs, to go on as it would have.
typedef struct {
    const Brain *brain; // NULL if the file has no such line
    Random dice;
    Stint stint; // if it had a plan
} SavedMind;

// A file that has been read. Its texts live as long as it does.
typedef struct {
    GameNotes notes;
    Level level;
    LevelSource source; // loads that level again, whatever has become of its origin
    uint64_t seed;
    const Brain *autopilot; // never a program: the default brain stands in for one
    StateCheck ending;      // the last tick, the score and the outcome, as the file claims them
    bool ends_on_autopilot; // which had the controls in the last tick
    int forfeiter;          // the seat, from 1, of a bot that forfeited; or 0
    const char *cause;      // of that; safe to print
    int64_t open_tick, open_commands; // the moment to open at: a tick, and commands after it
    SavedMind minds[MOST_SEATS];
    const char *history; // its text, which has been found well formed
    int history_line;
    Arena arena;
} GameFile;

void game_file_free(GameFile *file);

#endif
