// What a game says about doing well: its medals, and how a score adds up.
#ifndef ENGINE_GOALS_H
#define ENGINE_GOALS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct World World;

// A game has two medals of its own. The third, for matching the autopilot, is the engine's.
enum { GAME_MEDALS = 2, MOST_SCORE_PARTS = 5 };

typedef struct {
    const char *name; // one word in lower case, which the score file keeps: "unseen"
    const char *rule; // at most 34 characters: "no guard ever sees you"
    bool (*is_earned)(const World *world); // asked only of a level that has been cleared
} Medal;

typedef struct {
    char what[32]; // "18 lives at 50"
    int64_t points;
} ScorePart;

// The parts add up to the score.
typedef struct {
    ScorePart parts[MOST_SCORE_PARTS];
    int count;
} ScoreSheet;

typedef struct {
    Medal medals[GAME_MEDALS];
    void (*explain)(const World *world, ScoreSheet *sheet);
    // Optional: whether a finished game counts as a win, if more than OUTCOME_WON may.
    bool (*is_cleared)(const World *world);
    // Optional: of two equal scores, the game with less of this did better. Needs `effort_unit`.
    int64_t (*effort)(const World *world);
    const char *effort_unit; // a plural that ends in s: "moves"
} Goals;

#endif
