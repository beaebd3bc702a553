#include "stealth/agents/watchman.h"

#include "stealth/agents/combat.h"
#include "stealth/agents/hunt.h"
#include "stealth/agents/news.h"
#include "stealth/agents/perception.h"
#include "stealth/agents/speech.h"
#include "stealth/agents/walking.h"

enum { FLEEING_STEPS = 12, PAUSE_TURNS = 2, GLANCE_TURNS = 2 };

static Actor actor_of(const void *agent) {
    return *(const Actor *)agent;
}

static Point recall(Actor actor, Fact fact) {
    return guard_recall(actor.game, actor.guard, fact);
}

static BehaviourStatus done_after(int ticks, int turns) {
    return ticks >= turns ? BEHAVIOUR_SUCCESS : BEHAVIOUR_RUNNING;
}

static bool is_badly_hurt(const void *agent) {
    return guard_is_badly_hurt(actor_of(agent).guard);
}

static bool is_hostile(const void *agent) {
    return guard_mood(actor_of(agent).guard) == HOSTILE;
}

static BehaviourStatus run_away(void *agent, int ticks) {
    Actor actor = actor_of(agent);
    actor.guard->doing = DOING_FLEE;
    if (ticks == 0)
        stealth_shout(actor, SHOUT_LOUDNESS);
    stealth_take_refuge(actor, FLEEING_STEPS);
    return BEHAVIOUR_RUNNING;
}

static bool faces_foe(const void *agent) {
    return guard_faces_foe(actor_of(agent).guard);
}

// The step that closes on the thief; NO_DIRECTION if he is already beside him.
static Direction lunge_step(Actor actor) {
    Point thief = recall(actor, FACT_THIEF);
    return stealth_is_beside(actor.game, actor.guard->at, thief)
               ? NO_DIRECTION
               : steering_chase(stealth_footing(actor.game, actor.guard), thief);
}

static bool is_in_reach(const void *agent) {
    Actor actor = actor_of(agent);
    if (!faces_foe(agent))
        return false;
    Direction step = lunge_step(actor);
    Point from = step == NO_DIRECTION ? actor.guard->at : point_step(actor.guard->at, step);
    return stealth_is_beside(actor.game, from, recall(actor, FACT_THIEF));
}

static BehaviourStatus lunge(void *agent, int ticks) {
    (void)ticks;
    Actor actor = actor_of(agent);
    Direction step = lunge_step(actor);
    if (step != NO_DIRECTION)
        stealth_take_step(actor, step);
    actor.guard->legs.stride =
        -STRAIGHT_STRIDE; // a blow costs him a step, which is the thief's chance
    stealth_wound_thief(actor);
    return BEHAVIOUR_SUCCESS;
}

static BehaviourStatus run_at_thief(void *agent, int ticks) {
    (void)ticks;
    Actor actor = actor_of(agent);
    actor.guard->doing = DOING_CHASE;
    stealth_walk(actor, recall(actor, FACT_THIEF), guard_traits(actor.guard)->hurry);
    stealth_face(actor.guard, recall(actor, FACT_THIEF));
    return BEHAVIOUR_RUNNING;
}

static BehaviourStatus keep_calling(void *agent, int ticks) {
    (void)ticks;
    stealth_keep_calling(actor_of(agent));
    return BEHAVIOUR_RUNNING;
}

static bool has_glimpse(const void *agent) {
    return guard_sees_thief(actor_of(agent).guard);
}

static BehaviourStatus stare(void *agent, int ticks) {
    Actor actor = actor_of(agent);
    actor.guard->doing = DOING_LOOK;
    if (ticks == 0)
        stealth_say(actor, LINE_GLIMPSE);
    stealth_face(actor.guard, recall(actor, FACT_THIEF));
    return BEHAVIOUR_RUNNING;
}

static bool has_noise(const void *agent) {
    return guard_knows(actor_of(agent).guard, FACT_NOISE);
}

static bool is_curious(const void *agent) {
    return stealth_interest(actor_of(agent).guard) != GLANCE_AT_IT;
}

// He wastes no time on it if he means to go and is facing that way already.
static BehaviourStatus turn_to_noise(void *agent, int ticks) {
    Actor actor = actor_of(agent);
    Direction before = actor.guard->facing;
    actor.guard->doing = DOING_INVESTIGATE;
    stealth_face(actor.guard, recall(actor, FACT_NOISE));
    return done_after(ticks, is_curious(agent) ? actor.guard->facing != before : GLANCE_TURNS);
}

// If there is no way there, he looks about from where he is.
static BehaviourStatus walk_to_noise(void *agent, int ticks) {
    (void)ticks;
    Actor actor = actor_of(agent);
    const GuardTraits *traits = guard_traits(actor.guard);
    int pace =
        is_hostile(agent) || actor.guard->noise == NOISE_STEPS ? traits->hurry : traits->stroll;
    return stealth_walk(actor, recall(actor, FACT_NOISE), pace) == BEHAVIOUR_RUNNING
               ? BEHAVIOUR_RUNNING
               : BEHAVIOUR_SUCCESS;
}

static BehaviourStatus look_about(void *agent, int ticks) {
    static const int glances[] = {0, -1, 0, 1};
    Guard *guard = actor_of(agent).guard;
    guard->facing = steering_turn(guard->facing, glances[ticks % COUNT_OF(glances)]);
    return done_after(ticks, stealth_interest(guard) == CHECK_WELL ? 8 : 3);
}

static BehaviourStatus shrug(void *agent, int ticks) {
    (void)ticks;
    stealth_dismiss_noise(actor_of(agent));
    return BEHAVIOUR_SUCCESS;
}

static bool has_errand(const Guard *guard) {
    return guard_knows(guard, FACT_EXIT) || guard_knows(guard, FACT_PEAK);
}

// With nowhere left that the thief could be, he gives up early.
static BehaviourStatus pick_spot(void *agent, int ticks) {
    (void)ticks;
    Actor actor = actor_of(agent);
    if (!has_errand(actor.guard))
        stealth_split_search(actor);
    if (!has_errand(actor.guard)) {
        stealth_give_up(actor);
        return BEHAVIOUR_FAILURE;
    }
    actor.guard->doing = guard_knows(actor.guard, FACT_EXIT) ? DOING_WATCH_EXIT : DOING_SEARCH;
    return BEHAVIOUR_RUNNING;
}

static BehaviourStatus walk_to_spot(void *agent, int ticks) {
    (void)ticks;
    Actor actor = actor_of(agent);
    Guard *guard = actor.guard;
    if (!has_errand(guard))
        return BEHAVIOUR_FAILURE;
    Fact errand = guard_knows(guard, FACT_EXIT) ? FACT_EXIT : FACT_PEAK;
    Point spot = recall(actor, errand);
    BehaviourStatus status = stealth_walk(actor, spot, guard_traits(guard)->hurry);
    if (status == BEHAVIOUR_RUNNING)
        return status;
    if (errand == FACT_PEAK) {
        if (status == BEHAVIOUR_SUCCESS)
            guard->touching = tile_of(actor.game->house.size, spot);
        stealth_rule_out_peak(actor);
    }
    return BEHAVIOUR_SUCCESS;
}

static BehaviourStatus turn_round(void *agent, int ticks) {
    (void)ticks;
    Guard *guard = actor_of(agent).guard;
    guard->facing = steering_turn(guard->facing, 2);
    return BEHAVIOUR_SUCCESS;
}

static BehaviourStatus walk_round(void *agent, int ticks) {
    (void)ticks;
    Actor actor = actor_of(agent);
    Point waypoint = guard_patrol(actor.game, actor.guard)->waypoints[actor.guard->legs.waypoint];
    actor.guard->doing = DOING_PATROL;
    return stealth_walk(actor, waypoint, guard_traits(actor.guard)->stroll) == BEHAVIOUR_RUNNING
               ? BEHAVIOUR_RUNNING
               : BEHAVIOUR_SUCCESS;
}

static BehaviourStatus pause_at_waypoint(void *agent, int ticks) {
    Actor actor = actor_of(agent);
    const Patrol *patrol = guard_patrol(actor.game, actor.guard);
    if (patrol->facing != NO_DIRECTION)
        actor.guard->facing = patrol->facing;
    if (ticks < PAUSE_TURNS)
        return BEHAVIOUR_RUNNING;
    actor.guard->legs.waypoint = (actor.guard->legs.waypoint + 1) % patrol->waypoint_count;
    return BEHAVIOUR_SUCCESS;
}

// clang-format off
#define ROUTINE                                                                                    \
    SEQUENCE("look",                                                                               \
        CONDITION("a glimpse?", has_glimpse),                                                      \
        ACTION("stare", stare)),                                                                   \
    SEQUENCE("investigate",                                                                        \
        CONDITION("a noise?", has_noise),                                                          \
        ACTION("turn to it", turn_to_noise),                                                       \
        SELECTOR("follow up",                                                                      \
            INVERTER("not",                                                                        \
                CONDITION("curious?", is_curious)),                                                \
            SEQUENCE("check",                                                                      \
                ACTION("walk", walk_to_noise),                                                     \
                ACTION("peer", look_about))),                                                      \
        ACTION("shrug", shrug)),                                                                   \
    SEQUENCE("search",                                                                             \
        CONDITION("hostile?", is_hostile),                                                         \
        PARALLEL("hunt", SUCCEED_ON_ONE | FAIL_ON_ONE,                                             \
            ACTION("pick spot", pick_spot),                                                        \
            ACTION("walk", walk_to_spot)),                                                         \
        REPEATER("look round", 2,                                                                  \
            ACTION("turn", turn_round))),                                                          \
    SEQUENCE("patrol",                                                                             \
        ACTION("walk", walk_round),                                                                \
        ACTION("pause", pause_at_waypoint))

static const Behaviour watchman =
    SELECTOR("watchman",
        SEQUENCE("flee",
            CONDITION("badly hurt?", is_badly_hurt),
            CONDITION("hostile?", is_hostile),
            ACTION("run away", run_away)),
        SEQUENCE("attack",
            CONDITION("in reach?", is_in_reach),
            COOLDOWN("rested?", 2,
                ACTION("lunge", lunge))),
        SEQUENCE("chase",
            CONDITION("foe seen?", faces_foe),
            PARALLEL("pursue", SUCCEED_ON_ALL | FAIL_ON_ONE,
                ACTION("run", run_at_thief),
                ACTION("shout", keep_calling))),
        ROUTINE);

static const Behaviour routine = SELECTOR("routine", ROUTINE);
// clang-format on

const BehaviourTree *stealth_tree_of(const StealthState *game, const Guard *guard) {
    BehaviourTree *tree = &game->trees[guard->kind];
    if (tree->count == 0)
        behaviour_tree_build(tree, guard_traits(guard)->mind == MIND_TREE ? &watchman : &routine);
    return tree;
}

void stealth_run_tree(Actor actor) {
    behaviour_tree_tick(stealth_tree_of(actor.game, actor.guard), &actor.guard->tree, &actor,
                        actor.game->heist->turn);
}
