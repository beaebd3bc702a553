// Small lemmings puzzles that are unlike the game's own random ones, and known to be winnable.
#ifndef TESTS_BENCH_LEMMINGS_PUZZLES_H
#define TESTS_BENCH_LEMMINGS_PUZZLES_H

#include "lemmings/rules/plan.h"

enum { PUZZLE_MOST_SIDE = 64, PUZZLE_MOST_JOBS = 32, PUZZLE_TEXT = 5000 };

typedef struct {
    Size size;
    char rows[PUZZLE_MOST_SIDE][PUZZLE_MOST_SIDE];
    int count, save, rate;
    int stock[SKILL_COUNT];
    PlanStep witness[PUZZLE_MOST_JOBS]; // wins when it is replayed, while doing nothing loses
    int job_count;
} Puzzle;

// Random ground and stock, asking for as many as the best of 1,000 random games saved.
void puzzle_of_rubble(Puzzle *puzzle, Random *random);
// One classic trick or two in a row, stretched at random, with no stock to spare.
void puzzle_of_tricks(Puzzle *puzzle, Random *random);
// A lake below a cliff of steel, which takes three to five flights of stairs and a crowd held back.
// No skill is a short cut here, so more stock only gives more ways to go wrong.
void puzzle_of_lake(Puzzle *puzzle, Random *random);
// As a level file, with `spare` more of every skill.
const char *puzzle_write(const Puzzle *puzzle, int spare, char text[PUZZLE_TEXT]);

#endif
