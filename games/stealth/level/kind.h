// A kind of guard, as its block defines it. It does not change during a game.
#ifndef STEALTH_LEVEL_KIND_H
#define STEALTH_LEVEL_KIND_H

#include <strings.h>

#include "ai/behaviour_tree.h"
#include "ai/goal_planner.h"
#include "ai/rule_match.h"
#include "ai/state_machine.h"
#include "ai/steering.h"
#include "ai/utility.h"
#include "stealth/level/vocabulary.h"

enum {
    MAX_KINDS = 64,
    MAX_CHOOSERS = 16,
    MAX_CHOICES = 32,
    MAX_GOALS = 32,
    MAX_TALKS = 32,
    MAX_TESTS = 8
};
enum { MOST_SIGHT = 20, MOST_NEARNESS = 5, MOST_PACE = 30, MOST_SWEEP_ANGLES = 32 };
enum { KIND_NAME_COLUMNS = 16, NODE_NAME_COLUMNS = 24, SPEECH_COLUMNS = 22 };

_Static_assert(MEASURE_COUNT <= 32, "a planner keeps each condition in one bit of its Facts");
_Static_assert((int)MAX_CHOICES <= (int)MACHINE_MAX_STATES, "each state is a choice");

// A pace is in tenths of a tile a turn. A sneaking thief makes 10, and a running one 20.
enum { STRAIGHT_STRIDE = 10, DIAGONAL_STRIDE = 14 };

// Each guard carries a copy, so it has no pointers and no padding.
typedef struct {
    int32_t health, quiver;
    int32_t range, dark_range, spread; // as in Eyes
    int32_t nearness;                  // the radius within which he needs no eyes
    int32_t scent;
    int32_t stroll, hurry; // paces
    bool animal;           // opens no doors, and smells what is hidden or behind it
    bool vermin;           // is nobody's ally: it feels the thief, but neither sees nor hears
    bool posted;           // turns his head, but is not drawn from his post
    bool padding;
} GuardTraits;

// A criterion's fact is a Measure; in talk, the listener's follow the speaker's.
typedef struct {
    Criterion criterion;
    bool is_plain;    // a condition or its negation, with no number
    const char *text; // as written
} Test;

typedef struct {
    DeedWord word;
    int number;
    const char *text; // to say
    Target target;
    int error_percent;
    bool onward;
    const Direction *moves; // `number` of them; NO_DIRECTION waits
} Deed;

typedef enum { CUE_TEST, CUE_AFTER, CUE_FINISHED } CueKind;

// What triggers an arrow.
typedef struct {
    CueKind kind;
    Test test; // its text serves for all kinds
    int turns;
} Cue;

typedef struct {
    const char *name;
    Test tests[MAX_TESTS];
    int test_count;
    Conditions wants;
} Goal;

// A node that runs one of its children: options, states or a planner's actions.
typedef struct {
    NodeWord method;
    int count;      // of children
    Facts measures; // a bit for each that its options or actions refer to

    UtilityOption *options;
    int inertia;

    StateMachine machine;
    Cue *cues; // for each arrow

    Goal *goals;
    int goal_count;
    GoalAction *actions;
} Chooser;

// What a leaf or a chooser means, as its node's kind says.
typedef union {
    Test test;
    Deed deed;
    const Chooser *chooser;
} Meaning;

typedef struct {
    const char *line, *reply;
    unsigned tells; // a bit for each News
} Talk;

typedef enum {
    FIGURE_WATCHMAN,
    FIGURE_ARCHER,
    FIGURE_SENTRY,
    FIGURE_CAPTAIN,
    FIGURE_DOG,
    FIGURE_RAT,
    FIGURE_COUNT,
} GuardFigure;

typedef struct {
    const char *name, *title;
    char letter;
    GuardFigure figure;
    GuardTraits traits;
    Pattern sweep; // of length 0 if he has none

    BehaviourTree tree;
    Meaning *meanings; // for each node

    const char *lines[LINE_COUNT]; // NULL where he says nothing
    Talk talks[MAX_TALKS];
    MatchRule talk_rules[MAX_TALKS];
    int talk_count;
} Kind;

// The shipped kinds, then the level's own.
typedef struct {
    Kind *kinds;
    int count;
} KindList;

// The latest of that name, or -1.
static inline int kind_find(KindList list, const char *name) {
    int index = list.count - 1;
    while (index >= 0 && strcasecmp(list.kinds[index].name, name) != 0)
        index--;
    return index;
}

static inline int kind_sweep_turns(const Kind *kind) {
    return kind->sweep.length * kind->sweep.hold;
}

#endif
