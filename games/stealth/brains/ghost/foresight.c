#include "stealth/brains/ghost/foresight.h"

#include <string.h>

#include "core/hash.h"
#include "core/rect.h"
#include "stealth/agents/perception.h"
#include "stealth/rules/commands.h"
#include "stealth/rules/tick.h"

// A plan must end where the thief could go on evading for this many turns.
enum { SAFETY_MARGIN = 30 };
enum { WINDOW_SIDE = 48, STAGE_MARGIN = 16, WATCH_NODES = 100 };

static Rect window_around(Size size, Point centre) {
    int width = min_int(size.width, WINDOW_SIDE), height = min_int(size.height, WINDOW_SIDE);
    return (Rect){clamp_int(centre.x - width / 2, 0, size.width - width),
                  clamp_int(centre.y - height / 2, 0, size.height - height), width, height};
}

static void make_room(Foresight *foresight, Arena *arena) {
    space_time_init(&foresight->search, arena);
    foresight->victim = ARENA_ARRAY(arena, uint8_t, foresight->search.node_count);
    foresight->poses = ARENA_ARRAY(arena, Pose, (HORIZON + 1) * foresight->future->guard_count);
}

void stealth_open_foresight(Foresight *foresight, const Level *level, Mind *mind) {
    StealthState *future = foresight->future = stealth_new_copy(level, &mind->scratch);
    future->budget = &mind->budget;
    foresight->search =
        (SpaceTimeSearch){&future->house.floor, window_around(level->size, (Point){0}), HORIZON,
                          SAFETY_MARGIN, &mind->budget};
    make_room(foresight, &mind->scratch);
}

void stealth_branch_foresight(Foresight *branch, const Foresight *foresight, Arena *arena) {
    *branch = *foresight;
    make_room(branch, arena);
}

void stealth_centre_foresight(Foresight *foresight, Point centre) {
    foresight->centre = centre;
    foresight->search.window = window_around(foresight->future->house.size, centre);
}

void stealth_rewind_foresight(Foresight *foresight, const StealthState *game, Random dice) {
    stealth_centre_foresight(foresight, game->heist->thief.at);
    stealth_imagine(foresight->future, game, rect_grow(foresight->search.window, STAGE_MARGIN),
                    dice);
    for (int index = 0; index < game->guard_count; index++)
        if (guard_mood(&game->guards[index]) == HOSTILE)
            belief_round(&foresight->future->guards[index].belief);
    budget_spend(foresight->future->budget, 20 * game->guard_count);
}

uint32_t stealth_fingerprint(const StealthState *game, Point centre) {
    Rect window = window_around(game->house.size, centre);
    uint64_t hash = hash_fold(0, (int)stealth_difficulty(game));
    for (const Guard *guard = game->guards; guard < game->guards + game->guard_count; guard++) {
        if (!rect_contains(window, guard->at))
            continue;
        int pose = tile_of(game->house.size, guard->at) * EIGHT_WAYS + guard->facing;
        hash = hash_fold(hash, pose * DOING_COUNT + (int)guard->doing);
    }
    return (uint32_t)hash | 1;
}

// Guards look both before they move and after, so a pose watches two of the thief's turns.
static void mark_guard(Foresight *foresight, const Guard *guard, int turn) {
    SpaceTimeSearch *search = &foresight->search;
    Point watched[WATCHED_CAPACITY];
    int count = stealth_list_watched(foresight->future, guard, watched);
    space_time_forbid(search, watched, count, turn);
    space_time_forbid(search, watched, count, turn + 1);
    for (int way = 0; way < EIGHT_WAYS; way++) {
        Point from = point_step(guard->at, direction_opposite(way));
        if (rect_contains(search->window, from) &&
            !stealth_check_knockout(foresight->future, from, guard->at))
            foresight->victim[space_time_node(search, from, turn)] = (uint8_t)(way + 1);
    }
}

// Dawn has come, or an alarm that ends the heist.
static void mark_everywhere(SpaceTimeSearch *search, int turn) {
    Rect window = search->window;
    for (Point at = {.y = window.y}; at.y < window.y + window.height; at.y++)
        for (at.x = window.x; at.x < window.x + window.width; at.x++)
            space_time_forbid(search, &at, 1, turn);
}

void stealth_foresee(Foresight *foresight) {
    StealthState *future = foresight->future;
    space_time_clear(&foresight->search);
    memset(foresight->victim, 0, (size_t)foresight->search.node_count);
    future->heist->thief.offstage = true;
    for (int turn = 0; turn <= HORIZON && !budget_exhausted(future->budget); turn++) {
        if (turn > 0)
            stealth_play(future, command_wait(1));
        if (turn > 0 && future->now->outcome == OUTCOME_LOST)
            mark_everywhere(&foresight->search, turn);
        foresight->fingerprints[turn] = stealth_fingerprint(future, foresight->centre);
        for (int index = 0; index < future->guard_count; index++) {
            const Guard *guard = &future->guards[index];
            bool matters = guard_is_active(guard) && budget_spend(future->budget, WATCH_NODES);
            stealth_poses_on(foresight, turn)[index] =
                (Pose){guard->at, matters ? guard->facing : NO_DIRECTION, guard_mood(guard)};
            if (matters)
                mark_guard(foresight, guard, turn);
        }
    }
    space_time_measure(&foresight->search, future->heist->thief.at);
}

// Reaching the exit needs no margin, as the game ends there.
Foothold stealth_find_foothold(Foresight *foresight, const Compass *compass, int first_turn) {
    SpaceTimeSearch *search = &foresight->search;
    const StealthState *future = foresight->future;
    Foothold best = {-1, .steps_to_go = NO_WAY};
    space_time_begin(search, future->heist->thief.at);
    for (int32_t node; best.steps_to_go > 0 && (node = space_time_expand(search)) >= 0;) {
        int to_go = stealth_steps_to_go(compass, future, space_time_point(search, node));
        int turn = space_time_turn(search, node);
        bool safe =
            space_time_is_safe(search, node) || (to_go == 0 && stealth_has_all_loot(future));
        if (safe && to_go < best.steps_to_go && (turn >= first_turn || to_go == 0))
            best = (Foothold){node, turn, to_go};
    }
    return best;
}

static int find_watcher(const Foresight *foresight, Point at, int turn) {
    const StealthState *future = foresight->future;
    Guard posed = {.touching = NO_TILE};
    for (int when = turn; when >= turn - 1; when--)
        for (int index = 0; index < future->guard_count; index++) {
            Pose pose = stealth_poses_on(foresight, when)[index];
            posed.traits = future->guards[index].traits;
            posed.at = pose.at;
            posed.facing = pose.facing;
            if (pose.facing != NO_DIRECTION && stealth_would_sense(future, &posed, at))
                return index;
        }
    return -1;
}

Hazard stealth_find_hazard(const Foresight *foresight, const Compass *compass, Point from,
                           int turn) {
    const SpaceTimeSearch *search = &foresight->search;
    const House *house = &foresight->future->house;
    Hazard hazard = {HAZARD_UNKNOWN, tile_of(house->size, from), .guard = -1};
    int32_t node = space_time_node(search, from, turn);
    while (compass->flood->parent[hazard.tile] != NO_TILE) {
        hazard.tile = compass->flood->parent[hazard.tile];
        hazard.turns++;
        Point at = point_of(house->size, hazard.tile);
        if (++turn > HORIZON || !rect_contains(search->window, at))
            return hazard;
        node = space_time_node(search, at, turn);
        if (search->forbidden[node])
            return (Hazard){HAZARD_WATCHED, hazard.tile, hazard.turns,
                            (int16_t)find_watcher(foresight, at, turn)};
    }
    bool safe = space_time_is_safe(search, node) || compass->loot == house->loot.count;
    hazard.kind = safe ? HAZARD_NONE : HAZARD_TRAP;
    return hazard;
}

void stealth_plan_way_to(Plan *plan, const Foresight *foresight, const Compass *compass,
                         int32_t node) {
    int32_t nodes[HORIZON + 1];
    int count = bfs_route(&foresight->search.flood, node, nodes);
    for (int turn = 1; turn < count; turn++) {
        Hazard hazard = stealth_find_hazard(foresight, compass, stealth_plan_end(plan), turn - 1);
        PlanStep *step =
            stealth_plan_step(plan, space_time_point(&foresight->search, nodes[turn]), false);
        step->expected = foresight->fingerprints[turn - 1];
        step->hazard = hazard;
    }
}
