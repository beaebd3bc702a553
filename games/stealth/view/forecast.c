#include "stealth/view/forecast.h"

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

// One who only watches may see how the dice will fall. One who plays, or is in fog, may not.
void stealth_forecast(Forecast *forecast, const Scene *scene, int index) {
    const StealthState *game = scene->world->self;
    const Brain *brain = scene->autopilot && scene->mind->decided ? scene->mind->brain : NULL;
    if (forecast->before == &game->guards[index] && forecast->revision == scene->world->revision &&
        forecast->brain == brain)
        return;
    StealthState *copy = forecast->game;
    const Guard *after = &copy->guards[index];
    *forecast = (Forecast){copy,
                           &game->guards[index],
                           after,
                           guard_kind(copy, &game->guards[index]),
                           index,
                           .thought = {after, NO_DEED},
                           .revision = scene->world->revision,
                           .brain = brain};
    stealth_imagine(copy, game, stealth_whole_house(game), brain ? game->now->random : (Random){0});
    copy->imagined = !brain || game->fog;
    copy->thought = &forecast->thought;
    if (brain)
        play_autopilot(copy, scene->mind);
    else
        stealth_play(copy, command_wait(1));
    forecast->happens = copy->heist->turn > game->heist->turn && after->health > 0;
    forecast->thinks = forecast->happens && after->doing != DOING_REEL && !after->asleep &&
                       !forecast->before->asleep;
}

bool stealth_forecast_walks(const Forecast *forecast) {
    return forecast->happens && forecast->after->legs.walked_turn == forecast->game->heist->turn;
}

const Deed *stealth_forecast_deed(const Forecast *forecast) {
    int node = forecast->thought.deed;
    return node == NO_DEED ? NULL : &forecast->kind->meanings[node].deed;
}

const Weighing *stealth_forecast_weighing(const Forecast *forecast, int node) {
    for (int index = 0; index < forecast->thought.weighing_count; index++)
        if (forecast->thought.weighings[index].node == node)
            return &forecast->thought.weighings[index];
    return NULL;
}
