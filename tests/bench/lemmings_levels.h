// How hard each shipped level is, and whether it has a shortcut.
#ifndef TESTS_BENCH_LEMMINGS_LEVELS_H
#define TESTS_BENCH_LEMMINGS_LEVELS_H

void bench_difficulty(const char *name);
// Prints any win that the solver finds with one fewer of a skill.
void bench_spare_stock(const char *name);
void bench_stages(void);

#endif
