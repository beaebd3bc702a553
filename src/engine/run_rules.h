// What a game says about its runs: generated levels, ever harder, until the player loses.
#ifndef ENGINE_RUN_RULES_H
#define ENGINE_RUN_RULES_H

#include "core/budget.h"
#include "engine/level/level.h"

// What a player brings from one stage to the next. It reaches the rules only as the values of the
// level's number settings, so a stage is an ordinary level.
typedef struct {
    int purse;
    int amounts[LEVEL_MAX_SETTINGS]; // by setting; only those of `belongings` count
} Kit;

typedef struct {
    const char *name; // NULL ends the table
    int setting;
    int first; // at the start of a run
    int least; // that a player can arrive with; each stage is shown winnable with no more
} Belonging;

// Bought between stages.
typedef struct {
    const char *name, *help; // NULL ends the table; the help is at most 56 characters
    int setting, amount, price;
} Ware;

struct RunRules {
    const char *stage_name; // "house"
    // Like the game's own, but harder as `stage` goes up from 1. The engine tries it again with
    // other dice until the default brain wins.
    void (*generate)(Level *level, Random *random, int stage);
    const Belonging *belongings; // NULL if nothing carries over
    // With belongings: brings the kit up to date after a stage is won.
    void (*carry)(const World *world, Kit *kit);
    const Ware *wares;    // NULL if there is no shop
    const char *currency; // "loot"
    // Optional: whether a generated level is worth offering, if that takes a search. After many
    // that are not, the engine makes do. `generate` itself must be quick, since it cannot be
    // interrupted.
    bool (*vet)(const Level *level, int stage, Budget *budget);
};

#endif
