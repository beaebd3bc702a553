#include "lemmings/brains/post_mortem.h"

#include "lemmings/brains/mind.h"

enum { TRIAL_EFFORT = 30000000 };

// The first to die, or else the first who is left in the cave.
static void find_casualty(const LemmingsState *colony, PostMortem *found) {
    const Lemming *end = colony->lemmings + colony->ledger->released;
    for (const Lemming *lemming = colony->lemmings; lemming < end; lemming++) {
        bool has_died = lemming->role == ROLE_GONE && lemming->fate != FATE_HOME;
        if (has_died || (!found->place && lemming_is_out(lemming))) {
            found->place = has_died ? "one dies" : "one is left";
            found->at = colony_last_tile(colony, lemming);
        }
        if (has_died)
            return;
    }
}

// A solver that finds no win does nothing, so its best plan says more than its game does.
static const LemmingsState *replay_best_plan(const LemmingsMind *solver) {
    Trial *trial = solver->tree->trial;
    Budget budget = {0};
    budget_begin(&budget, TRIAL_EFFORT, TRIAL_EFFORT);
    trial_begin(trial, solver->start, &budget);
    trial_run(trial, &solver->plan, NO_STEP);
    trial->budget = NULL;
    return trial->future.colony;
}

void lemmings_post_mortem(const World *world, const Mind *mind, PostMortem *found) {
    const LemmingsMind *solver = mind->memory;
    bool is_stumped = solver && solver->state == SOLVER_STUMPED;
    const LemmingsState *colony = is_stumped ? replay_best_plan(solver) : world->self;
    const Ledger *ledger = colony->ledger;
    char *text = found->account;
    size_t size = sizeof found->account;
    found->progress = ledger->saved;
    text_append(text, size, "%d saved of the %d needed, %d dead", ledger->saved, ledger->save,
                ledger->dead);
    if (ledger->gems_left > 0)
        text_append(text, size, ", %d gem%s left", ledger->gems_left,
                    text_plural(ledger->gems_left));
    if (is_stumped)
        text_append(text, size, ", by the best of %d plan%s", solver->attempts,
                    text_plural(solver->attempts));
    const LemmingsPlan *script = is_stumped ? &solver->tree->trial->script : &(LemmingsPlan){0};
    for (int step = 0; step < script->count; step++)
        text_append(text, size, "%s%s%s", step ? "; " : " (",
                    command_print(world->game->actions, script->steps[step].command).text,
                    step + 1 == script->count ? ")" : "");
    find_casualty(colony, found);
}

const char *lemmings_supply(const World *opening, Command command) {
    const LemmingsState *colony = opening->self;
    bool is_in_stock = command.action == LEMMINGS_POST && colony->ledger->stock[command.value] > 0;
    return is_in_stock ? lemmings_skills[command.value].name : NULL;
}
