#include "lab/level/generate.h"

static Point random_point(Size size, Random *random) {
    return point_of(size, random_below(random, size_area(size)));
}

static void draw_rubble(Level *level, int scale, Random *random) {
    (void)scale;
    for (Tile tile = 0; tile < size_area(level->size); tile++)
        if (random_percent(random, 20))
            level->tiles[tile] = '#';
}

// Round patches that would cover about `percent` of the map if none overlapped.
static void scatter_patches(Level *level, char tile, int scale, int percent, Random *random) {
    for (int left = size_area(level->size) * percent / 100; left > 0;) {
        Point centre = random_point(level->size, random);
        int radius = random_between(random, 1, scale);
        for (int y = -radius; y <= radius; y++)
            for (int x = -radius; x <= radius; x++) {
                Point at = point_add(centre, (Point){x, y});
                if (point_distance_squared(at, centre) > radius * radius + radius / 2)
                    continue;
                left--;
                if (level_tile(level, at) == '.')
                    level_put(level, at, tile);
            }
    }
}

static void draw_boulders(Level *level, int scale, Random *random) {
    scatter_patches(level, '#', scale, 30, random);
}

// The walls of a lattice of square cells, each `inside` tiles across.
typedef struct {
    Level *level;
    Size cells;
    int inside;
} Lattice;

static Lattice draw_lattice(Level *level, int inside) {
    Size size = level->size;
    for (int x = inside; x < size.width - 1; x += inside + 1)
        level_fill(level, (Rect){x, 0, 1, size.height}, '#');
    for (int y = inside; y < size.height - 1; y += inside + 1)
        level_fill(level, (Rect){0, y, size.width, 1}, '#');
    Size cells = {divide_up(size.width, inside + 1), divide_up(size.height, inside + 1)};
    return (Lattice){level, cells, inside};
}

// Opens `width` tiles of the wall between a cell and its neighbour, or all of a shorter wall.
static void open_door(const Lattice *lattice, Point cell, Direction side, int width,
                      Random *random) {
    if (side == NORTH || side == WEST)
        cell = point_step(cell, side);
    bool upright = side == EAST || side == WEST;
    Point corner = {cell.x * (lattice->inside + 1), cell.y * (lattice->inside + 1)};
    Size size = lattice->level->size;
    int wall = min_int(lattice->inside, upright ? size.height - corner.y : size.width - corner.x);
    int along = random_between(random, 0, max_int(0, wall - width));
    level_fill(lattice->level,
               upright ? (Rect){corner.x + lattice->inside, corner.y + along, 1, width}
                       : (Rect){corner.x + along, corner.y + lattice->inside, width, 1},
               '.');
}

// A walk that backs up whenever it is boxed in visits every cell, by exactly one way.
static void join_cells(const Lattice *lattice, int door_width, Random *random) {
    Arena arena = {0};
    bool *visited = ARENA_ARRAY(&arena, bool, size_area(lattice->cells));
    Point *trail = ARENA_ARRAY(&arena, Point, size_area(lattice->cells));
    visited[0] = true;
    for (int depth = 0; depth >= 0;) {
        Direction choices[FOUR_WAYS];
        int count = 0;
        for (Direction side = NORTH; side <= WEST; side++) {
            Point next = point_step(trail[depth], side);
            if (size_contains(lattice->cells, next) && !visited[tile_of(lattice->cells, next)])
                choices[count++] = side;
        }
        if (count == 0) {
            depth--;
            continue;
        }
        Direction side = choices[random_below(random, count)];
        open_door(lattice, trail[depth], side, door_width, random);
        trail[depth + 1] = point_step(trail[depth], side);
        visited[tile_of(lattice->cells, trail[++depth])] = true;
    }
    arena_free(&arena);
}

static void draw_maze(Level *level, int scale, Random *random) {
    Lattice lattice = draw_lattice(level, scale);
    join_cells(&lattice, scale, random);
}

// Two mazes laid over each other leave most walls with a door, and many ways round.
static void draw_rooms(Level *level, int scale, Random *random) {
    Lattice lattice = draw_lattice(level, 2 * scale + 1);
    join_cells(&lattice, 1, random);
    join_cells(&lattice, 1, random);
}

const Landscape lab_landscapes[LAB_LANDSCAPE_COUNT] = {
    {"rubble", draw_rubble},
    {"boulders", draw_boulders},
    {"rooms", draw_rooms},
    {"maze", draw_maze},
};

void lab_generate(Level *level, Random *random) {
    Size size = level->size.width ? level->size : (Size){26, 17};
    int scale = clamp_int(min_int(size.width, size.height) / 16, 2, 8);
    level_blank(level, size, '.');
    lab_landscapes[random_below(random, LAB_LANDSCAPE_COUNT)].draw(level, scale, random);
    if (random_percent(random, 30))
        scatter_patches(level, '~', 2 * scale, 30, random);
    level_put(level, (Point){0, 0}, '.'); // even the smallest map has somewhere to stand
}
