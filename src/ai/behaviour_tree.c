#include "ai/behaviour_tree.h"

#include <string.h>

typedef struct {
    const BehaviourTree *tree;
    BehaviourMemory *memory;
    const BehaviourAgent *agent;
    int32_t now;
} Tick;

int behaviour_tree_add(BehaviourTree *tree, int parent, Behaviour node) {
    if (tree->count == BEHAVIOUR_MAX_NODES)
        return -1;
    node.parent = parent;
    node.depth = parent < 0 ? 0 : tree->nodes[parent].depth + 1;
    tree->nodes[tree->count] = node;
    for (int holder = tree->count++; holder >= 0; holder = tree->nodes[holder].parent)
        tree->nodes[holder].end = tree->count;
    return tree->count - 1;
}

int behaviour_tree_child(const BehaviourTree *tree, int parent, int child) {
    int node = parent + 1;
    while (child-- > 0)
        node = tree->nodes[node].end;
    return node;
}

// A cooldown outlives a reset, or a change of branch would be a way round it. So does the choice
// of the root, which nothing can have displaced.
static void reset(const Tick *tick, int first, int end) {
    for (int node = first; node < end; node++) {
        const Behaviour *behaviour = &tick->tree->nodes[node];
        tick->memory->status[node] = BEHAVIOUR_IDLE;
        if (behaviour->kind == BEHAVIOUR_COOLDOWN || (node == 0 && behaviour_picks(behaviour)))
            continue;
        tick->memory->counter[node] = 0;
        tick->memory->choice[node] = 0;
    }
}

static bool has_finished(BehaviourStatus status) {
    return status == BEHAVIOUR_SUCCESS || status == BEHAVIOUR_FAILURE;
}

static BehaviourStatus tick_node(const Tick *tick, int node);

static bool is_question(const BehaviourTree *tree, int node) {
    BehaviourKind kind = tree->nodes[node].kind;
    return kind == BEHAVIOUR_CONDITION ||
           (kind == BEHAVIOUR_INVERTER && is_question(tree, node + 1));
}

// What has been done stays done while its parent runs, but a question is asked again.
static BehaviourStatus resume_child(const Tick *tick, int child) {
    BehaviourStatus last = tick->memory->status[child];
    return has_finished(last) && !is_question(tick->tree, child) ? last : tick_node(tick, child);
}

// A selector goes on past failures, and a sequence past successes. Whichever child stops it
// pre-empts those that follow.
static BehaviourStatus tick_in_turn(const Tick *tick, int node, BehaviourStatus go_on) {
    const Behaviour *nodes = tick->tree->nodes;
    for (int child = node + 1; child < nodes[node].end; child = nodes[child].end) {
        BehaviourStatus status =
            go_on == BEHAVIOUR_SUCCESS ? resume_child(tick, child) : tick_node(tick, child);
        if (status != go_on) {
            reset(tick, nodes[child].end, nodes[node].end);
            return status;
        }
    }
    return go_on;
}

static BehaviourStatus tick_parallel(const Tick *tick, int node, int policy) {
    const Behaviour *nodes = tick->tree->nodes;
    int children = 0, tally[BEHAVIOUR_RUNNING + 1] = {0};
    for (int child = node + 1; child < nodes[node].end; child = nodes[child].end, children++)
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

static BehaviourStatus tick_choice(const Tick *tick, int node) {
    BehaviourMemory *memory = tick->memory;
    const Behaviour *behaviour = &tick->tree->nodes[node];
    int held = memory->choice[node] - 1;
    bool finished =
        held >= 0 && has_finished(memory->status[behaviour_tree_child(tick->tree, node, held)]);
    int pick = tick->agent->choose(tick->agent->self, node,
                                   (Incumbent){held, memory->counter[node], finished});
    if (pick != held) {
        reset(tick, node + 1, behaviour->end);
        memory->counter[node] = 0;
    }
    memory->choice[node] = (uint8_t)(pick < 0 ? 0 : pick + 1);
    if (pick < 0)
        return pick == CHOICE_DONE ? BEHAVIOUR_SUCCESS : BEHAVIOUR_FAILURE;
    memory->counter[node]++;
    BehaviourStatus status = tick_node(tick, behaviour_tree_child(tick->tree, node, pick));
    bool fails = status == BEHAVIOUR_FAILURE && behaviour->kind == BEHAVIOUR_CHOOSER;
    return fails ? BEHAVIOUR_FAILURE : BEHAVIOUR_RUNNING;
}

static BehaviourStatus run_node(const Tick *tick, int node) {
    const Behaviour *behaviour = &tick->tree->nodes[node];
    const BehaviourAgent *agent = tick->agent;
    switch (behaviour->kind) {
    case BEHAVIOUR_SELECTOR: return tick_in_turn(tick, node, BEHAVIOUR_FAILURE);
    case BEHAVIOUR_SEQUENCE: return tick_in_turn(tick, node, BEHAVIOUR_SUCCESS);
    case BEHAVIOUR_PARALLEL: return tick_parallel(tick, node, behaviour->number);
    case BEHAVIOUR_INVERTER: return tick_inverter(tick, node);
    case BEHAVIOUR_REPEATER: return tick_repeater(tick, node, behaviour->number);
    case BEHAVIOUR_COOLDOWN: return tick_cooldown(tick, node, behaviour->number);
    case BEHAVIOUR_CHOOSER:
    case BEHAVIOUR_MACHINE: return tick_choice(tick, node);
    case BEHAVIOUR_CONDITION:
        return agent->ask(agent->self, node) ? BEHAVIOUR_SUCCESS : BEHAVIOUR_FAILURE;
    default: return agent->act(agent->self, node, tick->memory->counter[node]++);
    }
}

// A node that is not running starts afresh, and so does everything below it.
static BehaviourStatus tick_node(const Tick *tick, int node) {
    if (tick->memory->status[node] != BEHAVIOUR_RUNNING)
        reset(tick, node, tick->tree->nodes[node].end);
    BehaviourStatus status = run_node(tick, node);
    tick->memory->status[node] = (uint8_t)status;
    tick->memory->ticked[node] = true;
    return status;
}

BehaviourStatus behaviour_tree_tick(const BehaviourTree *tree, BehaviourMemory *memory,
                                    const BehaviourAgent *agent, int32_t now) {
    memset(memory->ticked, 0, (size_t)tree->count);
    return tick_node(&(Tick){tree, memory, agent, now}, 0);
}

void behaviour_tree_interrupt(BehaviourMemory *memory) {
    memory->status[0] = BEHAVIOUR_IDLE;
}

int behaviour_tree_active_child(const BehaviourTree *tree, const BehaviourMemory *memory,
                                int parent) {
    int active = -1;
    for (int child = parent + 1; child < tree->nodes[parent].end; child = tree->nodes[child].end)
        if (memory->ticked[child])
            active = child;
    return active;
}
