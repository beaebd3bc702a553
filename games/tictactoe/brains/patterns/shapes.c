#include "tictactoe/brains/patterns/shapes.h"

enum { SIDE_SETS = 1 << NEIGHBOURS, WINDOW = (1 << SHAPE_REACH) - 1 };

// A line has the first of these shapes for which so many marks would each give it the next.
static const struct {
    Shape shape;
    int ways;
    Shape next;
} definitions[] = {
    {SHAPE_OPEN_FOUR, 2, SHAPE_FIVE},
    {SHAPE_FOUR, 1, SHAPE_FIVE},
    {SHAPE_WIDE_THREE, 2, SHAPE_OPEN_FOUR},
    {SHAPE_OPEN_THREE, 1, SHAPE_OPEN_FOUR},
    {SHAPE_THREE, 1, SHAPE_FOUR},
    {SHAPE_WIDE_TWO, 2, SHAPE_WIDE_THREE},
    {SHAPE_OPEN_TWO, 1, SHAPE_WIDE_THREE},
    {SHAPE_SPLIT_TWO, 1, SHAPE_OPEN_THREE},
    {SHAPE_TWO, 1, SHAPE_THREE},
    {SHAPE_OPEN_ONE, 1, SHAPE_SPLIT_TWO},
    {SHAPE_OPEN_ONE, 1, SHAPE_OPEN_TWO},
    {SHAPE_ONE, 1, SHAPE_TWO},
};

// Any four neighbours in a row make five with the tile in the middle.
static bool has_five(unsigned own) {
    return own & own >> 1 & own >> 2 & own >> 3;
}

static unsigned marks_of(unsigned around, Mark player) {
    return (player == MARK_X ? around : around >> NEIGHBOURS) % SIDE_SETS;
}

// X's shape, given those of all surroundings with one more X.
static Shape shape_of(uint8_t shapes[SURROUNDINGS_COUNT][2], Surroundings around) {
    if (has_five(marks_of(around, MARK_X)))
        return SHAPE_FIVE;
    int ways[SHAPE_COUNT] = {0};
    for (unsigned empty = shapes_empty_neighbours(around); empty; empty &= empty - 1)
        ways[shapes[around | (empty & -empty)][MARK_X]]++;
    for (int i = 0; i < COUNT_OF(definitions); i++)
        if (ways[definitions[i].next] >= definitions[i].ways)
            return definitions[i].shape;
    return SHAPE_DEAD;
}

void shapes_tabulate(uint8_t shapes[SURROUNDINGS_COUNT][2]) {
    for (unsigned others = 0; others < SIDE_SETS; others++)
        for (unsigned own = SIDE_SETS; own-- > 0;) {
            Surroundings around = (Surroundings)(others << NEIGHBOURS | own);
            if (!(own & others))
                shapes[around][MARK_X] = (uint8_t)shape_of(shapes, around);
        }
    // O's shapes are X's with the marks exchanged, and the edge is like a mark of the opponent's.
    for (unsigned around = 0; around < SURROUNDINGS_COUNT; around++) {
        unsigned xs = marks_of(around, MARK_X), os = marks_of(around, MARK_O);
        shapes[around][MARK_X] = shapes[os << NEIGHBOURS | (xs & ~os)][MARK_X];
        shapes[around][MARK_O] = shapes[xs << NEIGHBOURS | (os & ~xs)][MARK_X];
    }
}

unsigned shapes_completions(Surroundings around, Mark player) {
    unsigned own = marks_of(around, player) & ~marks_of(around, mark_other(player)), found = 0;
    for (int first = 0; first <= SHAPE_REACH; first++) {
        unsigned lacking = (unsigned)WINDOW << first & ~own;
        found |= lacking & (lacking - 1) ? 0 : lacking;
    }
    return found & shapes_empty_neighbours(around);
}
