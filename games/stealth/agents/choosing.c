#include "stealth/agents/choosing.h"

#include "stealth/agents/measures.h"
#include "stealth/agents/speech.h"

static int choose_by_utility(Actor actor, const Chooser *chooser, Incumbent incumbent,
                             Weighing *weighing) {
    stealth_measure_all(actor, chooser->measures, weighing->inputs);
    int best = utility_choose(chooser->options, chooser->count, weighing->inputs, incumbent.child,
                              chooser->inertia, weighing->scores);
    return weighing->scores[best] > 0 ? best : CHOICE_NONE;
}

typedef struct {
    Actor actor;
    const Cue *cues;
    Incumbent incumbent;
} Stepping;

static bool is_cued(void *self, int arrow, bool just_entered) {
    const Stepping *stepping = self;
    const Cue *cue = &stepping->cues[arrow];
    switch (cue->kind) {
    case CUE_AFTER: return !just_entered && stepping->incumbent.ticks >= cue->turns;
    case CUE_FINISHED: return !just_entered && stepping->incumbent.finished;
    default: return stealth_passes(stepping->actor, &cue->test);
    }
}

static int choose_by_machine(Actor actor, const Chooser *chooser, Incumbent incumbent,
                             Weighing *weighing) {
    int state = state_machine_step(&chooser->machine, max_int(incumbent.child, 0), is_cued,
                                   &(Stepping){actor, chooser->cues, incumbent}, &weighing->trace);
    return state == MACHINE_EXIT ? CHOICE_DONE : state;
}

static Facts sense_facts(Actor actor, Facts which) {
    int32_t values[MEASURE_COUNT];
    Facts facts = 0;
    stealth_measure_all(actor, which, values);
    for (int measure = 0; measure < MEASURE_COUNT; measure++)
        facts |= (Facts)(values[measure] != 0) << measure;
    return facts;
}

static bool is_wanted(Actor actor, const Goal *goal) {
    for (int index = 0; index < goal->test_count; index++)
        if (!stealth_passes(actor, &goal->tests[index]))
            return false;
    return !conditions_are_met(goal->wants, sense_facts(actor, goal->wants.yes | goal->wants.no));
}

// A need of an action that does not hold, and that no action can bring about; or -1.
static int find_lack(const Chooser *chooser, int action, Facts facts) {
    Conditions needs = chooser->actions[action].needs;
    Conditions lacks = {needs.yes & ~facts, needs.no & facts};
    for (int other = 0; other < chooser->count; other++) {
        lacks.yes &= ~chooser->actions[other].gives.yes;
        lacks.no &= ~chooser->actions[other].gives.no;
    }
    for (int measure = 0; measure < MEASURE_COUNT; measure++)
        if ((lacks.yes | lacks.no) >> measure & 1)
            return measure;
    return -1;
}

// He plans afresh every turn. The old plan is kept only to notice that a step has been spoiled.
static void compare_plans(Actor actor, const Chooser *chooser, const Weighing *weighing) {
    Scheme *scheme = &actor.guard->scheme;
    int turn = actor.game->heist->turn;
    bool goes_on = scheme->node == weighing->node && scheme->turn == turn - 1 && scheme->steps &&
                   weighing->wanted >> scheme->goal & 1;
    if (weighing->goal != scheme->goal) // an old setback is no reason for a new goal's plan
        scheme->setback.turn = LONG_AGO;
    for (int action = 0; action < chooser->count && goes_on; action++) {
        int lack = scheme->steps >> action & 1 ? find_lack(chooser, action, weighing->facts) : -1;
        if (lack < 0 || conditions_are_met(chooser->actions[action].gives, weighing->facts))
            continue;
        scheme->setback = (Setback){weighing->node, action, lack, turn};
        stealth_say(actor, LINE_SPOILED);
    }
    *scheme = (Scheme){weighing->node, weighing->goal, turn, .setback = scheme->setback};
    for (int step = 0; step < weighing->length; step++)
        scheme->steps |= 1U << weighing->plan[step];
}

static int choose_by_planning(Actor actor, const Chooser *chooser, Weighing *weighing) {
    weighing->goal = NO_GOAL;
    weighing->length = 0;
    weighing->wanted = weighing->hopeless = weighing->facts = 0;
    for (int goal = 0; goal < chooser->goal_count && weighing->goal == NO_GOAL; goal++) {
        if (!is_wanted(actor, &chooser->goals[goal]))
            continue;
        if (!weighing->wanted)
            weighing->facts = sense_facts(actor, chooser->measures);
        weighing->wanted |= 1U << goal;
        int length = goal_planner_run(&actor.game->planner, chooser->actions, chooser->count,
                                      weighing->facts, chooser->goals[goal].wants, weighing->plan,
                                      MAX_CHOICES);
        if (actor.game->budget)
            budget_spend(actor.game->budget, actor.game->planner.expansion_count * chooser->count);
        weighing->hopeless |= (uint32_t)(length <= 0) << goal;
        weighing->goal = length > 0 ? goal : NO_GOAL;
        weighing->length = clamp_int(length, 0, MAX_CHOICES);
    }
    compare_plans(actor, chooser, weighing);
    return weighing->length > 0 ? weighing->plan[0] : CHOICE_NONE;
}

int stealth_choose(Actor actor, const Chooser *chooser, Incumbent incumbent, Weighing *weighing) {
    switch (chooser->method) {
    case NODE_UTILITY: return choose_by_utility(actor, chooser, incumbent, weighing);
    case NODE_MACHINE: return choose_by_machine(actor, chooser, incumbent, weighing);
    default: return choose_by_planning(actor, chooser, weighing);
    }
}
