#include "stealth/agents/think.h"

#include <string.h>

#include "stealth/agents/choosing.h"
#include "stealth/agents/deeds/chores.h"
#include "stealth/agents/deeds/fighting.h"
#include "stealth/agents/deeds/rounds.h"
#include "stealth/agents/deeds/steering.h"
#include "stealth/agents/measures.h"

// An aside goes on beside whatever else he does, and is not what he is said to be doing.
typedef enum { USES_HANDS, USES_LEGS, IS_ASIDE } Demand;

// clang-format off
static const struct {
    BehaviourStatus (*run)(Attempt *attempt);
    Doing doing; // unless the attempt says otherwise
    Demand demand;
} deeds[DEED_COUNT] = {
    [DEED_PATROL]       = {stealth_do_patrol,       DOING_PATROL,      USES_LEGS},
    [DEED_WALK_ROUND]   = {stealth_do_walk_round,   DOING_PATROL,      USES_LEGS},
    [DEED_PAUSE]        = {stealth_do_pause,        DOING_PATROL},
    [DEED_SWEEP]        = {stealth_do_sweep,        DOING_SWEEP,       USES_LEGS},
    [DEED_WAIT]         = {stealth_do_wait,         DOING_WAIT},
    [DEED_TURN]         = {stealth_do_turn,         DOING_WAIT},
    [DEED_STARE]        = {stealth_do_stare,        DOING_LOOK},
    [DEED_FACE_NOISE]   = {stealth_do_face_noise,   DOING_INVESTIGATE},
    [DEED_GO_TO_NOISE]  = {stealth_do_go_to_noise,  DOING_INVESTIGATE, USES_LEGS},
    [DEED_PEER]         = {stealth_do_peer,         DOING_INVESTIGATE},
    [DEED_SHRUG]        = {stealth_do_shrug,        DOING_INVESTIGATE},
    [DEED_LISTEN]       = {stealth_do_listen,       DOING_INVESTIGATE},
    [DEED_PICK_SPOT]    = {stealth_do_pick_spot,    DOING_SEARCH},
    [DEED_GO_TO_SPOT]   = {stealth_do_go_to_spot,   DOING_SEARCH,      USES_LEGS},
    [DEED_WATCH]        = {stealth_do_watch,        DOING_CALL},
    [DEED_CHASE]        = {stealth_do_chase,        DOING_CHASE,       USES_LEGS},
    [DEED_LUNGE]        = {stealth_do_lunge,        DOING_ATTACK,      USES_LEGS},
    [DEED_STRIKE]       = {stealth_do_strike,       DOING_WAIT,        IS_ASIDE},
    [DEED_SHOOT]        = {stealth_do_shoot,        DOING_ATTACK},
    [DEED_RELOAD]       = {stealth_do_reload,       DOING_RELOAD},
    [DEED_RUN_AWAY]     = {stealth_do_run_away,     DOING_FLEE,        USES_LEGS},
    [DEED_TAKE_COVER]   = {stealth_do_take_cover,   DOING_SEEK_COVER,  USES_LEGS},
    [DEED_SHOUT]        = {stealth_do_shout,        DOING_CALL,        IS_ASIDE},
    [DEED_CALL]         = {stealth_do_call,         DOING_CALL},
    [DEED_SQUEAK]       = {stealth_do_squeak,       DOING_WAIT,        IS_ASIDE},
    [DEED_SAY]          = {stealth_do_say,          DOING_WAIT,        IS_ASIDE},
    [DEED_RING_BELL]    = {stealth_do_ring_bell,    DOING_RING,        USES_LEGS},
    [DEED_FETCH_WEAPON] = {stealth_do_fetch_weapon, DOING_ARM,         USES_LEGS},
    [DEED_TAKE_WEAPON]  = {stealth_do_take_weapon,  DOING_ARM,         USES_LEGS},
    [DEED_ROUSE]        = {stealth_do_rouse,        DOING_ROUSE,       USES_LEGS},
    [DEED_TAKE_FLAME]   = {stealth_do_take_flame,   DOING_RELIGHT,     USES_LEGS},
    [DEED_STRIKE_FLINT] = {stealth_do_strike_flint, DOING_RELIGHT},
    [DEED_RELIGHT]      = {stealth_do_relight,      DOING_RELIGHT,     USES_LEGS},
    [DEED_STEER]        = {stealth_do_steer,        DOING_CHASE,       USES_LEGS},
    [DEED_PATTERN]      = {stealth_do_pattern,      DOING_PATROL,      USES_LEGS},
};
// clang-format on

typedef struct {
    Actor actor;
    const Kind *kind;
    Thought *thought; // NULL unless somebody is looking
    int deed;
    Doing doing;
    bool has_moved, has_struck;
} Thinking;

static bool ask(void *self, int node) {
    const Thinking *thinking = self;
    return stealth_passes(thinking->actor, &thinking->kind->meanings[node].test);
}

static void credit(Thinking *thinking, const Attempt *attempt, BehaviourStatus status) {
    thinking->deed = attempt->node;
    thinking->doing = attempt->doing;
    if (!thinking->thought)
        return;
    thinking->thought->mark = attempt->mark;
    thinking->thought->outcome = status;
}

// However his mind is written, he moves only once a turn: a second walk waits for the next.
static BehaviourStatus act(void *self, int node, int ticks) {
    Thinking *thinking = self;
    Guard *guard = thinking->actor.guard;
    const Deed *deed = &thinking->kind->meanings[node].deed;
    Demand demand = deeds[deed->word].demand;
    if (demand == USES_LEGS && thinking->has_moved)
        return BEHAVIOUR_RUNNING;
    Point start = guard->at;
    Attempt attempt = {thinking->actor, deed, node, ticks, deeds[deed->word].doing, start};
    BehaviourStatus status = deeds[deed->word].run(&attempt);
    thinking->has_moved |=
        demand == USES_LEGS && (status == BEHAVIOUR_RUNNING || !point_equal(start, guard->at));

    bool strikes =
        !thinking->has_struck && guard->arms.struck_turn == attempt.actor.game->heist->turn;
    bool matters = demand == USES_LEGS || (demand == USES_HANDS && !thinking->has_moved);
    if (strikes || (status != BEHAVIOUR_FAILURE && !thinking->has_struck &&
                    (matters || thinking->deed == NO_DEED)))
        credit(thinking, &attempt, status);
    thinking->has_struck |= strikes;
    return status;
}

static int choose(void *self, int node, Incumbent incumbent) {
    const Thinking *thinking = self;
    Thought *thought = thinking->thought;
    Weighing unseen, *weighing = thought ? &thought->weighings[thought->weighing_count++] : &unseen;
    weighing->node = node;
    weighing->ticks = incumbent.ticks;
    weighing->choice = stealth_choose(thinking->actor, thinking->kind->meanings[node].chooser,
                                      incumbent, weighing);
    return weighing->choice;
}

// A node that only passes the decision on to one below it.
static bool delegates(const BehaviourTree *tree, int node) {
    const Behaviour *own = &tree->nodes[node];
    bool has_one_child = own->end > node + 1 && own[1].end == own->end;
    return own->kind == BEHAVIOUR_SELECTOR || behaviour_picks(own) ||
           (has_one_child && (own[1].kind == BEHAVIOUR_SELECTOR || behaviour_picks(&own[1])));
}

// The outermost node above a deed that does something itself: "patrol", and not "routine".
static int branch_of(const BehaviourTree *tree, int deed) {
    int branch = deed;
    for (int node = deed; node > 0; node = tree->nodes[node].parent)
        if (!delegates(tree, node))
            branch = node;
    return branch;
}

static void remember_branch(Lately *lately, int branch) {
    if (lately->branches[0] != branch || lately->turns[0] == 0) {
        memmove(lately->branches + 1, lately->branches, RECENT_BRANCHES - 1);
        memmove(lately->turns + 1, lately->turns, RECENT_BRANCHES - 1);
        lately->branches[0] = (uint8_t)branch;
        lately->turns[0] = 0;
    }
    lately->turns[0] = (uint8_t)min_int(lately->turns[0] + 1, UINT8_MAX);
}

void stealth_think(Actor actor) {
    Guard *guard = actor.guard;
    const Kind *kind = guard_kind(actor.game, guard);
    Thinking thinking = {actor, kind, stealth_thought_of(actor), NO_DEED, DOING_WAIT};
    behaviour_tree_tick(&kind->tree, &guard->tree, &(BehaviourAgent){ask, act, choose, &thinking},
                        actor.game->heist->turn);
    guard->doing = thinking.doing;
    if (thinking.deed != NO_DEED)
        remember_branch(&guard->lately, branch_of(&kind->tree, thinking.deed));
    if (thinking.thought)
        thinking.thought->deed = thinking.deed;
}
