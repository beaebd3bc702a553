#include "ai/sight.h"

// The view is cut into four quadrants, each scanned row by row away from the viewer. A wall is as
// wide as its tile along the middle of its row; a floor tile is seen if its centre is lit.

// Columns across for rows away, as an exact fraction.
typedef struct {
    int across, away;
} Slope;

typedef struct {
    const SightMap *map;
    Point viewer, away, across;
    int radius;
    Point *seen;
    int count;
} Quadrant;

static bool blocks(const SightMap *map, Point at) {
    return !size_contains(map->size, at) || map->opaque[tile_of(map->size, at)];
}

// The column in which a slope crosses a row. On a border, `lean` of 0 picks the right and 1 the
// left.
static int column_at(Slope slope, int row, int lean) {
    return (2 * row * (slope.across + slope.away) + slope.away - lean) / (2 * slope.away) - row;
}

static void scan(Quadrant *quadrant, int row, Slope left, Slope right) {
    if (row > quadrant->radius)
        return;
    bool in_gap = false;
    int first = column_at(left, row, 0), last = column_at(right, row, 1);
    for (int column = first; column <= last; column++) {
        Point at = {quadrant->viewer.x + row * quadrant->away.x + column * quadrant->across.x,
                    quadrant->viewer.y + row * quadrant->away.y + column * quadrant->across.y};
        bool wall = blocks(quadrant->map, at);
        bool lit =
            column * left.away >= row * left.across && column * right.away <= row * right.across;
        if ((wall || lit) && column != row && size_contains(quadrant->map->size, at) &&
            row * row + column * column <= quadrant->radius * quadrant->radius)
            quadrant->seen[quadrant->count++] = at;
        Slope edge = {2 * column - 1, 2 * row};
        if (wall && in_gap)
            scan(quadrant, row + 1, left, edge);
        if (!wall && !in_gap && column != first)
            left = edge;
        in_gap = !wall;
    }
    if (in_gap)
        scan(quadrant, row + 1, left, right);
}

int sight_cast(const SightMap *map, Point viewer, int radius, Point *seen) {
    Quadrant quadrant = {map, viewer, .radius = radius, .seen = seen, .count = 1};
    seen[0] = viewer;
    for (int facing = 0; facing < FOUR_WAYS; facing++) {
        quadrant.away = direction_offset(facing);
        quadrant.across = direction_offset((facing + 1) % FOUR_WAYS);
        scan(&quadrant, 1, (Slope){-1, 1}, (Slope){1, 1});
    }
    return quadrant.count;
}

static bool line_is_clear(const SightMap *map, Point from, Point to, int lean) {
    int rows = point_chebyshev(from, to);
    Slope x = {to.x - from.x, rows}, y = {to.y - from.y, rows};
    for (int row = 1; row < rows; row++)
        if (blocks(map, point_add(from, (Point){column_at(x, row, lean), column_at(y, row, lean)})))
            return false;
    return true;
}

// A line may graze walls on one side or the other, but not on both.
bool sight_reaches(const SightMap *map, Point viewer, Point target) {
    return line_is_clear(map, viewer, target, 0) || line_is_clear(map, viewer, target, 1);
}
