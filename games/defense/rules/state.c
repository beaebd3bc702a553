#include "defense/rules/state.h"

#include <string.h>

enum { LEAST_CREEP_CAPACITY = 128 };
// What a wary creep adds to the weight of the tile under the heaviest fire.
enum { FEAR_WEIGHT = GRID_MAX_WEIGHT - MUD_WEIGHT };

static void rebuild_fields(DefenseState *state, Gait gait) {
    for (int destination = 0; destination < DESTINATIONS; destination++)
        if (state->fields[gait][destination])
            defense_build_field(state->fields[gait][destination], &state->layout,
                                &state->grids[gait], destination);
}

static void open_routes(DefenseState *state, Arena *arena) {
    const Layout *layout = &state->layout;
    int area = size_area(layout->size);
    state->tower_at = ARENA_ARRAY(arena, int16_t, area);
    state->fire = ARENA_ARRAY(arena, int32_t, area);
    state->chill = ARENA_ARRAY(arena, uint8_t, area);
    for (int gait = 0; gait < GAITS; gait++)
        grid_init(&state->grids[gait], layout->size, arena);
    memset(state->grids[GAIT_FLY].weight, GRID_FLOOR, (size_t)area);
    grid_refresh(&state->grids[GAIT_FLY]);
    for (const Wave *wave = layout->waves; wave < layout->waves + layout->wave_count; wave++)
        for (const Group *group = wave->groups; group < wave->groups + wave->group_count; group++) {
            FlowField **field =
                &state->fields[defense_creeps[group->kind].gait][group->destination];
            *field = *field ? *field : flow_field_new(layout->size, arena);
        }
    for (int destination = 0; destination < DESTINATIONS; destination++)
        if (layout->walked[destination] && !state->fields[GAIT_WALK][destination])
            state->fields[GAIT_WALK][destination] = flow_field_new(layout->size, arena);
    rebuild_fields(state, GAIT_FLY);
    defense_reroute(state);
}

void defense_open_survey(Survey *survey, Size size, Arena *arena) {
    grid_init(&survey->grid, size, arena);
    bfs_init(&survey->flood, size_area(size), arena);
}

static void open_crowd(Crowd *crowd, Size size, int creep_capacity, Arena *arena) {
    crowd->blocks = (Size){divide_up(size.width, BLOCK_SIDE), divide_up(size.height, BLOCK_SIDE)};
    crowd->first = ARENA_ARRAY(arena, int16_t, size_area(crowd->blocks));
    crowd->members = ARENA_ARRAY(arena, CrowdMember, creep_capacity);
    crowd->found = ARENA_ARRAY(arena, int, creep_capacity);
}

void *defense_open(World *world) {
    const Level *level = world->level;
    DefenseState *state = ARENA_NEW(&world->cache, DefenseState);
    defense_read_layout(&state->layout, level, &world->cache, NULL);
    state->tower_capacity = min_int(size_area(level->size), MAX_TOWERS);
    state->creep_capacity = clamp_int(state->layout.creep_count, LEAST_CREEP_CAPACITY, MAX_CREEPS);
    state->siege = ARENA_NEW(&world->state, Siege);
    state->towers = ARENA_ARRAY(&world->state, Tower, state->tower_capacity);
    state->creeps = ARENA_ARRAY(&world->state, Creep, state->creep_capacity);
    state->siege->gold = level_number(level, DEFENSE_GOLD);
    state->siege->lives = level_number(level, DEFENSE_LIVES);
    open_crowd(&state->crowd, level->size, state->creep_capacity, &world->cache);
    defense_open_survey(&state->survey, level->size, &world->cache);
    open_routes(state, &world->cache);
    world->now->waiting = true;
    defense_keep_score(world, state->siege);
    return state;
}

static void map_fire(DefenseState *state) {
    Size size = state->layout.size;
    state->heaviest_fire = 1;
    memset(state->fire, 0, (size_t)size_area(size) * sizeof *state->fire);
    memset(state->chill, 0, (size_t)size_area(size));
    for (int index = 0; index < state->siege->tower_count; index++) {
        const Tower *tower = &state->towers[index];
        const TowerStats *stats = &defense_towers[tower->kind];
        int damage = defense_damage(tower->kind, tower->rank, CREEP_WARY);
        Tile tiles[MAX_RANGE_TILES];
        int count = defense_tiles_in_range(size, tower->tile, tower->kind, tiles);
        for (const Tile *tile = tiles; tile < tiles + count; tile++) {
            state->fire[*tile] += damage * TICKS_PER_SECOND / stats->reload_ticks;
            state->heaviest_fire = max_int(state->heaviest_fire, state->fire[*tile]);
            state->chill[*tile] =
                (uint8_t)max_int(state->chill[*tile], stats->chill_percent[tower->rank]);
        }
    }
}

void defense_reprice_fire(DefenseState *state) {
    Grid *feared = &state->grids[GAIT_WARY];
    map_fire(state);
    grid_copy(feared, &state->grids[GAIT_WALK]);
    for (Tile tile = 0; tile < size_area(feared->size); tile++)
        if (state->fire[tile] > 0 && feared->weight[tile] != GRID_BLOCKED)
            feared->weight[tile] +=
                (uint8_t)divide_up(FEAR_WEIGHT * state->fire[tile], state->heaviest_fire);
    rebuild_fields(state, GAIT_WARY);
    state->map_version++;
}

void defense_reroute(DefenseState *state) {
    const Layout *layout = &state->layout;
    memset(state->tower_at, -1, (size_t)size_area(layout->size) * sizeof *state->tower_at);
    grid_copy(&state->grids[GAIT_WALK], &layout->terrain);
    for (int index = 0; index < state->siege->tower_count; index++) {
        state->tower_at[state->towers[index].tile] = (int16_t)index;
        grid_set(&state->grids[GAIT_WALK], state->towers[index].tile, GRID_BLOCKED);
    }
    rebuild_fields(state, GAIT_WALK);
    defense_reprice_fire(state);
}

void defense_refresh(World *world) {
    defense_reroute(world->self);
}

CreepKind defense_worst_breach(const Breach breaches[CREEP_KINDS], CreepKind except) {
    CreepKind worst = except == CREEP_PLAIN ? CREEP_FAST : CREEP_PLAIN;
    for (CreepKind kind = 0; kind < CREEP_KINDS; kind++) {
        bool is_worse = breaches[kind].lives == breaches[worst].lives
                            ? breaches[kind].creeps > breaches[worst].creeps
                            : breaches[kind].lives > breaches[worst].lives;
        if (kind != except && is_worse)
            worst = kind;
    }
    return worst;
}
