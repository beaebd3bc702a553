#include "tictactoe/brains/patterns/combinations.h"

static Force force_of(Combination combination) {
    int count[SHAPE_COUNT] = {0};
    for (int direction = 0; direction < LINE_DIRECTIONS; direction++)
        count[combination_shape(combination, direction)]++;
    int open_threes = count[SHAPE_OPEN_THREE] + count[SHAPE_WIDE_THREE];
    int open_twos = count[SHAPE_SPLIT_TWO] + count[SHAPE_OPEN_TWO] + count[SHAPE_WIDE_TWO];
    if (count[SHAPE_FIVE])
        return FORCE_FIVE;
    if (count[SHAPE_OPEN_FOUR] || count[SHAPE_FOUR] > 1)
        return FORCE_FORK;
    if (!count[SHAPE_FOUR])
        return open_threes > 1 ? FORCE_TWO_THREES : FORCE_NONE;
    if (open_threes)
        return FORCE_FOUR_THREE;
    return count[SHAPE_THREE] || open_twos ? FORCE_FOUR : FORCE_BARE_FOUR;
}

void combinations_list_pairs(Combination combination, int pairs[DIRECTION_PAIRS]) {
    for (int first = 0; first < LINE_DIRECTIONS; first++)
        for (int second = 0; second < first; second++) {
            int one = (int)combination_shape(combination, first);
            int other = (int)combination_shape(combination, second);
            int row = max_int(one, other);
            *pairs++ = row * (row + 1) / 2 + min_int(one, other);
        }
}

static void tabulate(PatternTables *tables, Combination combination) {
    int pairs[DIRECTION_PAIRS];
    combinations_list_pairs(combination, pairs);
    const Weights *weights = &tables->weights;
    tables->forces[combination] = (uint8_t)force_of(combination);
    tables->traits[combination] = (Traits){0};
    for (int i = 0; i < DIRECTION_PAIRS; i++)
        traits_exchange(&tables->traits[combination], &(Traits){0}, &weights->traits[pairs[i]]);
    for (int threatened = 0; threatened < 2; threatened++)
        for (int motive = 0; motive < MOTIVES; motive++) {
            int sum = 0;
            for (int i = 0; i < DIRECTION_PAIRS; i++)
                sum += weights->appeals[threatened][motive][pairs[i]];
            tables->appeals[threatened][motive][combination] = (int16_t)sum;
        }
}

static void tabulate_from(PatternTables *tables, Combination combination, int direction) {
    if (direction == LINE_DIRECTIONS)
        tabulate(tables, combination);
    for (Shape shape = 0; shape < SHAPE_COUNT && direction < LINE_DIRECTIONS; shape++)
        tabulate_from(tables, combination_with(combination, direction, shape), direction + 1);
}

void combinations_tabulate(PatternTables *tables, const Weights *weights) {
    tables->weights = *weights;
    shapes_tabulate(tables->shapes);
    tabulate_from(tables, 0, 0);
}
