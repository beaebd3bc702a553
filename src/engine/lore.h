// What a brain remembers from one game to the next, and the file that keeps it between sittings.
//
// A finished game is boiled down to a lesson. The file is read again before lessons are added to
// it, so two copies of the program teach one brain, and a lesson that could not be saved is kept
// for the next try. Rules never see any of this: a recorded game holds the moves that were made.
#ifndef ENGINE_LORE_H
#define ENGINE_LORE_H

#include <limits.h>

#include "engine/match.h"

// A learning brain's table. Its memory and its lessons hold no pointers, and a zeroed memory knows
// nothing.
struct Lore {
    size_t memory_bytes, lesson_bytes;
    // Fills in a zeroed lesson from one seat of a finished game. False if there is none in it.
    bool (*recall)(const World *world, int seat, void *lesson);
    void (*learn)(void *memory, const void *lesson);
    // The lines of the file that follow its first.
    void (*print)(FILE *out, const void *memory);
    bool (*read_line)(void *memory, char *line); // trimmed and not empty; false if it is damaged
};

// One brain's memory, over any number of games. It starts zeroed.
struct Learning {
    bool is_kept;      // in the user's file; otherwise it starts from nothing and leaves no trace
    char trouble[300]; // why the last game's lesson is not in that file, or empty

    const Game *game;
    const Brain *brain; // NULL if the game has none that learns
    void *memory;
    unsigned char *unsaved; // lessons that are in the memory, and not yet in the file
    int unsaved_count;
    bool is_attending; // to a game that has not yet taught it anything
    Arena arena;
};

// The brain of a game that has a lore, or NULL. There is one at most.
const Brain *lore_learner(const Game *game);
// Whether it has a seat at the start of a match. `guest` may be NULL.
bool lore_is_used(const Level *level, const Brain *autopilot, const Brain *guest);
// False if the user has no state folder.
bool lore_path(const Game *game, char path[PATH_MAX]);
// A whole file, which parsing cuts up. That says why it is refused, or nothing if it is sound.
void lore_print(FILE *out, const Lore *lore, const void *memory);
Text lore_parse(const Lore *lore, void *memory, char *text);

// Lends the memory to the minds of a match that is about to be played.
void learning_begin(Learning *learning, Match *match);
// Learns from the first ending of that match, in each seat that the brain has. The autopilot's is
// one only if it is playing.
void learning_finish(Learning *learning, const Match *match, bool autopilot);
void learning_close(Learning *learning);

#endif
