// A choice by utility, with scores out of 100.
#ifndef ENGINE_PAINT_UTILITY_H
#define ENGINE_PAINT_UTILITY_H

#include "ai/utility.h"
#include "engine/pen.h"

// A bar for each option. `chosen` is -1 for none.
void paint_utility_scores(Pen *pen, const UtilityOption *options, const int32_t *scores, int count,
                          int chosen);
// A line for each of an option's considerations: its input, its curve and what comes out.
void paint_utility_considerations(Pen *pen, const UtilityOption *option,
                                  const char *const *input_names, const int32_t *inputs);

#endif
