#include "stealth/brains/rush.h"

#include "stealth/brains/mind.h"
#include "stealth/rules/commands.h"
#include "stealth/rules/fog.h"

Command stealth_go_straight(Mind *mind, const StealthState *game, Purpose purpose) {
    StealthMind *scheme = mind->memory;
    Plan *plan = &scheme->plan;
    if (!stealth_take_bearings(mind, game))
        return command_wait(1);
    scheme->surprised = false;
    stealth_begin_plan(plan, purpose, game->heist->thief.at);
    const int32_t *toward_goal = scheme->compass.flood->parent;
    for (Tile tile = toward_goal[tile_of(game->house.size, plan->start)];
         tile != NO_TILE && plan->count <= HORIZON; tile = toward_goal[tile])
        stealth_plan_step(plan, point_of(game->house.size, tile), purpose == PURPOSE_RUSH);
    if (plan->count == 0)
        return command_wait(1);
    if (purpose == PURPOSE_STROLL && !stealth_check_knockout(game, plan->start, plan->steps[0].at))
        return (Command){ACT_KNOCK_OUT, plan->steps[0].at};
    if (stealth_check_move(game, plan->steps[0].command.value))
        return command_wait(1);
    return stealth_follow_plan(plan, game);
}

Command stealth_choose_as_rush(Mind *mind, const World *world) {
    return stealth_go_straight(mind, stealth_known_world(world).self, PURPOSE_RUSH);
}
