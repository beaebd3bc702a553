#include "stealth/brains/ghost/moves.h"

#include "stealth/brains/ghost/foresight.h"
#include "stealth/rules/commands.h"
#include "stealth/rules/tick.h"

enum { SHORTEST_DECOY = 3, SMOKE_REACH = 4 };

// As far that way as a stone will go, for the noise. The thief's own tile if it will not.
static Point farthest_throw(const StealthState *game, Direction way) {
    Point thief = game->heist->thief.at, target = thief;
    for (Point at = point_step(thief, way); !stealth_check_throw(game, thief, at);
         at = point_step(at, way))
        target = stealth_guard_at(game, at) ? target : at;
    return target;
}

static int add_lamp_moves(const StealthState *game, Move *moves, int count) {
    const House *house = &game->house;
    for (int lamp = 0; lamp < house->lamps.count && count < MOST_MOVES; lamp++) {
        Point at = point_of(house->size, house->lamps.tiles[lamp]);
        if (!game->lamp_broken[lamp] && !stealth_check_throw(game, game->heist->thief.at, at))
            moves[count++] = (Move){{ACT_THROW, at}, false, 1};
    }
    return count;
}

// Smoke a few steps off each way, and a dart for each guard in reach. Returns the new count.
static int add_tool_moves(const StealthState *game, Move *moves, int count) {
    Point thief = game->heist->thief.at;
    for (int way = 0; way < FOUR_WAYS && count < MOST_MOVES; way++) {
        Point step = direction_offset(way);
        Command smoke = {ACT_SMOKE,
                         {thief.x + SMOKE_REACH * step.x, thief.y + SMOKE_REACH * step.y}};
        if (!stealth_check_missile(game, thief, smoke))
            moves[count++] = (Move){smoke, false, 1};
    }
    for (int index = 0; index < game->guard_count && count < MOST_MOVES; index++) {
        Command dart = {ACT_DART, game->guards[index].at};
        if (!stealth_check_missile(game, thief, dart))
            moves[count++] = (Move){dart, false, 1};
    }
    return count;
}

int stealth_list_moves(const StealthState *game, Move *moves) {
    Point thief = game->heist->thief.at;
    int count = 0;
    for (int way = 0; way < FOUR_WAYS; way++) {
        if (stealth_check_move(game, way))
            continue;
        Command step = {ACT_STEP, .value = way};
        moves[count++] = (Move){step, false, 1};
        moves[count++] = (Move){step, false, LONGEST_MOVE};
        moves[count++] = (Move){step, true, RUNNING_STEPS_A_TURN};
        moves[count++] = (Move){step, true, LONGEST_MOVE};
        Point decoy = farthest_throw(game, way);
        if (point_manhattan(thief, decoy) >= SHORTEST_DECOY)
            moves[count++] = (Move){{ACT_THROW, decoy}, false, 1};
    }
    moves[count++] = (Move){command_wait(1), false, 1};
    moves[count++] = (Move){command_wait(1), false, LONGEST_MOVE};
    for (int index = 0; index < game->guard_count && count < MOST_MOVES; index++) {
        Point at = game->guards[index].at;
        if (!stealth_check_knockout(game, thief, at))
            moves[count++] = (Move){{ACT_KNOCK_OUT, at}, false, 1};
        else if (guard_is_active(&game->guards[index]) && !stealth_check_throw(game, thief, at))
            moves[count++] = (Move){{ACT_THROW, at}, false, 1};
    }
    return add_lamp_moves(game, moves, add_tool_moves(game, moves, count));
}

// NO_DIRECTION at a dead end.
static Direction way_on(const StealthState *game, const Itinerary *itinerary) {
    const Thief *thief = &game->heist->thief;
    unsigned stops = stealth_stops_left(itinerary, game);
    Direction best = NO_DIRECTION;
    int least = INT32_MAX;
    for (int way = 0; way < FOUR_WAYS; way++) {
        if (way == direction_opposite(thief->heading) || stealth_check_move(game, way))
            continue;
        Tile next = tile_of(game->house.size, point_step(thief->at, way));
        int steps = stealth_steps_left(itinerary, stops, next);
        if (steps < least) {
            least = steps;
            best = way;
        }
    }
    return best;
}

bool stealth_play_step(StealthState *future, const PlanStep *step) {
    future->heist->thief.running = step->running;
    return !stealth_play(future, step->command);
}

bool stealth_rehearse_step(StealthState *future, PlanStep *step) {
    step->expected = stealth_fingerprint(future, future->heist->thief.at);
    bool allowed = stealth_play_step(future, step);
    step->at = future->heist->thief.at;
    return allowed;
}

void stealth_play_move(StealthState *future, const Itinerary *itinerary, Move move, Plan *plan) {
    const Thief *thief = &future->heist->thief, before = *thief;
    PlanStep step = {move.command, move.running};
    for (int tick = 0; tick < move.ticks; tick++) {
        if (plan) {
            plan->steps[plan->count] = step;
            stealth_rehearse_step(future, &plan->steps[plan->count++]);
        } else {
            stealth_play_step(future, &step);
        }
        if (step.command.action == ACT_STEP)
            step.command.value = way_on(future, itinerary);
        if (future->now->outcome != OUTCOME_PLAYING || thief->health < before.health ||
            thief->loot > before.loot || step.command.value == NO_DIRECTION)
            return;
    }
}
