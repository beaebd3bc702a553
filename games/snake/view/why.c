#include "snake/view/why.h"

#include "snake/rules/tick.h"

static const char *const arrow_names[FOUR_WAYS] = {"up", "right", "down", "left"};

// The words before and after the count of the route's moves that are left, if that is told.
static const char *const reasons[SNAKE_RULE_COUNT][2] = {
    [SNAKE_RULE_SHORTCUT] = {"Food in ", ", cutting across the cycle but never past its tail."},
    [SNAKE_RULE_CYCLE] = {"Food in ", " along the cycle, which visits every tile in turn."},
    [SNAKE_RULE_JOIN] = {"Taking over: it takes in the loops that its body had shut off."},
    [SNAKE_RULE_HOME] = {"Surviving by search: its whole body is back in the lanes in ", "."},
    [SNAKE_RULE_REJOIN] = {"Surviving by search until its whole body is back in the lanes."},
    [SNAKE_RULE_SAFE_PATH] = {"Food in ", " by the shortest path; its tail stays in reach."},
    [SNAKE_RULE_SHORTEST] = {"Food in ", " by the shortest path, whatever comes after."},
    [SNAKE_RULE_STALL] = {"No path to the food, so it takes a long way to its tail."},
};

static const char *const assurances[] = {
    [SNAKE_STYLE_FREE] = "its tail stays in reach",
    [SNAKE_STYLE_LANES] = "no lane can trap it",
    [SNAKE_STYLE_MENDING] = "surviving to rejoin the lanes",
};

static void explain_rule(Scene *scene, const SnakeMind *mind) {
    Pen *pen = &scene->why;
    int progress = snake_mind_progress(mind, scene->world), left = mind->sketch.moves - progress;
    const char *const *reason = reasons[mind->rule];
    if (scene->view->hint && mind->plan->moves)
        pen_print(pen, INK_GOLD, "Go %s. ", arrow_names[mind->plan->ways[progress]]);
    if (snake_lacks_cycle(mind))
        pen_print(pen, INK_ORANGE, "No cycle here. ");
    if (mind->rule == SNAKE_RULE_PLAN)
        pen_print(pen, INK_PLAIN, "Food in %d, best of %d routes; %s.", left, mind->planner.trials,
                  assurances[mind->planner.style]);
    else if (mind->rule == SNAKE_RULE_STALL && mind->refused_moves)
        pen_print(pen, INK_PLAIN, "Food in %d would cut it off from its tail, so it stalls.",
                  mind->refused_moves);
    else if (mind->rule == SNAKE_RULE_SHUT_IN)
        pen_print(pen, INK_RED, "%s",
                  left ? "Shut in: it uses up what room is left."
                       : "Trapped: every move is a crash.");
    else if (reason[1])
        pen_print(pen, INK_PLAIN, "%s%d%s", reason[0], left, reason[1]);
    else
        pen_print(pen, INK_PLAIN, "%s", reason[0]);
}

void snake_write_why(Scene *scene, const SnakeMind *mind) {
    const Snake *snake = scene->world->self;
    const SnakeState *state = snake->state;
    if (world_is_over(scene->world))
        pen_print(&scene->why, INK_PLAIN, "%s", scene->verdict);
    else if (mind)
        explain_rule(scene, mind);
    else if (scene->autopilot)
        pen_print(&scene->why, INK_DIM, "Looking for a route.");
    else if (scene->world->now->waiting)
        pen_print(&scene->why, INK_PLAIN,
                  "The snake is coiled on one tile. Any arrow key sets it off.");
    else if (snake_would_crash(snake, state->turn_count ? state->turns[0] : state->heading))
        pen_print(&scene->why, INK_RED | STYLE_BOLD, "Turn, or the next move is a crash!");
    else
        pen_print(&scene->why, INK_DIM, "You are steering. Tab hands the snake to the %s brain.",
                  scene->mind->brain->name);
}
