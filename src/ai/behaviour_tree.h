// Behaviour trees. Every tick starts again from the root, so a more urgent branch takes over at
// once, and the branch that it displaces is reset.
//
// One tree serves any number of agents. Each brings its own memory, and says what the leaves mean.
#ifndef AI_BEHAVIOUR_TREE_H
#define AI_BEHAVIOUR_TREE_H

#include <stdbool.h>
#include <stdint.h>

enum { BEHAVIOUR_MAX_NODES = 256, REPEAT_FOREVER = 0 };

typedef enum {
    BEHAVIOUR_IDLE, // not reached, or reset
    BEHAVIOUR_SUCCESS,
    BEHAVIOUR_FAILURE,
    BEHAVIOUR_RUNNING,
} BehaviourStatus;

typedef enum {
    BEHAVIOUR_SELECTOR,  // the first child that does not fail
    BEHAVIOUR_SEQUENCE,  // each child in turn; resumes where it was, after asking its conditions
    BEHAVIOUR_PARALLEL,  // all children in one tick, until its policy settles the matter
    BEHAVIOUR_INVERTER,  // swaps success and failure
    BEHAVIOUR_REPEATER,  // runs until its child has succeeded `number` times, at most once a tick
    BEHAVIOUR_COOLDOWN,  // fails for `number` ticks of the clock after its child succeeds
    BEHAVIOUR_CHOOSER,   // runs the child that the agent picks each tick, and fails if that does
    BEHAVIOUR_MACHINE,   // the same, but runs on whatever becomes of the child
    BEHAVIOUR_CONDITION, // a question
    BEHAVIOUR_ACTION,    // a deed, which may take many ticks
} BehaviourKind;

// A parallel's policy is one of each pair. Failure is judged first, and it also fails if every
// child has finished without meeting either.
enum { SUCCEED_ON_ALL = 0, SUCCEED_ON_ONE = 1, FAIL_ON_ALL = 0, FAIL_ON_ONE = 2 };

// Nodes are numbered in the order in which they are written. The children of node n are n + 1,
// the `end` of that, and so on up to the `end` of n.
typedef struct {
    BehaviourKind kind;
    const char *name;
    int number;
    int parent, depth, end;
} Behaviour;

typedef struct {
    Behaviour *nodes; // with room for BEHAVIOUR_MAX_NODES, while it is being built
    int count;
} BehaviourTree;

// One agent's place in a tree. Fresh when zeroed.
typedef struct {
    uint8_t status[BEHAVIOUR_MAX_NODES];  // each node's last, kept for drawing
    bool ticked[BEHAVIOUR_MAX_NODES];     // whether the last tick came this way
    uint8_t choice[BEHAVIOUR_MAX_NODES];  // which child was picked, counted from 1
    int32_t counter[BEHAVIOUR_MAX_NODES]; // ticks run, repeats done, or when a cooldown ends
} BehaviourMemory;

// In place of a child: there is none to run, so the chooser fails or succeeds.
enum { CHOICE_NONE = -1, CHOICE_DONE = -2 };

// The child that a chooser has been running, counted from 0, or CHOICE_NONE.
typedef struct {
    int child, ticks;
    bool finished; // on the last tick
} Incumbent;

typedef struct {
    bool (*ask)(void *self, int node);
    BehaviourStatus (*act)(void *self, int node, int ticks); // how long it has been running
    int (*choose)(void *self, int node, Incumbent incumbent);
    void *self;
} BehaviourAgent;

// Adds a node as the last child of `parent`, which is -1 for the root and otherwise the newest node
// or an ancestor of it. Returns its number, or -1 if the tree is full.
int behaviour_tree_add(BehaviourTree *tree, int parent, Behaviour node);
// The number of a node's child, which is counted from 0.
int behaviour_tree_child(const BehaviourTree *tree, int parent, int child);
BehaviourStatus behaviour_tree_tick(const BehaviourTree *tree, BehaviourMemory *memory,
                                    const BehaviourAgent *agent, int32_t now);
// Makes the next tick start every branch afresh, as when what the agent knows has changed.
void behaviour_tree_interrupt(BehaviourMemory *memory);
// The child of `parent` that the last tick reached last, or -1.
int behaviour_tree_active_child(const BehaviourTree *tree, const BehaviourMemory *memory,
                                int parent);

static inline bool behaviour_picks(const Behaviour *node) {
    return node->kind == BEHAVIOUR_CHOOSER || node->kind == BEHAVIOUR_MACHINE;
}

// Whether a node is `ancestor`, or somewhere below it.
static inline bool behaviour_tree_holds(const BehaviourTree *tree, int ancestor, int node) {
    return ancestor <= node && node < tree->nodes[ancestor].end;
}

#endif
