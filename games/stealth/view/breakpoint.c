#include "stealth/view/breakpoint.h"

#include "stealth/rules/fog.h"
#include "stealth/view/view.h"

static const BehaviourTree *tree_of(const World *world, int guard) {
    const StealthState *game = world->self;
    return &guard_kind(game, &game->guards[guard])->tree;
}

// The root always runs, so it stands for none.
void stealth_move_breakpoint(const World *world, View *view, int step) {
    const StealthState *game = world->self;
    Breakpoint *stop = &((StealthView *)view->memory)->breakpoint;
    if (game->guard_count == 0 || stealth_inspects_the_unknown(game, view))
        return;
    int guard = view->agent = max_int(stealth_inspected(game, view), 0);
    const BehaviourTree *tree = tree_of(world, guard);
    int node = stop->guard == guard ? stop->node : 0;
    do
        node = wrap_int(node + step, tree->count);
    while (node > 0 && tree->nodes[node].kind == BEHAVIOUR_CONDITION);
    *stop = (Breakpoint){guard, node, LONG_AGO};
    view->layers |= LAYER_BIT(LAYER_THOUGHTS);
}

// Only as it begins to run, or play could never get past it.
const char *stealth_halts(const World *world, View *view) {
    Breakpoint *stop = &((StealthView *)view->memory)->breakpoint;
    if (stop->node == 0)
        return NULL;
    const StealthState *game = stealth_known_world(world).self;
    const Guard *guard = &game->guards[stop->guard];
    if (!guard_is_active(guard) || guard->doing == DOING_REEL || !guard->tree.ticked[stop->node] ||
        guard->tree.status[stop->node] == BEHAVIOUR_FAILURE)
        return NULL;
    int rest = game->heist->turn - stop->ran_turn;
    stop->ran_turn = game->heist->turn;
    if (rest == 0 || rest == 1)
        return NULL;
    view->agent = stop->guard;
    snprintf(stop->notice, sizeof stop->notice, "Stopped: %s %d ran \"%s\". Space goes on.",
             guard_kind(game, guard)->name, stop->guard + 1,
             tree_of(world, stop->guard)->nodes[stop->node].name);
    return stop->notice;
}

void stealth_draw_breakpoint(Pen *pen, const World *world, const View *view, int guard) {
    const Breakpoint *stop = &((const StealthView *)view->memory)->breakpoint;
    if (stop->node == 0 || stop->guard != guard)
        return;
    const Behaviour *nodes = tree_of(world, guard)->nodes;
    int parent = nodes[stop->node].parent;
    pen_wrap(pen, INK_PINK, "■ stops at %s%s%s\n", parent ? nodes[parent].name : "",
             parent ? " › " : "", nodes[stop->node].name);
}
