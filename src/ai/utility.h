// Utility: score every option from 0 to 1 and take the best. An option's score is the product of
// its considerations, each of which passes one input through a response curve.
#ifndef AI_UTILITY_H
#define AI_UTILITY_H

#include <stdint.h>

enum { UTILITY_ONE = 1000, UTILITY_MAX_CONSIDERATIONS = 8 };

typedef enum {
    CURVE_LINEAR,
    CURVE_INVERSE, // 1 - x
    CURVE_POWER,   // x to the power of `shape`
    CURVE_GATE,    // 0, then 1 once x reaches 1
    CURVE_SIGMOID, // an S through the middle, of steepness `shape`
} CurveShape;

typedef struct {
    int input;     // an index into the agent's inputs
    int low, high; // the inputs at which x is 0 and 1; they differ, and `low` may be the greater
    CurveShape curve;
    int shape;
} Consideration;

typedef struct {
    const char *name;
    int weight; // the score when every consideration is fully met
    // Unused ones are zeroed.
    Consideration considerations[UTILITY_MAX_CONSIDERATIONS];
} UtilityOption;

// From 0 to UTILITY_ONE.
int utility_consider(const Consideration *consideration, const int32_t *inputs);
int utility_consideration_count(const UtilityOption *option);
// What one consideration multiplies the score by: its curve's answer, raised a little so that an
// option does not lose merely by having more of them. A zero still vetoes it.
int utility_factor(const UtilityOption *option, int consideration, const int32_t *inputs);
int utility_score(const UtilityOption *option, const int32_t *inputs);

// Writes each option's score and returns the best; the earlier wins a tie. The `current` one (-1
// for none) gains `inertia` percent, so that the agent does not dither between near equals.
int utility_choose(const UtilityOption *options, int count, const int32_t *inputs, int current,
                   int inertia, int32_t *scores);

#endif
