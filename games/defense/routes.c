#include "defense/routes.h"

#include <string.h>

#include "ai/cost_map.h"

// What a wary creep adds to the weight of the tile under the heaviest fire.
enum { FEAR_WEIGHT = GRID_MAX_WEIGHT - MUD_WEIGHT };

void defense_build_field(FlowField *field, const Layout *layout, const Grid *grid,
                         int destination) {
    const TileList *goals = &layout->goals[destination];
    flow_field_build(field, grid, EIGHT_WAYS, goals->tiles, goals->count);
}

static void open_field(Defense *defense, Gait gait, int destination, Arena *arena) {
    if (defense->fields[gait][destination])
        return;
    FlowField *field = flow_field_new(defense->layout.size, arena);
    defense->fields[gait][destination] = field;
    if (gait == GAIT_FLY)
        defense_build_field(field, &defense->layout, &defense->grids[gait], destination);
}

void defense_open_routes(Defense *defense, Arena *arena) {
    const Layout *layout = &defense->layout;
    int area = size_area(layout->size);
    defense->tower_at = ARENA_ARRAY(arena, int16_t, area);
    defense->fire = ARENA_ARRAY(arena, int32_t, area);
    for (int gait = 0; gait < GAITS; gait++)
        grid_init(&defense->grids[gait], layout->size, arena);
    memset(defense->grids[GAIT_FLY].weight, GRID_FLOOR, (size_t)area);
    grid_refresh(&defense->grids[GAIT_FLY]);
    for (int index = 0; index < layout->wave_count; index++) {
        Wave wave = layout->waves[index];
        open_field(defense, defense_creeps[wave.kind].gait, wave.destination, arena);
    }
    for (int destination = 0; destination < DESTINATIONS; destination++)
        if (layout->walked[destination])
            open_field(defense, GAIT_WALK, destination, arena);
    defense_reroute(defense);
}

int defense_tiles_in_range(Size size, Point centre, TowerKind kind, Tile *tiles) {
    int radius = defense_radius(kind), count = 0;
    int bottom = min_int(centre.y + radius, size.height - 1);
    for (int y = max_int(centre.y - radius, 0); y <= bottom; y++) {
        int reach = radius, rise = y - centre.y;
        while (reach * reach + rise * rise > defense_towers[kind].range_squared)
            reach--;
        int right = min_int(centre.x + reach, size.width - 1);
        for (int x = max_int(centre.x - reach, 0); x <= right; x++)
            tiles[count++] = tile_of(size, (Point){x, y});
    }
    return count;
}

// Returns the heaviest fire on any tile, or 1.
static int map_fire(Defense *defense) {
    Size size = defense->layout.size;
    int heaviest = 1;
    memset(defense->fire, 0, (size_t)size_area(size) * sizeof *defense->fire);
    for (int index = 0; index < defense->siege->tower_count; index++) {
        const Tower *tower = &defense->towers[index];
        int fire = defense_damage(tower->kind, tower->rank, CREEP_WARY) * TICKS_PER_SECOND /
                   defense_towers[tower->kind].reload_ticks;
        Tile tiles[MAX_RANGE_TILES];
        int count = defense_tiles_in_range(size, point_of(size, tower->tile), tower->kind, tiles);
        for (int near = 0; near < count; near++)
            heaviest = max_int(heaviest, defense->fire[tiles[near]] += fire);
    }
    return heaviest;
}

static void rebuild_fields(Defense *defense, Gait gait) {
    for (int destination = 0; destination < DESTINATIONS; destination++)
        if (defense->fields[gait][destination])
            defense_build_field(defense->fields[gait][destination], &defense->layout,
                                &defense->grids[gait], destination);
}

void defense_reprice_fire(Defense *defense) {
    Grid *feared = &defense->grids[GAIT_WARY];
    int heaviest = defense->heaviest_fire = map_fire(defense);
    grid_copy(feared, &defense->grids[GAIT_WALK]);
    for (Tile tile = 0; tile < size_area(feared->size); tile++)
        if (defense->fire[tile] > 0 && feared->weight[tile] != GRID_BLOCKED)
            feared->weight[tile] += (uint8_t)divide_up(FEAR_WEIGHT * defense->fire[tile], heaviest);
    rebuild_fields(defense, GAIT_WARY);
    defense->map_version++;
}

void defense_reroute(Defense *defense) {
    const Layout *layout = &defense->layout;
    memset(defense->tower_at, -1, (size_t)size_area(layout->size) * sizeof *defense->tower_at);
    grid_copy(&defense->grids[GAIT_WALK], &layout->terrain);
    for (int index = 0; index < defense->siege->tower_count; index++) {
        defense->tower_at[defense->towers[index].tile] = (int16_t)index;
        grid_set(&defense->grids[GAIT_WALK], defense->towers[index].tile, GRID_BLOCKED);
    }
    rebuild_fields(defense, GAIT_WALK);
    defense_reprice_fire(defense);
}

int defense_step_cost(const Layout *layout, Gait gait, Tile from, Direction direction) {
    const Grid *terrain = &layout->terrain;
    int length = (int)cost_of_step(direction);
    return gait == GAIT_FLY ? length : length * terrain->weight[from + terrain->offset[direction]];
}

int defense_shortest_route(const Layout *layout, const FlowField *field) {
    int shortest = INT32_MAX;
    for (int index = 0; index < layout->spawns.count; index++) {
        Cost cost = flow_field_cost(field, layout->spawns.tiles[index]);
        shortest = min_int(shortest, cost_in_whole_steps(cost));
    }
    return shortest;
}

int defense_walkers_destination(const Defense *defense) {
    const Layout *layout = &defense->layout;
    int first = defense->siege->waves_called - defense_is_fighting(defense);
    for (int index = first; index < first + layout->wave_count; index++) {
        int destination = layout->waves[index % layout->wave_count].destination;
        if (layout->walked[destination])
            return destination;
    }
    return ANY_GOAL;
}

int defense_present_route(const Defense *defense) {
    return defense_shortest_route(&defense->layout,
                                  defense->fields[GAIT_WALK][defense_walkers_destination(defense)]);
}

void defense_mark_routes(const Layout *layout, const FlowField *field, uint8_t *marks) {
    memset(marks, 0, (size_t)size_area(layout->size));
    for (int index = 0; index < layout->spawns.count; index++) {
        // Routes that meet never part again, so one that joins another is finished.
        for (Tile tile = layout->spawns.tiles[index]; !marks[tile];) {
            Direction direction = flow_field_direction(field, tile);
            if (direction == NO_DIRECTION)
                break;
            marks[tile] = (uint8_t)(direction + 1);
            tile += layout->terrain.offset[direction];
        }
    }
}

void defense_reserve_routes(const Layout *layout, const FlowField *field, uint8_t *marks,
                            bool *reserved) {
    defense_mark_routes(layout, field, marks);
    for (Tile tile = 0; tile < size_area(layout->size); tile++) {
        if (!marks[tile])
            continue;
        // A diagonal step also needs the tiles on both sides of it.
        Point offset = direction_offset((Direction)(marks[tile] - 1));
        reserved[tile] = reserved[tile + offset.x] = true;
        reserved[tile + offset.y * layout->size.width] = true;
    }
}
