#include "defense/brains/remedy.h"

#include <string.h>

#include "defense/rules/waves.h"

// In creeps, towers and tiles visited. It ends the search only on the largest levels.
enum { MOST_WORK = 20000000, WORK_TO_REROUTE_A_TILE = 8 };
enum { LAST_STEPS_SQUARED = 9 };

typedef struct {
    const DefenseState *real;
    World world;
    unsigned char *opening; // its state as the wave is called, with the towers that stand
    bool *reserved;         // where a tower would change the walkers' routes
    uint8_t *route;         // not zero on the way of the creeps to be stopped
    int64_t work;
    Arena arena;
} Retrial;

static int count_creeps_before(const Layout *layout, int wave) {
    int creeps = 0;
    for (int index = 0; index < wave; index++)
        creeps += defense_wave_creeps(&layout->waves[index % layout->wave_count]);
    return creeps;
}

static void set_the_stage(Retrial *retrial, int wave) {
    const DefenseState *real = retrial->real;
    DefenseState *state = retrial->world.self;
    for (const Tower *tower = real->towers; tower < real->towers + real->siege->tower_count;
         tower++)
        state->towers[state->siege->tower_count++] =
            (Tower){tower->tile, NO_TILE, tower->kind, tower->rank, tower->aim};
    state->siege->lives = 1;
    state->siege->waves_called = wave;
    state->siege->next_id = count_creeps_before(&real->layout, wave); // whose turn each spawn has
    defense_start_wave(&retrial->world);
    state->siege->break_ticks = INT32_MAX;
    retrial->opening = ARENA_ARRAY(&retrial->arena, unsigned char, retrial->world.state.bytes);
    arena_save(&retrial->world.state, retrial->opening);
}

static void mark_routes(Retrial *retrial, int wave, CreepKind culprit) {
    const DefenseState *real = retrial->real;
    const Layout *layout = &real->layout;
    retrial->reserved = ARENA_ARRAY(&retrial->arena, bool, size_area(layout->size));
    retrial->route = ARENA_ARRAY(&retrial->arena, uint8_t, size_area(layout->size));
    for (int destination = 0; destination < DESTINATIONS; destination++)
        if (layout->walked[destination])
            defense_reserve_routes(layout, real->fields[GAIT_WALK][destination], retrial->route,
                                   retrial->reserved);
    const Group *group = layout->waves[wave % layout->wave_count].groups;
    while (group->kind != culprit)
        group++;
    defense_mark_routes(layout, real->fields[defense_creeps[culprit].gait][group->destination],
                        retrial->route);
}

// The wary go round guns on their route, but not round those at the end of every route.
static void keep_to_last_steps(Retrial *retrial) {
    const Layout *layout = &retrial->real->layout;
    const TileList *goals = &layout->goals[ANY_GOAL];
    for (Tile tile = 0; tile < size_area(layout->size); tile++) {
        bool is_near = false;
        for (int index = 0; retrial->route[tile] && index < goals->count; index++)
            is_near |= point_distance_squared(point_of(layout->size, tile),
                                              point_of(layout->size, goals->tiles[index])) <=
                       LAST_STEPS_SQUARED;
        retrial->route[tile] = is_near;
    }
}

static const Tower *tower_on(const DefenseState *state, Tile tile) {
    return defense_tower_at(state, point_of(state->layout.size, tile));
}

static bool can_stand(const Retrial *retrial, const Remedy *remedy, Tile tile) {
    const Tower *old = tower_on(retrial->real, tile);
    if (old)
        return old->kind == remedy->kind ? old->rank < remedy->rank : defense_is_plain_wall(old);
    return defense_is_site(&retrial->real->layout, tile) && !retrial->reserved[tile];
}

// For each tile, how many tiles of the route are within the range of such a tower.
static void map_cover(const Retrial *retrial, TowerKind kind, int *cover) {
    Size size = retrial->real->layout.size;
    memset(cover, 0, (size_t)size_area(size) * sizeof *cover);
    for (Tile tile = 0; tile < size_area(size); tile++) {
        Tile near[MAX_RANGE_TILES];
        int count = retrial->route[tile] ? defense_tiles_in_range(size, tile, kind, near) : 0;
        while (count > 0)
            cover[near[--count]]++;
    }
}

// Lists the sites that cover most of the route, best first, and returns how many there are.
static int choose_sites(const Retrial *retrial, Remedy *remedy, int *cover) {
    const DefenseState *real = retrial->real;
    int most = min_int(MOST_REMEDY_TOWERS, real->tower_capacity - real->siege->tower_count);
    map_cover(retrial, remedy->kind, cover);
    for (int count = 0; count < most; count++) {
        Tile best = NO_TILE;
        for (Tile tile = 0; tile < size_area(real->layout.size); tile++)
            if (cover[tile] > (best == NO_TILE ? 0 : cover[best]) &&
                can_stand(retrial, remedy, tile))
                best = tile;
        if (best == NO_TILE)
            return count;
        remedy->sites[count] = best;
        cover[best] = 0;
    }
    return most;
}

static int price_of(const DefenseState *real, const Remedy *remedy) {
    int price = remedy->count * defense_worth(remedy->kind, remedy->rank);
    for (int index = 0; index < remedy->count; index++) {
        const Tower *old = tower_on(real, remedy->sites[index]);
        if (old && old->kind == remedy->kind)
            price -= defense_worth(old->kind, old->rank);
    }
    return price;
}

static bool holds(Retrial *retrial, const Remedy *remedy) {
    World *world = &retrial->world;
    DefenseState *state = world->self;
    if (retrial->work > MOST_WORK)
        return false;
    arena_restore(&world->state, retrial->opening);
    for (int index = 0; index < remedy->count; index++) {
        int old = retrial->real->tower_at[remedy->sites[index]];
        Tower *tower = &state->towers[old < 0 ? state->siege->tower_count++ : old];
        uint8_t aim = old >= 0 && tower->kind == remedy->kind ? tower->aim : AIM_FIRST;
        *tower = (Tower){remedy->sites[index], NO_TILE, (uint8_t)remedy->kind,
                         (uint8_t)remedy->rank, aim};
    }
    defense_reroute(state);
    retrial->work += (int64_t)WORK_TO_REROUTE_A_TILE * size_area(state->layout.size);
    while (defense_is_fighting(state) && !world_is_over(world) && retrial->work <= MOST_WORK) {
        world_step(world);
        retrial->work += state->siege->creep_count + state->siege->tower_count;
    }
    return state->siege->lives > 0 && !defense_is_fighting(state);
}

// Takes towers away for as long as the wave is still stopped, starting below the best price yet.
static void pare_down(Retrial *retrial, Remedy trial, Remedy *best) {
    for (; trial.count > 0; trial.count--) {
        trial.price = price_of(retrial->real, &trial);
        if (best->is_found && trial.price >= best->price)
            continue;
        if (!holds(retrial, &trial))
            return;
        *best = trial;
    }
}

static void try_every_tower(Retrial *retrial, CreepKind culprit, Remedy *best) {
    const Layout *layout = &retrial->real->layout;
    int *cover = ARENA_ARRAY(&retrial->arena, int, size_area(layout->size));
    for (int rank = TOWER_RANKS - 1; rank >= 0; rank--)
        for (TowerKind kind = 0; kind < TOWER_KINDS; kind++) {
            if (!layout->for_sale[kind] || defense_damage(kind, rank, culprit) == 0)
                continue;
            Remedy trial = {best->wave, .is_found = true, kind, rank};
            trial.count = choose_sites(retrial, &trial, cover);
            pare_down(retrial, trial, best);
        }
}

static Remedy retry_wave(const World *world, int wave, CreepKind culprit) {
    Retrial retrial = {world->self};
    Remedy best = {wave};
    world_open(&retrial.world, world->level, world->seed);
    set_the_stage(&retrial, best.wave);
    mark_routes(&retrial, best.wave, culprit);
    best.is_found = holds(&retrial, &best);
    if (!best.is_found)
        try_every_tower(&retrial, culprit, &best);
    if (culprit == CREEP_WARY) {
        keep_to_last_steps(&retrial);
        try_every_tower(&retrial, culprit, &best);
    }
    world_close(&retrial.world);
    arena_free(&retrial.arena);
    return best;
}

Remedy defense_find_remedy(const World *world) {
    const Siege *siege = ((const DefenseState *)world->self)->siege;
    const WaveToll *worst = &siege->worst_toll;
    Remedy remedy =
        retry_wave(world, worst->wave, defense_worst_breach(worst->breaches, CREEP_KINDS));
    if (remedy.count > 0 || worst->wave == siege->leak_wave)
        return remedy;
    return retry_wave(world, siege->leak_wave, (CreepKind)siege->leak_kind);
}
