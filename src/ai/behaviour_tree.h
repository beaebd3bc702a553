// Behaviour trees. Every tick starts again from the root, so a more urgent branch takes over at
// once, and the branch that it displaces is reset.
//
// One tree serves any number of agents. Each brings its own memory, and a pointer to itself and
// its blackboard, which only the leaves look at.
#ifndef AI_BEHAVIOUR_TREE_H
#define AI_BEHAVIOUR_TREE_H

#include <stdbool.h>
#include <stdint.h>

enum { BEHAVIOUR_MAX_NODES = 40, REPEAT_FOREVER = 0 };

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
    BEHAVIOUR_CONDITION, // a question
    BEHAVIOUR_ACTION,    // a deed, which may take many ticks
} BehaviourKind;

// A parallel's policy is one of each pair. Failure is judged first, and it also fails if every
// child has finished without meeting either.
enum { SUCCEED_ON_ALL = 0, SUCCEED_ON_ONE = 1, FAIL_ON_ALL = 0, FAIL_ON_ONE = 2 };

typedef struct Behaviour {
    BehaviourKind kind;
    const char *name;
    int number;
    const struct Behaviour *children; // ends with a nameless one
    bool (*condition)(const void *agent);
    BehaviourStatus (*action)(void *agent, int ticks); // how long it has been running
} Behaviour;

// With these, a tree reads as a tree in the source.
// clang-format off
#define CHILDREN(...) (const Behaviour[]){__VA_ARGS__, {0}}
#define SELECTOR(name, ...) {BEHAVIOUR_SELECTOR, name, 0, CHILDREN(__VA_ARGS__)}
#define SEQUENCE(name, ...) {BEHAVIOUR_SEQUENCE, name, 0, CHILDREN(__VA_ARGS__)}
#define PARALLEL(name, policy, ...) {BEHAVIOUR_PARALLEL, name, policy, CHILDREN(__VA_ARGS__)}
#define INVERTER(name, ...) {BEHAVIOUR_INVERTER, name, 0, CHILDREN(__VA_ARGS__)}
#define REPEATER(name, times, ...) {BEHAVIOUR_REPEATER, name, times, CHILDREN(__VA_ARGS__)}
#define COOLDOWN(name, ticks, ...) {BEHAVIOUR_COOLDOWN, name, ticks, CHILDREN(__VA_ARGS__)}
#define CONDITION(name, function) {BEHAVIOUR_CONDITION, name, .condition = (function)}
#define ACTION(name, function) {BEHAVIOUR_ACTION, name, .action = (function)}
// clang-format on

// A tree's nodes numbered in the order in which they are written. The children of node n are
// n + 1, end[n + 1] and so on, up to end[n].
typedef struct {
    int count;
    const Behaviour *nodes[BEHAVIOUR_MAX_NODES];
    int depth[BEHAVIOUR_MAX_NODES], end[BEHAVIOUR_MAX_NODES];
} BehaviourTree;

// One agent's place in a tree. Fresh when zeroed.
typedef struct {
    uint8_t status[BEHAVIOUR_MAX_NODES];  // each node's last, kept for drawing
    bool ticked[BEHAVIOUR_MAX_NODES];     // whether the last tick came this way
    int32_t counter[BEHAVIOUR_MAX_NODES]; // ticks run, repeats done, or when a cooldown ends
} BehaviourMemory;

void behaviour_tree_build(BehaviourTree *tree, const Behaviour *root);
BehaviourStatus behaviour_tree_tick(const BehaviourTree *tree, BehaviourMemory *memory, void *agent,
                                    int32_t now);
// Makes the next tick start every branch afresh, as when what the agent knows has changed.
void behaviour_tree_interrupt(BehaviourMemory *memory);
// The node that the last tick reached last of all.
int behaviour_tree_last_ticked(const BehaviourTree *tree, const BehaviourMemory *memory);
// The child of `parent` that the last tick reached last, or -1.
int behaviour_tree_active_child(const BehaviourTree *tree, const BehaviourMemory *memory,
                                int parent);

#endif
