#include "ai/utility.h"

#include <stdlib.h>

#include "core/numbers.h"

static int power(int x, int exponent) {
    int result = UTILITY_ONE;
    while (exponent-- > 0)
        result = result * x / UTILITY_ONE;
    return result;
}

// u / (1 + |u|) needs no exponential. Here it is stretched to pass through (0, 0) and (1, 1).
static int sigmoid(int x, int steepness) {
    int u = 2 * x - UTILITY_ONE;
    int bent = u * (1 + steepness) * UTILITY_ONE / (UTILITY_ONE + steepness * abs(u));
    return (bent + UTILITY_ONE) / 2;
}

int utility_consider(const Consideration *consideration, const int32_t *inputs) {
    int low = consideration->low, high = consideration->high;
    int input = clamp_int(inputs[consideration->input], min_int(low, high), max_int(low, high));
    int x = (input - low) * UTILITY_ONE / (high - low);
    switch (consideration->curve) {
    case CURVE_INVERSE: return UTILITY_ONE - x;
    case CURVE_POWER: return power(x, consideration->shape);
    case CURVE_GATE: return x == UTILITY_ONE ? UTILITY_ONE : 0;
    case CURVE_SIGMOID: return sigmoid(x, consideration->shape);
    default: return x;
    }
}

int utility_consideration_count(const UtilityOption *option) {
    int count = 0;
    while (count < UTILITY_MAX_CONSIDERATIONS &&
           option->considerations[count].low != option->considerations[count].high)
        count++;
    return count;
}

// s + s(1 - s)(1 - 1/n)
int utility_factor(const UtilityOption *option, int consideration, const int32_t *inputs) {
    int score = utility_consider(&option->considerations[consideration], inputs);
    int count = utility_consideration_count(option);
    return score + score * (UTILITY_ONE - score) * (count - 1) / (UTILITY_ONE * count);
}

int utility_score(const UtilityOption *option, const int32_t *inputs) {
    int score = option->weight, count = utility_consideration_count(option);
    for (int index = 0; index < count; index++)
        score = score * utility_factor(option, index, inputs) / UTILITY_ONE;
    return score;
}

int utility_choose(const UtilityOption *options, int count, const int32_t *inputs, int current,
                   int inertia, int32_t *scores) {
    int best = 0;
    for (int index = 0; index < count; index++) {
        scores[index] = utility_score(&options[index], inputs);
        if (index == current)
            scores[index] += scores[index] * inertia / 100;
        if (scores[index] > scores[best])
            best = index;
    }
    return best;
}
