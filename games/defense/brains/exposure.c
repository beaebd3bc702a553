#include "defense/brains/exposure.h"

// Counting a tile in range costs about this fraction of settling one in a search.
enum { TILES_TO_A_NODE = 4 };

int defense_lane_count(const Layout *layout) {
    return min_int(layout->spawns.count, MAX_LANES);
}

Tile defense_lane_spawn(const Layout *layout, int lane) {
    int gaps = max_int(1, defense_lane_count(layout) - 1);
    return layout->spawns.tiles[lane * (layout->spawns.count - 1) / gaps];
}

void defense_open_walk(Walk *walk, Size size, Arena *arena) {
    walk->tiles = ARENA_ARRAY(arena, Tile, size_area(size));
    walk->beats = ARENA_ARRAY(arena, int32_t, size_area(size));
}

void defense_trace_walk(Walk *walk, const Layout *layout, const FlowField *field, Gait gait,
                        Tile spawn) {
    walk->count = 0;
    for (Tile tile = spawn;;) {
        Direction direction = flow_field_direction(field, tile);
        if (direction == NO_DIRECTION)
            return;
        walk->tiles[walk->count] = tile;
        walk->beats[walk->count++] =
            defense_step_cost(layout, gait, tile, direction) / COST_PER_BEAT;
        tile += layout->terrain.offset[direction];
    }
}

void defense_open_exposure(Exposure *exposure, Size size, Arena *arena) {
    exposure->busy = ARENA_ARRAY(arena, int32_t, size_area(size));
    exposure->until = ARENA_ARRAY(arena, int32_t, size_area(size));
    exposure->sites = ARENA_ARRAY(arena, Tile, size_area(size));
}

// A tower's range, as how far it reaches to either side at each distance above or below it.
typedef struct {
    int radius;
    int reach[MAX_RANGE_TILES];
} Disc;

static void measure_disc(Disc *disc, TowerKind kind) {
    disc->radius = defense_radius(kind);
    for (int rise = 0, reach = disc->radius; rise <= disc->radius; rise++) {
        while (reach * reach + rise * rise > defense_towers[kind].range_squared)
            reach--;
        disc->reach[rise] = reach;
    }
}

// Keeps a row of sites busy from `now`, or from when each is next idle, until the train has gone.
static void occupy_row(Exposure *exposure, Tile first, Tile last, int now, int gone) {
    int32_t *busy = exposure->busy, *until = exposure->until;
    int count = exposure->count;
    for (Tile site = first; site <= last; site++) {
        int idle = until[site];
        if (idle == 0)
            exposure->sites[count++] = site;
        busy[site] += gone - max_int(now, idle);
        until[site] = gone;
    }
    exposure->count = count;
}

bool defense_expose(Exposure *exposure, Size size, const Walk *walk, TowerKind kind,
                    int train_beats, Budget *budget) {
    Disc disc;
    measure_disc(&disc, kind);
    for (; exposure->count > 0; exposure->count--) {
        Tile site = exposure->sites[exposure->count - 1];
        exposure->busy[site] = exposure->until[site] = 0;
    }
    for (int step = 0, now = 0; step < walk->count; now += walk->beats[step++]) {
        Point at = point_of(size, walk->tiles[step]);
        int gone = now + walk->beats[step] + train_beats, tiles = 0;
        int bottom = min_int(at.y + disc.radius, size.height - 1);
        for (int y = max_int(at.y - disc.radius, 0); y <= bottom; y++) {
            int reach = disc.reach[abs(y - at.y)];
            Tile first = tile_of(size, (Point){max_int(at.x - reach, 0), y});
            Tile last = tile_of(size, (Point){min_int(at.x + reach, size.width - 1), y});
            occupy_row(exposure, first, last, now, gone);
            tiles += last - first + 1;
        }
        if (!budget_spend(budget, tiles / TILES_TO_A_NODE))
            return false;
    }
    return true;
}
