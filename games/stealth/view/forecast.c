#include "stealth/view/forecast.h"

#include "stealth/agents/archer.h"
#include "stealth/agents/watchman.h"
#include "stealth/brains/mind.h"
#include "stealth/rules/tick.h"

// A running step is half a turn, so it may take two.
static void play_autopilot(StealthState *copy, const Mind *mind) {
    const Plan *plan = &((const StealthMind *)mind->memory)->plan;
    int turn = copy->heist->turn, index = stealth_step_in_hand(plan, mind->intent);
    if (index < 0) {
        stealth_play(copy, mind->intent);
        return;
    }
    for (; copy->heist->turn == turn && copy->now->outcome == OUTCOME_PLAYING; index++) {
        PlanStep step = index < plan->count ? plan->steps[index] : (PlanStep){command_wait(1)};
        copy->heist->thief.running = step.running;
        stealth_play(copy, step.command);
    }
}

// One who only watches may see how the dice will fall. One who plays may not.
void stealth_forecast(Forecast *forecast, const Scene *scene, int index) {
    const StealthState *game = scene->world->self;
    const Brain *brain = scene->autopilot && scene->mind->decided ? scene->mind->brain : NULL;
    if (forecast->before == &game->guards[index] && forecast->revision == scene->world->revision &&
        forecast->brain == brain)
        return;
    StealthState *copy = forecast->game;
    const Guard *after = &copy->guards[index];
    *forecast =
        (Forecast){copy,          &game->guards[index],     after,
                   index,         .steering.animal = after, .revision = scene->world->revision,
                   .brain = brain};
    Size size = game->house.size;
    stealth_imagine(copy, game, (Rect){0, 0, size.width, size.height},
                    brain ? game->now->random : (Random){0});
    copy->imagined = !brain;
    copy->steering_log = &forecast->steering;
    if (brain)
        play_autopilot(copy, scene->mind);
    else
        stealth_play(copy, command_wait(1));
    forecast->happens = copy->heist->turn > game->heist->turn && after->health > 0;
}

// The branches of the tree that archers and dogs share.
static bool is_routine(Doing doing) {
    return doing == DOING_PATROL || doing == DOING_LOOK || doing == DOING_INVESTIGATE ||
           doing == DOING_SEARCH || doing == DOING_WATCH_EXIT;
}

static bool thinks(const Forecast *forecast) {
    return forecast->happens && forecast->after->doing != DOING_REEL;
}

const BehaviourTree *stealth_forecast_tree(const Forecast *forecast) {
    const Guard *guard = forecast->after;
    GuardMind mind = guard_traits(guard)->mind;
    bool routine = (mind == MIND_UTILITY || mind == MIND_PACK) && is_routine(guard->doing);
    return thinks(forecast) && (mind == MIND_TREE || routine)
               ? stealth_tree_of(forecast->game, guard)
               : NULL;
}

bool stealth_forecast_walks(const Forecast *forecast) {
    return forecast->happens && forecast->after->legs.walked_turn == forecast->game->heist->turn;
}

bool stealth_forecast_choice(const Forecast *forecast, UtilityChoice *choice) {
    const UtilityMind *utility = &forecast->after->mind.utility;
    *choice = (UtilityChoice){stealth_archer_options, stealth_archer_input_names, utility->inputs,
                              utility->scores};
    return thinks(forecast) && guard_traits(forecast->after)->mind == MIND_UTILITY;
}
