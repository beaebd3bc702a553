// A board of marks, and the names of its tiles.
#ifndef TICTACTOE_RULES_MARKS_H
#define TICTACTOE_RULES_MARKS_H

#include "core/point.h"

enum { LEAST_SIDE = 3, MOST_SIDE = 20, MOST_TILES = MOST_SIDE * MOST_SIDE };

typedef enum { MARK_X, MARK_O, MARK_NONE } Mark;

typedef struct {
    Size size;
    int k;                     // this many in a row win, and so do more
    int count;                 // of the marks placed
    uint8_t tiles[MOST_TILES]; // a Mark each
} Marks;

// Tiles in a straight line.
typedef struct {
    Point first;
    Direction direction;
    int length;
} Run;

typedef struct {
    char text[8];
} TileName;

// The four ways that a line can lie.
enum { LINE_DIRECTIONS = 4 };
extern const Direction marks_line_directions[LINE_DIRECTIONS];

enum { SYMMETRIES = 8 }; // of a square: its rotations and reflections

void marks_clear(Marks *marks, Size size, int k);
// Places the mark of the player to move.
void marks_place(Marks *marks, Tile tile);
void marks_lift(Marks *marks, Tile tile);
// The longest run of the mark on a tile that passes through it.
Run marks_longest_run(const Marks *marks, Tile tile);
// Whether the tile holds a mark that is one of k in a row.
bool marks_wins_at(const Marks *marks, Tile tile);
bool marks_equal(const Marks *a, const Marks *b);
// Where a symmetry takes a tile. An oblong has no diagonal mirrors, so it uses the other four
// twice.
Tile marks_mirror(Size size, Tile tile, int symmetry);

// A column letter and a row number: "a1" is the top left.
TileName marks_name(const Marks *marks, Tile tile);
// NO_TILE unless the text names a tile of this board.
Tile marks_tile_named(const Marks *marks, const char *text);

static inline Mark mark_other(Mark mark) {
    return mark == MARK_X ? MARK_O : MARK_X;
}

// As in a level file.
static inline char mark_letter(Mark mark) {
    return (char[]){[MARK_X] = 'X', [MARK_O] = 'O', [MARK_NONE] = '.'}[mark];
}

// Who is to move after so many more moves. X moves first.
static inline Mark marks_turn_after(const Marks *marks, int moves) {
    return (marks->count + moves) % 2 ? MARK_O : MARK_X;
}

static inline Mark marks_turn(const Marks *marks) {
    return marks_turn_after(marks, 0);
}

static inline int marks_empty_count(const Marks *marks) {
    return size_area(marks->size) - marks->count;
}

#endif
