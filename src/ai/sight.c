#include "ai/sight.h"

// The view is cut into four quadrants, each scanned row by row away from the viewer. A wall is as
// wide as its tile along the middle of its row; a floor tile is seen if its centre is lit.

// Columns across for rows away, as an exact fraction.
typedef struct {
    int across, away;
} Slope;

typedef struct {
    Point viewer, away, across;
    const uint8_t *opaque; // at the viewer
    int row_stride, column_stride;
    int last_row, first_column, last_column; // on the map
    int radius;
} Quadrant;

// The column in which a slope crosses a row. On a border, `lean` of 0 picks the right and 1 the
// left.
static int column_at(Slope slope, int row, int lean) {
    return (2 * row * (slope.across + slope.away) + slope.away - lean) / (2 * slope.away) - row;
}

// Lists what is seen between two slopes, from `row` on, and returns the new end of the list. The
// circle reaches at most `half_width` columns to either side.
static Point *scan(const Quadrant *quadrant, int row, int half_width, Slope left, Slope right,
                   Point *seen) {
    for (bool in_gap = true; in_gap && row <= quadrant->last_row; row++) {
        while (row * row + half_width * half_width > quadrant->radius * quadrant->radius)
            half_width--;
        int first = max_int(column_at(left, row, 0), max_int(quadrant->first_column, -half_width));
        int last = min_int(column_at(right, row, 1), min_int(quadrant->last_column, half_width));
        // Only the tiles at the ends can have their centres in shadow.
        int dim_first = first - (first * left.away >= row * left.across);
        int dim_last = last + (last * right.away <= row * right.across);
        const uint8_t *opaque = quadrant->opaque + row * quadrant->row_stride;
        Point middle = {quadrant->viewer.x + row * quadrant->away.x,
                        quadrant->viewer.y + row * quadrant->away.y};
        in_gap = first <= last && !opaque[first * quadrant->column_stride];
        for (int column = first; column <= last; column++) {
            bool wall = opaque[column * quadrant->column_stride];
            *seen = (Point){middle.x + column * quadrant->across.x,
                            middle.y + column * quadrant->across.y};
            // The right-hand diagonal belongs to the next quadrant.
            seen += (wall | ((column != dim_first) & (column != dim_last))) & (column != row);
            if (wall != in_gap)
                continue;
            Slope edge = {2 * column - 1, 2 * row};
            if (wall)
                seen = scan(quadrant, row + 1, half_width, left, edge, seen);
            else
                left = edge;
            in_gap = !wall;
        }
    }
    return seen;
}

int sight_cast(const SightMap *map, Point viewer, int radius, Point *seen) {
    Size size = map->size;
    int room[] = {[NORTH] = viewer.y,
                  [EAST] = size.width - 1 - viewer.x,
                  [SOUTH] = size.height - 1 - viewer.y,
                  [WEST] = viewer.x};
    Point *end = seen;
    *end++ = viewer;
    for (int facing = 0; facing < FOUR_WAYS; facing++) {
        int right = (facing + 1) % FOUR_WAYS;
        Quadrant quadrant = {
            .viewer = viewer,
            .away = direction_offset(facing),
            .across = direction_offset(right),
            .opaque = map->opaque + tile_of(size, viewer),
            .row_stride = tile_of(size, direction_offset(facing)),
            .column_stride = tile_of(size, direction_offset(right)),
            .last_row = min_int(radius, room[facing]),
            .first_column = -room[direction_opposite(right)],
            .last_column = room[right],
            .radius = radius,
        };
        end = scan(&quadrant, 1, radius, (Slope){-1, 1}, (Slope){1, 1}, end);
    }
    return (int)(end - seen);
}

static bool line_is_clear(const SightMap *map, Point from, Point to, int lean) {
    int rows = point_chebyshev(from, to);
    Slope x = {to.x - from.x, rows}, y = {to.y - from.y, rows};
    for (int row = 1; row < rows; row++) {
        Point at = point_add(from, (Point){column_at(x, row, lean), column_at(y, row, lean)});
        if (!size_contains(map->size, at) || map->opaque[tile_of(map->size, at)])
            return false;
    }
    return true;
}

// A line may graze walls on one side or the other, but not on both.
bool sight_reaches(const SightMap *map, Point viewer, Point target) {
    return line_is_clear(map, viewer, target, 0) || line_is_clear(map, viewer, target, 1);
}
