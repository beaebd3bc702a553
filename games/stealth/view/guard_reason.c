#include "stealth/view/guard_reason.h"

#include "stealth/view/planner_panel.h"

// "{2}" is the thief. A condition that is not here is quoted as it was written.
static const struct {
    const char *yes, *no;
} phrases[MEASURE_COUNT] = {
    [MEASURE_FOE_SEEN] = {"he has the thief in sight", "he has no foe in sight"},
    [MEASURE_GLIMPSE] = {"something there is in view", "nobody is in view"},
    [MEASURE_IN_REACH] = {"{2} is within reach", "nobody is within reach"},
    [MEASURE_SCENT] = {"he has the scent", "he has no scent"},
    [MEASURE_NOISE] = {"he has something to check", "he has nothing to check"},
    [MEASURE_SUSPICIOUS] = {"he is suspicious", "he is not merely suspicious"},
    [MEASURE_HOSTILE] = {"he knows of a thief", "he is not sure of a thief"},
    [MEASURE_BADLY_HURT] = {"he is badly hurt", "he is not badly hurt"},
    [MEASURE_ARMED] = {"he is armed", "he is unarmed"},
    [MEASURE_LAMP_OUT] = {"a lamp is out", "he knows of no dark lamp"},
    [MEASURE_MAN_DOWN] = {"a man is down", "he knows of no fallen man"},
};

// An author's name may hold braces, which must not be taken for tags.
static void tell_quoted(Telling *telling, const char *name) {
    size_t start = strlen(telling->text);
    TELL(telling, "\"%s\"", name);
    for (char *at = telling->text + start; (at = strchr(at, '{'));)
        *at = '(';
}

static void tell_test(Telling *telling, const Test *test) {
    const char *phrase = !test->is_plain         ? NULL
                         : test->criterion.least ? phrases[test->criterion.fact].yes
                                                 : phrases[test->criterion.fact].no;
    if (phrase)
        TELL(telling, "%s", phrase);
    else
        TELL(telling, "\"%s\" holds", test->text);
}

// The conditions that a sequence asked before it came to `child`: the first two.
static bool tell_conditions(Telling *telling, const Kind *kind, int sequence, int child) {
    const Behaviour *nodes = kind->tree.nodes;
    int told = 0;
    for (int node = sequence + 1; node < child && told < 2; node = nodes[node].end) {
        if (nodes[node].kind != BEHAVIOUR_CONDITION)
            continue;
        if (told++) {
            telling_end_gist(telling);
            TELL(telling, " and ");
        }
        tell_test(telling, &kind->meanings[node].test);
    }
    return told > 0;
}

static void tell_machine(Telling *telling, const Forecast *forecast, const Weighing *weighing) {
    const Chooser *chooser = forecast_chooser(forecast, weighing);
    const Cue *cue = NULL;
    for (int trial = 0; trial < weighing->trace.count; trial++)
        if (weighing->trace.taken[trial])
            cue = &chooser->cues[weighing->trace.arrows[trial]];
    if (!cue)
        TELL(telling, "nothing ends his state ");
    else if (cue->kind == CUE_TEST)
        tell_test(telling, &cue->test);
    else
        TELL(telling, cue->kind == CUE_AFTER ? "time is up" : "his last task is over");
    if (cue)
        TELL(telling, ", which puts him in the state ");
    tell_quoted(telling, forecast_choice_name(forecast, weighing->node, weighing->choice));
}

static void tell_plan(Telling *telling, const Forecast *forecast, const Weighing *weighing) {
    const Setback *setback = stealth_fresh_setback(forecast, weighing);
    if (setback) {
        tell_quoted(telling, forecast_choice_name(forecast, weighing->node, setback->action));
        TELL(telling, " is spoiled, and ");
    }
    TELL(telling, weighing->length > 1 ? "that begins his cheapest plan for "
                                       : "that is his cheapest plan for ");
    tell_quoted(telling, forecast_chooser(forecast, weighing)->goals[weighing->goal].name);
}

static void tell_choice(Telling *telling, const Forecast *forecast, const Weighing *weighing) {
    switch (forecast_chooser(forecast, weighing)->method) {
    case NODE_MACHINE: tell_machine(telling, forecast, weighing); break;
    case NODE_PLANNER: tell_plan(telling, forecast, weighing); break;
    default:
        tell_quoted(telling, forecast_choice_name(forecast, weighing->node, weighing->choice));
        TELL(telling, " scores highest, at %d", weighing->scores[weighing->choice]);
    }
}

bool stealth_tell_reason(Telling *telling, const Forecast *forecast) {
    const Behaviour *nodes = forecast->kind->tree.nodes;
    for (int child = forecast->thought.deed; child > 0; child = nodes[child].parent) {
        int node = nodes[child].parent;
        if (behaviour_picks(&nodes[node])) {
            tell_choice(telling, forecast, stealth_forecast_weighing(forecast, node));
            return true;
        }
        if (nodes[node].kind == BEHAVIOUR_SEQUENCE &&
            tell_conditions(telling, forecast->kind, node, child))
            return true;
    }
    return false;
}
