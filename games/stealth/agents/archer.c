#include "stealth/agents/archer.h"

#include "stealth/agents/combat.h"
#include "stealth/agents/news.h"
#include "stealth/agents/speech.h"
#include "stealth/agents/walking.h"
#include "stealth/agents/watchman.h"

enum { HEALTH, ARROWS, DISTANCE, ALLIES, FOE_SEEN, ALARMED, SINCE_SEEN, SINCE_CALL };
enum { ATTACK, SEEK_COVER, RELOAD, CALL_FOR_HELP, ROUTINE };
enum { INERTIA_PERCENT = 15, ALLY_RADIUS = 6, COVER_STEPS = 5, RELOAD_TURNS = 3, FAR = 99 };

const char *const stealth_archer_input_names[ARCHER_INPUTS] = {
    "health %", "arrows", "distance", "allies", "sees thief", "hostile", "news age", "last call",
};

// clang-format off
const UtilityOption stealth_archer_options[ARCHER_OPTIONS] = {
    //                                           input       low  high  curve
    [ATTACK]        = {"attack",         900, {{FOE_SEEN,      0,    1, CURVE_GATE},
                                               {ARROWS,        0,    1, CURVE_GATE},
                                               {DISTANCE,      4,   20, CURVE_INVERSE},
                                               {HEALTH,        0,  100, CURVE_LINEAR}}},
    [SEEK_COVER]    = {"seek cover",    1000, {{SINCE_SEEN,    6,    3, CURVE_GATE},
                                               {DISTANCE,     10,    1, CURVE_SIGMOID, 3},
                                               {HEALTH,        0,  160, CURVE_INVERSE}}},
    [RELOAD]        = {"reload",         700, {{ARROWS,   QUIVER,    0, CURVE_POWER, 2},
                                               {DISTANCE,      0,    6, CURVE_SIGMOID, 3}}},
    [CALL_FOR_HELP] = {"call for help", 1000, {{ALARMED,       0,    1, CURVE_GATE},
                                               {SINCE_CALL,    0,   15, CURVE_GATE},
                                               {SINCE_SEEN,    6,    3, CURVE_GATE},
                                               {ALLIES,        0,    2, CURVE_INVERSE}}},
    [ROUTINE]       = {"routine",        200},
};
// clang-format on

static int count_allies_in_view(const StealthState *game, const Guard *guard) {
    int allies = 0;
    for (const Guard *other = game->guards; other < game->guards + game->guard_count; other++)
        allies += other != guard && guard_is_active(other) && !guard_traits(other)->vermin &&
                  senses_near(&game->house.scenery.sight, guard->at, other->at, ALLY_RADIUS);
    return allies;
}

static void take_stock(const StealthState *game, const Guard *guard, int32_t *inputs) {
    bool hostile = guard_mood(guard) == HOSTILE;
    int turn = game->heist->turn;
    inputs[HEALTH] = 100 * guard->health / guard_traits(guard)->health;
    inputs[ARROWS] = guard->arms.arrows;
    inputs[DISTANCE] =
        hostile ? point_chebyshev(guard->at, guard_recall(game, guard, FACT_LAST_SEEN)) : FAR;
    inputs[ALLIES] = count_allies_in_view(game, guard);
    inputs[FOE_SEEN] = guard_faces_foe(guard);
    inputs[ALARMED] = hostile;
    inputs[SINCE_SEEN] = hostile ? blackboard_age(&guard->knows, FACT_LAST_SEEN, turn) : FAR;
    inputs[SINCE_CALL] = min_int(turn - guard->voice.shouted_turn, FAR);
}

// He draws for one turn and looses on the next, so there is a moment to get out of sight.
static void attack(Actor actor, const UtilityMind *utility) {
    stealth_face(actor.guard, guard_recall(actor.game, actor.guard, FACT_THIEF));
    if (utility->progress % 2 == 1) {
        actor.guard->arms.arrows--;
        stealth_show(actor.game,
                     (Happening){HAPPENED_ARROW, guard_recall(actor.game, actor.guard, FACT_THIEF),
                                 actor.guard->at});
        stealth_wound_thief(actor);
    }
}

static void reload(Actor actor, const UtilityMind *utility) {
    if (utility->progress == 0)
        stealth_say(actor, LINE_RELOAD);
    if (utility->progress + 1 >= RELOAD_TURNS)
        actor.guard->arms.arrows = QUIVER;
}

void stealth_run_archer(Actor actor) {
    static const Doing doings[ARCHER_OPTIONS] = {[ATTACK] = DOING_ATTACK,
                                                 [SEEK_COVER] = DOING_SEEK_COVER,
                                                 [RELOAD] = DOING_RELOAD,
                                                 [CALL_FOR_HELP] = DOING_CALL};
    Guard *guard = actor.guard;
    UtilityMind *utility = &guard->mind.utility;
    take_stock(actor.game, guard, utility->inputs);
    int option = utility_choose(stealth_archer_options, ARCHER_OPTIONS, utility->inputs,
                                utility->option, INERTIA_PERCENT, utility->scores);
    utility->progress = option == utility->option ? utility->progress + 1 : 0;
    utility->option = option;
    if (option != ROUTINE) {
        guard->doing = doings[option];
        behaviour_tree_interrupt(&guard->tree);
    }
    switch (option) {
    case ATTACK: attack(actor, utility); break;
    case SEEK_COVER: stealth_take_refuge(actor, COVER_STEPS); break;
    case RELOAD: reload(actor, utility); break;
    case CALL_FOR_HELP:
        stealth_say(actor, LINE_HELP);
        stealth_shout(actor, ALARM_LOUDNESS);
        break;
    default: stealth_run_tree(actor);
    }
}
