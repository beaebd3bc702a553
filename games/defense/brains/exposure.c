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

bool defense_expose(Exposure *exposure, Size size, const Walk *walk, TowerKind kind,
                    int train_beats, Budget *budget) {
    for (; exposure->count > 0; exposure->count--) {
        Tile site = exposure->sites[exposure->count - 1];
        exposure->busy[site] = exposure->until[site] = 0;
    }
    for (int step = 0, now = 0; step < walk->count; now += walk->beats[step++]) {
        Tile sites[MAX_RANGE_TILES];
        int count = defense_tiles_in_range(size, walk->tiles[step], kind, sites);
        int gone = now + walk->beats[step] + train_beats;
        for (int index = 0; index < count; index++) {
            Tile site = sites[index];
            if (exposure->until[site] == 0)
                exposure->sites[exposure->count++] = site;
            exposure->busy[site] += gone - max_int(now, exposure->until[site]);
            exposure->until[site] = gone;
        }
        if (!budget_spend(budget, count / TILES_TO_A_NODE))
            return false;
    }
    return true;
}
