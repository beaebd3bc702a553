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

void stealth_open_foresight(Foresight *foresight, const Level *level, Mind *mind) {
    StealthState *future = foresight->future = stealth_new_copy(level, &mind->scratch);
    future->budget = &mind->budget;
    foresight->search =
        (SpaceTimeSearch){&future->house.floor, window_around(level->size, (Point){0}), HORIZON,
                          SAFETY_MARGIN, &mind->budget};
    space_time_init(&foresight->search, &mind->scratch);
    foresight->victim = ARENA_ARRAY(&mind->scratch, uint8_t, foresight->search.node_count);
}

void stealth_rewind_foresight(Foresight *foresight, const StealthState *game, Random dice) {
    foresight->centre = game->heist->thief.at;
    foresight->search.window = window_around(game->house.size, foresight->centre);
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

void stealth_foresee(Foresight *foresight) {
    StealthState *future = foresight->future;
    space_time_clear(&foresight->search);
    memset(foresight->victim, 0, (size_t)foresight->search.node_count);
    future->heist->thief.offstage = true;
    for (int turn = 0; turn <= HORIZON && !budget_exhausted(future->budget); turn++) {
        if (turn > 0)
            stealth_play(future, command_wait(1));
        foresight->fingerprints[turn] = stealth_fingerprint(future, foresight->centre);
        for (int index = 0; index < future->guard_count; index++)
            if (guard_is_active(&future->guards[index]) &&
                budget_spend(future->budget, WATCH_NODES))
                mark_guard(foresight, &future->guards[index], turn);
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

void stealth_plan_way_to(Plan *plan, const Foresight *foresight, int32_t node) {
    int32_t nodes[HORIZON + 1];
    int count = bfs_route(&foresight->search.flood, node, nodes);
    for (int turn = 1; turn < count; turn++)
        stealth_plan_step(plan, space_time_point(&foresight->search, nodes[turn]), false)
            ->expected = foresight->fingerprints[turn - 1];
}
