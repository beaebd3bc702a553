// Places on a board. x grows to the right and y downwards, from 0 at the top left.
#ifndef CORE_POINT_H
#define CORE_POINT_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#include "core/numbers.h"

typedef struct {
    int x, y;
} Point;

typedef struct {
    int width, height;
} Size;

typedef struct {
    int x, y, width, height;
} Rect;

// A point as an index into a board's arrays, row by row.
typedef int32_t Tile;
enum { NO_TILE = -1 };

// Clockwise, straight before diagonal, so that the first four are the four-way moves.
typedef enum {
    NO_DIRECTION = -1,
    NORTH,
    EAST,
    SOUTH,
    WEST,
    NORTH_EAST,
    SOUTH_EAST,
    SOUTH_WEST,
    NORTH_WEST,
} Direction;

// How many directions an agent may move in.
typedef enum { FOUR_WAYS = 4, EIGHT_WAYS = 8 } Ways;

static inline bool point_equal(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

static inline Point point_add(Point a, Point b) {
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_subtract(Point a, Point b) {
    return (Point){a.x - b.x, a.y - b.y};
}

static inline int point_manhattan(Point a, Point b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static inline int point_chebyshev(Point a, Point b) {
    return max_int(abs(a.x - b.x), abs(a.y - b.y));
}

static inline int point_distance_squared(Point a, Point b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static inline Point direction_offset(Direction direction) {
    static const Point offsets[] = {{0, -1}, {1, 0}, {0, 1},  {-1, 0},
                                    {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
    return offsets[direction];
}

static inline Point point_step(Point from, Direction direction) {
    return point_add(from, direction_offset(direction));
}

static inline bool direction_is_diagonal(Direction direction) {
    return direction >= NORTH_EAST;
}

static inline Direction direction_opposite(Direction direction) {
    return (Direction)(direction ^ 2);
}

// The direction whose signs match the offset; NO_DIRECTION between equal points.
static inline Direction direction_between(Point from, Point to) {
    static const Direction by_sign[3][3] = {{NORTH_WEST, NORTH, NORTH_EAST},
                                            {WEST, NO_DIRECTION, EAST},
                                            {SOUTH_WEST, SOUTH, SOUTH_EAST}};
    return by_sign[sign_int(to.y - from.y) + 1][sign_int(to.x - from.x) + 1];
}

// "north", "east" and so on, in the order of Direction, then NULL.
extern const char *const direction_names[];

static inline int size_area(Size size) {
    return size.width * size.height;
}

static inline bool size_contains(Size size, Point at) {
    return at.x >= 0 && at.y >= 0 && at.x < size.width && at.y < size.height;
}

static inline bool rect_contains(Rect rect, Point at) {
    return size_contains((Size){rect.width, rect.height}, (Point){at.x - rect.x, at.y - rect.y});
}

static inline Tile tile_of(Size size, Point at) {
    return at.y * size.width + at.x;
}

static inline Point point_of(Size size, Tile tile) {
    return (Point){tile % size.width, tile / size.width};
}

// The way from a tile to one of its four neighbours, on a board more than a tile wide.
static inline Direction direction_between_tiles(Tile from, Tile to) {
    return to == from + 1 ? EAST : to == from - 1 ? WEST : to < from ? NORTH : SOUTH;
}

#endif
