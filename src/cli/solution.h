// The commands of one game, as a bot would give them to play it again on the same seed.
#ifndef CLI_SOLUTION_H
#define CLI_SOLUTION_H

#include "engine/match.h"

// Empty when zeroed.
typedef struct {
    const Game *game;
    Command *commands;
    int count;
    Arena arena;
} Solution;

enum { MOST_SUPPLIES = 32 };

// What a level gives the player to use, by name.
typedef struct {
    const char *names[MOST_SUPPLIES];
    int count;
} Supplies;

// From now on, it takes down what the autopilot does in the match.
void solution_follow(Solution *solution, Match *match);
void solution_free(Solution *solution);

// Both take a world in which nothing has happened yet.
Supplies solution_list_supplies(const World *opening);
void solution_strike_out(const Solution *solution, const World *opening, Supplies *unneeded);

#endif
