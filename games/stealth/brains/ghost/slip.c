#include "stealth/brains/ghost/slip.h"

#include "stealth/brains/ghost/moves.h"

static bool is_prize(const StealthState *future, Point at) {
    if (stealth_has_all_loot(future))
        return stealth_tile(future, at) == EXIT;
    int loot = tile_list_find(future->house.loot, tile_of(future->house.size, at));
    return loot >= 0 && !future->loot_taken[loot];
}

// The node with the fewest steps left among those that are safe, or else a prize that is not.
static int32_t find_farthest(Foresight *foresight, const Itinerary *itinerary, int most_turns) {
    SpaceTimeSearch *search = &foresight->search;
    const StealthState *future = foresight->future;
    unsigned stops = stealth_stops_left(itinerary, future);
    int32_t best = -1;
    int least = INT32_MAX;
    space_time_begin(search, future->heist->thief.at);
    for (int32_t node;
         (node = space_time_expand(search)) >= 0 && space_time_turn(search, node) <= most_turns;) {
        Point at = space_time_point(search, node);
        bool safe = space_time_is_safe(search, node);
        int rank =
            2 * stealth_steps_left(itinerary, stops, tile_of(future->house.size, at)) + !safe;
        if (rank < least && (safe || is_prize(future, at))) {
            least = rank;
            best = node;
        }
    }
    return best;
}

void stealth_play_slip(Foresight *foresight, const Snapshot *here, const Itinerary *itinerary,
                       int most_turns, Plan *plan) {
    StealthState *future = foresight->future;
    stealth_centre_foresight(foresight, future->heist->thief.at);
    stealth_foresee(foresight);
    stealth_return_to_snapshot(future, here);
    int32_t nodes[HORIZON + 1], end = find_farthest(foresight, itinerary, most_turns);
    int count = end < 0 ? 0 : bfs_route(&foresight->search.flood, end, nodes);
    for (int turn = 1; turn < count && future->now->outcome == OUTCOME_PLAYING; turn++) {
        Point to = space_time_point(&foresight->search, nodes[turn]);
        if (point_manhattan(future->heist->thief.at, to) > 1)
            return;
        stealth_play_move(future, itinerary,
                          (Move){stealth_step_towards(future->heist->thief.at, to), false, 1},
                          plan);
    }
}
