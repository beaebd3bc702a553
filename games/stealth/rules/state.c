#include "stealth/rules/state.h"

#include <string.h>

#include "stealth/level/kind_reader.h"

enum { PLACING_TRIES = 12, PLACING_EXPANSIONS = 2000, SAFE_START_STEPS = 7, VACANCY_STEPS = 24 };
enum { BODY_WEIGHT = 6, LONG_ENOUGH_VIEW = 10, PLANNER_STATES = 128 };

// A guard who stands still looks down the longest line, unless the level says otherwise.
static Direction longest_view(const House *house, Point from) {
    Direction best = NORTH;
    int longest = 0;
    for (int way = 0; way < FOUR_WAYS; way++) {
        int length = 0;
        for (Point at = point_step(from, way);
             length < LONG_ENOUGH_VIEW && grid_is_open(&house->air, at); at = point_step(at, way))
            length++;
        if (length > longest) {
            longest = length;
            best = way;
        }
    }
    return best;
}

static StealthState *build(const Level *level, Arena *state, Arena *cache) {
    StealthState *game = ARENA_NEW(cache, StealthState);
    House *house = &game->house;
    stealth_build_house(house, level, cache);
    game->guard_count = level->values[STEALTH_GUARDS].line_count;
    game->heist = ARENA_NEW(state, Heist);
    game->guards = ARENA_ARRAY(state, Guard, game->guard_count);
    game->loot_taken = ARENA_ARRAY(state, bool, house->loot.count);
    game->lamp_broken = ARENA_ARRAY(state, bool, house->lamps.count);
    game->trodden = ARENA_ARRAY(state, uint8_t, stealth_trodden_bytes(game));

    game->kinds = stealth_read_kinds(&level->values[STEALTH_KINDS], cache, NULL);
    game->patrols = stealth_read_patrols(level, game->kinds, cache, NULL);
    for (Patrol *patrol = game->patrols; patrol < game->patrols + game->guard_count; patrol++)
        if (patrol->waypoint_count == 1 && patrol->facing == NO_DIRECTION)
            patrol->facing = longest_view(house, patrol->waypoints[0]);
    game->occupant = ARENA_ARRAY(cache, uint16_t, size_area(level->size));
    game->lamp_shining = ARENA_ARRAY(cache, bool, house->lamps.count);
    game->obstacles.tiles = ARENA_ARRAY(cache, Tile, game->guard_count);
    game->dark_lamps.tiles = ARENA_ARRAY(cache, Tile, house->lamps.count);
    goal_planner_init(&game->planner, PLANNER_STATES, cache);
    game->search = search_new(level->size, cache);
    game->route = ARENA_ARRAY(cache, Tile, size_area(level->size));
    sound_init(&game->sound, cache);
    game->assignment = assignment_new(MAX_SQUAD, MAX_SQUAD, cache);
    return game;
}

static void weigh(StealthState *game, Tile tile, bool obstacle) {
    for (int animal = 0; animal < 2; animal++) {
        uint8_t weight = stealth_walking_weight(game->house.level->tiles[tile], animal);
        grid_set(&game->house.walks[animal], tile, weight && obstacle ? BODY_WEIGHT : weight);
    }
}

void stealth_mark_obstacles(StealthState *game) {
    TileList *marked = &game->obstacles;
    while (marked->count > 0)
        weigh(game, marked->tiles[--marked->count], false);
    game->any_down = false;
    for (const Guard *guard = game->guards; guard < game->guards + game->guard_count; guard++) {
        game->any_down |= guard->health <= 0;
        if (!guard->found)
            continue;
        marked->tiles[marked->count] = tile_of(game->house.size, guard->at);
        weigh(game, marked->tiles[marked->count++], true);
    }
}

void stealth_mend_caches(StealthState *game) {
    House *house = &game->house;
    game->dark_lamps.count = 0;
    for (int lamp = 0; lamp < house->lamps.count; lamp++) {
        if (game->lamp_broken[lamp])
            game->dark_lamps.tiles[game->dark_lamps.count++] = house->lamps.tiles[lamp];
        if (game->lamp_shining[lamp] == game->lamp_broken[lamp])
            stealth_switch_lamp(house, lamp, !game->lamp_broken[lamp]);
        game->lamp_shining[lamp] = !game->lamp_broken[lamp];
    }
    memset(game->occupant, 0, (size_t)size_area(house->size) * sizeof *game->occupant);
    for (int index = 0; index < game->guard_count; index++)
        if (!guard_is_unknown(&game->guards[index]))
            game->occupant[tile_of(house->size, game->guards[index].at)] = (uint16_t)(index + 1);
    stealth_mark_obstacles(game);
}

void stealth_refresh(World *world) {
    stealth_mend_caches(world->self);
}

Direction stealth_sweep_facing(const StealthState *game, const Guard *guard, int turn) {
    const Pattern *sweep = &guard_kind(game, guard)->sweep;
    Direction middle = guard_patrol(game, guard)->facing;
    if (middle == NO_DIRECTION)
        middle = SOUTH;
    return sweep->length ? steering_pattern(sweep, middle, turn + guard->steering.phase) : middle;
}

static int roll_start(StealthState *game, int choices) {
    bool fixed = level_number(game->house.level, STEALTH_STARTS) == STARTS_FIXED;
    return fixed ? 0 : random_below(&game->now->random, choices);
}

static void start_somewhere_on_round(StealthState *game, Guard *guard) {
    const Patrol *patrol = guard_patrol(game, guard);
    Size size = game->house.size;
    int leg = roll_start(game, patrol->waypoint_count);
    int phase = roll_start(game, 1000);
    guard->legs.waypoint = (leg + 1) % patrol->waypoint_count;
    guard->at = patrol->waypoints[leg];
    guard->facing = patrol->facing;
    if (guard_kind(game, guard)->sweep.length > 0) {
        guard->steering.phase = phase % kind_sweep_turns(guard_kind(game, guard));
        guard->facing = stealth_sweep_facing(game, guard, 0);
    }

    Point goal = patrol->waypoints[guard->legs.waypoint];
    PathQuery query = {tile_of(size, guard->at), tile_of(size, goal), EIGHT_WAYS, 1,
                       PLACING_EXPANSIONS};
    if (!point_equal(guard->at, goal) &&
        astar_search(game->search, guard_grid(game, guard), query) == SEARCH_FOUND) {
        int count = search_route(game->search, query.goal, game->route, size_area(size));
        int along = roll_start(game, count - 1);
        guard->at = point_of(size, game->route[along]);
        guard->facing = direction_between(guard->at, point_of(size, game->route[along + 1]));
    }
    if (guard->facing == NO_DIRECTION)
        guard->facing = SOUTH;
}

static bool is_vacant(const StealthState *game, Tile tile) {
    return game->house.floor.weight[tile] && !game->occupant[tile] &&
           game->house.level->tiles[tile] != START;
}

// The nearest if one is near, or else any: validation has made sure that there are enough.
static Tile find_vacancy(StealthState *game, const Guard *guard) {
    Bfs *flood = &game->house.flood;
    Tile wanted = tile_of(game->house.size, guard->at);
    if (is_vacant(game, wanted))
        return wanted;
    reach_within(flood, guard_grid(game, guard), wanted, VACANCY_STEPS);
    for (int index = 0; index < flood->reached; index++)
        if (is_vacant(game, flood->order[index]))
            return flood->order[index];
    Tile tile = 0;
    while (!is_vacant(game, tile))
        tile++;
    return tile;
}

Guard stealth_new_guard(const StealthState *game, int kind_index) {
    const Kind *kind = &game->kinds.kinds[kind_index];
    return (Guard){kind_index,
                   kind->traits,
                   .doing = kind->sweep.length    ? DOING_SWEEP
                            : kind->traits.vermin ? DOING_FLOCK
                                                  : DOING_PATROL,
                   .health = kind->traits.health,
                   .touching = NO_TILE,
                   .legs.walked_turn = LONG_AGO,
                   .arms = {kind->traits.quiver, LONG_AGO},
                   .voice = {.turn = LONG_AGO, .shouted_turn = LONG_AGO, .talked_turn = LONG_AGO},
                   .steering = {.aimed_turn = LONG_AGO, .fright_turn = LONG_AGO},
                   .scheme.setback.turn = LONG_AGO};
}

// Where his round allows, he starts out of the thief's way.
static void place_guard(StealthState *game, int index) {
    Guard *guard = &game->guards[index];
    *guard = stealth_new_guard(game, game->patrols[index].kind);
    for (int tries = 0; tries < PLACING_TRIES; tries++) {
        start_somewhere_on_round(game, guard);
        if (!senses_near(&game->house.scenery.sight, guard->at, game->house.start,
                         SAFE_START_STEPS))
            break;
    }
    Tile tile = find_vacancy(game, guard);
    guard->at = point_of(game->house.size, tile);
    game->occupant[tile] = (uint16_t)(index + 1);
}

static Fog *new_fog(const Level *level, Arena *cache) {
    Fog *fog = ARENA_NEW(cache, Fog);
    fog->known = stealth_new_copy(level, cache);
    fog->known->fog = fog;
    sound_init(&fog->earshot, cache);
    return fog;
}

void *stealth_open(World *world) {
    StealthState *game = build(world->level, &world->state, &world->cache);
    game->now = world->now;
    game->happenings = world->happenings;
    Heist *heist = game->heist;
    heist->overheard.turn = LONG_AGO;
    heist->form = BEST_FORM / 2;
    heist->thief.hurt_tick = LONG_AGO;
    heist->thief.at = game->house.start;
    heist->thief.heading = NO_DIRECTION;
    heist->thief.health = stealth_opening_health(world->level);
    heist->thief.stones = level_number(world->level, STEALTH_STONES);
    heist->thief.smoke = level_number(world->level, STEALTH_SMOKE);
    heist->thief.darts = level_number(world->level, STEALTH_DARTS);
    heist->thief.soft_steps = level_number(world->level, STEALTH_SHOES);
    if (level_number(world->level, STEALTH_FOG))
        game->fog = new_fog(world->level, &world->cache);
    for (int index = 0; index < game->guard_count; index++)
        place_guard(game, index);
    stealth_mend_caches(game);
    return game;
}

StealthState *stealth_new_copy(const Level *level, Arena *arena) {
    StealthState *copy = build(level, arena, arena);
    copy->now = ARENA_NEW(arena, Moment);
    copy->imagined = true;
    return copy;
}

void stealth_imagine(StealthState *copy, const StealthState *game, Rect stage, Random dice) {
    const House *house = &game->house;
    *copy->now = (Moment){dice, .tick = game->now->tick, .outcome = game->now->outcome};
    *copy->heist = *game->heist;
    memcpy(copy->guards, game->guards, (size_t)game->guard_count * sizeof(Guard));
    memcpy(copy->loot_taken, game->loot_taken, (size_t)house->loot.count);
    memcpy(copy->lamp_broken, game->lamp_broken, (size_t)house->lamps.count);
    for (int index = 0; index < copy->guard_count; index++)
        copy->guards[index].offstage = !rect_contains(stage, copy->guards[index].at);
    stealth_mend_caches(copy);
}
