#include "ai/senses.h"

#include "ai/smoothing.h"

// The extra half tile makes a circle round, without a single tile poking out at each pole.
static bool is_within(Point a, Point b, int radius) {
    return point_distance_squared(a, b) <= radius * (radius + 1);
}

static bool is_opaque(const SightMap *map, Point at) {
    return map->opaque[tile_of(map->size, at)];
}

// What would be seen if nothing stood in the way.
static Sighting look_across_open_floor(const Scenery *scenery, const Eyes *eyes, Point target) {
    Point facing = direction_offset(eyes->facing), offset = point_subtract(target, eyes->at);
    int ahead = offset.x * facing.x + offset.y * facing.y;
    int aside = abs(offset.x * facing.y - offset.y * facing.x);
    if (ahead <= 0 || aside * 100 > ahead * eyes->spread)
        return SIGHTING_NONE;
    bool lit = scenery->light[tile_of(scenery->sight.size, target)];
    int range = lit ? eyes->range : eyes->dark_range;
    if (!is_within(eyes->at, target, range))
        return SIGHTING_NONE;
    return is_within(eyes->at, target, range * 2 / 3) ? SIGHTING_CLEAR : SIGHTING_GLIMPSE;
}

Sighting senses_look(const Scenery *scenery, const Eyes *eyes, Point target) {
    Sighting sighting = look_across_open_floor(scenery, eyes, target);
    return sighting && sight_reaches(&scenery->sight, eyes->at, target) ? sighting : SIGHTING_NONE;
}

int senses_cone(const Scenery *scenery, const Eyes *eyes, Point *seen) {
    int around = sight_cast(&scenery->sight, eyes->at, eyes->range + 1, seen), count = 0;
    for (int index = 0; index < around; index++) {
        Point at = seen[index];
        if (!look_across_open_floor(scenery, eyes, at))
            continue;
        // The cast lists a wall or a door if any part of it shows, but a look needs its centre.
        if (!is_opaque(&scenery->sight, at) || sight_reaches(&scenery->sight, eyes->at, at))
            seen[count++] = at;
    }
    return count;
}

// A line of sight slips between two walls that touch at a corner. An arm or a smell does not.
static bool leaves_by_a_crack(const SightMap *map, Point from, Point to) {
    Point next = smoothing_follow(from, to, 1);
    return next.x != from.x && next.y != from.y && is_opaque(map, (Point){from.x, next.y}) &&
           is_opaque(map, (Point){next.x, from.y});
}

bool senses_near(const SightMap *map, Point a, Point b, int radius) {
    return is_within(a, b, radius) && sight_reaches(map, a, b) && !leaves_by_a_crack(map, a, b) &&
           !leaves_by_a_crack(map, b, a);
}

// Sound floods a window around its source. A tile of weight w is a chain of w nodes, one in each
// of w copies of the window, so a plain breadth-first flood lingers there. Copy 0 is the chain's
// end, where the sound is heard.
enum { WINDOW_SIDE = 2 * SOUND_MAX_LOUDNESS + 1, WINDOW_AREA = WINDOW_SIDE * WINDOW_SIDE };
static const Size window = {WINDOW_SIDE, WINDOW_SIDE};

static Point window_corner(const Sound *sound) {
    return point_subtract(sound->source, (Point){SOUND_MAX_LOUDNESS, SOUND_MAX_LOUDNESS});
}

static int carry_sound(const void *context, int32_t node, int steps, int32_t *found) {
    const Sound *sound = context;
    if (steps + 1 >= sound->loudness)
        return 0;
    if (node >= WINDOW_AREA) {
        found[0] = node - WINDOW_AREA;
        return 1;
    }
    const Grid *grid = sound->grid;
    Tile tile = tile_of(grid->size, point_add(window_corner(sound), point_of(window, node)));
    int count = 0;
    for (int way = 0; way < FOUR_WAYS; way++)
        if (grid_can_step(grid, tile, way))
            found[count++] = node + tile_of(window, direction_offset(way)) +
                             (grid->weight[tile + grid->offset[way]] - 1) * WINDOW_AREA;
    return count;
}

void sound_init(Sound *sound, Arena *arena) {
    *sound = (Sound){.reached = ARENA_ARRAY(arena, Point, WINDOW_AREA)};
    bfs_init(&sound->flood, GRID_MAX_WEIGHT * WINDOW_AREA, arena);
}

void sound_spread(Sound *sound, const Grid *grid, Point source, int loudness) {
    sound->grid = grid;
    sound->source = source;
    sound->loudness = clamp_int(loudness, 1, SOUND_MAX_LOUDNESS);
    bfs_begin(&sound->flood);
    bfs_add_source(&sound->flood, WINDOW_AREA / 2);
    bfs_flood_graph(&sound->flood, &(Graph){.neighbours = carry_sound, .context = sound});

    sound->reached_count = 0;
    for (int index = 0; index < sound->flood.reached; index++) {
        int32_t node = sound->flood.order[index];
        if (node < WINDOW_AREA)
            sound->reached[sound->reached_count++] =
                point_add(window_corner(sound), point_of(window, node));
    }
}

int sound_loudness_at(const Sound *sound, Point at) {
    Point inside = point_subtract(at, window_corner(sound));
    if (!size_contains(window, inside))
        return 0;
    int steps = bfs_steps(&sound->flood, tile_of(window, inside));
    return steps == BFS_UNREACHED ? 0 : sound->loudness - steps;
}
