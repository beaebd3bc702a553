#include "stealth/brains/plan.h"

#include "stealth/rules/commands.h"

void stealth_begin_plan(Plan *plan, Purpose purpose, Point start) {
    plan->purpose = purpose;
    plan->start = start;
    plan->count = plan->next = 0;
}

Point stealth_plan_end(const Plan *plan) {
    return plan->count ? plan->steps[plan->count - 1].at : plan->start;
}

PlanStep *stealth_plan_command(Plan *plan, Command command) {
    plan->steps[plan->count] = (PlanStep){command, .at = stealth_plan_end(plan)};
    return &plan->steps[plan->count++];
}

Command stealth_step_towards(Point from, Point to) {
    Direction direction = direction_between(from, to);
    return direction == NO_DIRECTION ? command_wait(1) : (Command){ACT_STEP, .value = direction};
}

PlanStep *stealth_plan_step(Plan *plan, Point to, bool running) {
    PlanStep *step = stealth_plan_command(plan, stealth_step_towards(stealth_plan_end(plan), to));
    step->at = to;
    step->running = running;
    return step;
}

// Changing gait takes no time, so the step itself is asked for again.
Command stealth_follow_plan(Plan *plan, const StealthState *game) {
    const PlanStep *step = &plan->steps[plan->next];
    if (step->running != game->heist->thief.running)
        return (Command){ACT_GAIT, .value = step->running};
    plan->next++;
    return step->command;
}

int stealth_step_in_hand(const Plan *plan, Command intent) {
    return intent.action == ACT_GAIT ? plan->next : plan->next - 1;
}

void stealth_flood_floor(Bfs *flood, const StealthState *game, Budget *budget) {
    enum { SLICE = 1000 };
    while (flood->expanded < flood->reached && budget_spend(budget, SLICE))
        bfs_resume_grid(flood, &game->house.floor, FOUR_WAYS, NO_TILE, SLICE);
}

void stealth_set_compass(Compass *compass, const StealthState *game, Budget *budget) {
    bool leaving = stealth_has_all_loot(game);
    TileList goals = leaving ? game->house.exits : game->house.loot;
    bfs_begin(compass->flood);
    for (int index = 0; index < goals.count; index++)
        if (leaving || !game->loot_taken[index])
            bfs_add_source(compass->flood, goals.tiles[index]);
    stealth_flood_floor(compass->flood, game, budget);
    compass->loot = game->heist->thief.loot;
}

int stealth_steps_to_go(const Compass *compass, const StealthState *game, Point from) {
    int steps = bfs_steps(compass->flood, tile_of(game->house.size, from));
    return steps == BFS_UNREACHED ? NO_WAY : steps;
}
