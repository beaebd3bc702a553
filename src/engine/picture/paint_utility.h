// A choice by utility, with scores out of UTILITY_ONE.
#ifndef ENGINE_PICTURE_PAINT_UTILITY_H
#define ENGINE_PICTURE_PAINT_UTILITY_H

#include "ai/utility.h"
#include "engine/picture/pen.h"

// What utility_choose was given, and what it made of it.
typedef struct {
    const UtilityOption *options;
    const char *const *input_names;
    const int32_t *inputs, *scores;
} UtilityChoice;

// A bar for each of the first `count` options. `chosen` is -1 for none.
void paint_utility_scores(Pen *pen, const UtilityChoice *choice, int count, int chosen);
// An option's arithmetic, a line a step: its weight, so many of its considerations and, if that is
// more than it has, whatever inertia added. Returns the score that it has come to.
int paint_utility_sum(Pen *pen, const UtilityChoice *choice, int option, int steps);
// A consideration's curve in so many rows and two more, with its present input marked.
void paint_utility_curve(Pen *pen, const UtilityChoice *choice, const Consideration *consideration,
                         int rows);

#endif
