#include "ai/behaviour_tree.h"

#include <assert.h>
#include <string.h>

typedef struct {
    const BehaviourTree *tree;
    BehaviourMemory *memory;
    void *agent;
    int32_t now;
} Tick;

static void add_node(BehaviourTree *tree, const Behaviour *behaviour, int depth) {
    assert(tree->count < BEHAVIOUR_MAX_NODES);
    int node = tree->count++;
    tree->nodes[node] = behaviour;
    tree->depth[node] = depth;
    for (const Behaviour *child = behaviour->children; child && child->name; child++)
        add_node(tree, child, depth + 1);
    tree->end[node] = tree->count;
}

void behaviour_tree_build(BehaviourTree *tree, const Behaviour *root) {
    tree->count = 0;
    add_node(tree, root, 0);
}

// A cooldown outlives a reset, or a change of branch would be a way round it.
static void reset(const Tick *tick, int first, int end) {
    for (int node = first; node < end; node++) {
        tick->memory->status[node] = BEHAVIOUR_IDLE;
        if (tick->tree->nodes[node]->kind != BEHAVIOUR_COOLDOWN)
            tick->memory->counter[node] = 0;
    }
}

static BehaviourStatus tick_node(const Tick *tick, int node);

static bool is_question(const BehaviourTree *tree, int node) {
    BehaviourKind kind = tree->nodes[node]->kind;
    return kind == BEHAVIOUR_CONDITION ||
           (kind == BEHAVIOUR_INVERTER && is_question(tree, node + 1));
}

// What has been done stays done while its parent runs, but a question is asked again.
static BehaviourStatus resume_child(const Tick *tick, int child) {
    BehaviourStatus last = tick->memory->status[child];
    bool finished = last == BEHAVIOUR_SUCCESS || last == BEHAVIOUR_FAILURE;
    return finished && !is_question(tick->tree, child) ? last : tick_node(tick, child);
}

// A selector goes on past failures, and a sequence past successes. Whichever child stops it
// pre-empts those that follow.
static BehaviourStatus tick_in_turn(const Tick *tick, int node, BehaviourStatus go_on) {
    const int *end = tick->tree->end;
    for (int child = node + 1; child < end[node]; child = end[child]) {
        BehaviourStatus status =
            go_on == BEHAVIOUR_SUCCESS ? resume_child(tick, child) : tick_node(tick, child);
        if (status != go_on) {
            reset(tick, end[child], end[node]);
            return status;
        }
    }
    return go_on;
}

static BehaviourStatus tick_parallel(const Tick *tick, int node, int policy) {
    const int *end = tick->tree->end;
    int children = 0, tally[BEHAVIOUR_RUNNING + 1] = {0};
    for (int child = node + 1; child < end[node]; child = end[child], children++)
        tally[resume_child(tick, child)]++;
    if (tally[BEHAVIOUR_FAILURE] >= (policy & FAIL_ON_ONE ? 1 : children))
        return BEHAVIOUR_FAILURE;
    if (tally[BEHAVIOUR_SUCCESS] >= (policy & SUCCEED_ON_ONE ? 1 : children))
        return BEHAVIOUR_SUCCESS;
    return tally[BEHAVIOUR_RUNNING] ? BEHAVIOUR_RUNNING : BEHAVIOUR_FAILURE;
}

static BehaviourStatus tick_inverter(const Tick *tick, int node) {
    BehaviourStatus status = tick_node(tick, node + 1);
    if (status == BEHAVIOUR_RUNNING)
        return status;
    return status == BEHAVIOUR_SUCCESS ? BEHAVIOUR_FAILURE : BEHAVIOUR_SUCCESS;
}

static BehaviourStatus tick_repeater(const Tick *tick, int node, int times) {
    BehaviourStatus status = tick_node(tick, node + 1);
    if (status != BEHAVIOUR_SUCCESS)
        return status;
    return ++tick->memory->counter[node] == times ? BEHAVIOUR_SUCCESS : BEHAVIOUR_RUNNING;
}

static BehaviourStatus tick_cooldown(const Tick *tick, int node, int ticks) {
    int32_t *ready = &tick->memory->counter[node];
    if (tick->now < *ready)
        return BEHAVIOUR_FAILURE;
    BehaviourStatus status = tick_node(tick, node + 1);
    if (status == BEHAVIOUR_SUCCESS)
        *ready = tick->now + ticks + 1;
    return status;
}

static BehaviourStatus run_node(const Tick *tick, int node) {
    const Behaviour *behaviour = tick->tree->nodes[node];
    switch (behaviour->kind) {
    case BEHAVIOUR_SELECTOR: return tick_in_turn(tick, node, BEHAVIOUR_FAILURE);
    case BEHAVIOUR_SEQUENCE: return tick_in_turn(tick, node, BEHAVIOUR_SUCCESS);
    case BEHAVIOUR_PARALLEL: return tick_parallel(tick, node, behaviour->number);
    case BEHAVIOUR_INVERTER: return tick_inverter(tick, node);
    case BEHAVIOUR_REPEATER: return tick_repeater(tick, node, behaviour->number);
    case BEHAVIOUR_COOLDOWN: return tick_cooldown(tick, node, behaviour->number);
    case BEHAVIOUR_CONDITION:
        return behaviour->condition(tick->agent) ? BEHAVIOUR_SUCCESS : BEHAVIOUR_FAILURE;
    default: return behaviour->action(tick->agent, tick->memory->counter[node]++);
    }
}

// A node that is not running starts afresh, and so does everything below it.
static BehaviourStatus tick_node(const Tick *tick, int node) {
    if (tick->memory->status[node] != BEHAVIOUR_RUNNING)
        reset(tick, node, tick->tree->end[node]);
    BehaviourStatus status = run_node(tick, node);
    tick->memory->status[node] = (uint8_t)status;
    tick->memory->ticked[node] = true;
    return status;
}

BehaviourStatus behaviour_tree_tick(const BehaviourTree *tree, BehaviourMemory *memory, void *agent,
                                    int32_t now) {
    memset(memory->ticked, 0, sizeof memory->ticked);
    return tick_node(&(Tick){tree, memory, agent, now}, 0);
}

void behaviour_tree_interrupt(BehaviourMemory *memory) {
    memory->status[0] = BEHAVIOUR_IDLE;
}

int behaviour_tree_last_ticked(const BehaviourTree *tree, const BehaviourMemory *memory) {
    int last = tree->count - 1;
    while (last > 0 && !memory->ticked[last])
        last--;
    return last;
}

int behaviour_tree_active_child(const BehaviourTree *tree, const BehaviourMemory *memory,
                                int parent) {
    int active = -1;
    for (int child = parent + 1; child < tree->end[parent]; child = tree->end[child])
        if (memory->ticked[child])
            active = child;
    return active;
}
