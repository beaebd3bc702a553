#include "snake/view/decision.h"

static SnakeReason reason_for_detour(const SnakePlanner *planner) {
    const SnakePrice *best = &planner->best, *shortest = &planner->shortest;
    if (!planner->shortest_is_safe)
        return SNAKE_REASON_TAIL;
    if (shortest->total < best->total)
        return SNAKE_REASON_OVERLOOKED;
    return shortest->next_meal - best->next_meal > shortest->sprawl - best->sprawl
               ? SNAKE_REASON_NEXT_MEAL
               : SNAKE_REASON_SNUG;
}

static void explain_plan(SnakeDecision *decision, const SnakePlanner *planner, Size size) {
    SnakeRoute route = decision->route;
    Point span =
        point_subtract(point_of(size, route.tiles[route.moves]), point_of(size, route.tiles[0]));
    if (route.moves == abs(span.x) + abs(span.y)) {
        decision->reason = SNAKE_REASON_STRAIGHT;
    } else if (planner->shortest.moves < planner->best.moves) {
        decision->reason = reason_for_detour(planner);
        decision->amount = planner->best.moves - planner->shortest.moves;
        decision->shorter = (SnakeRoute){planner->shortest_route, planner->shortest.moves};
    } else {
        decision->reason =
            planner->style == SNAKE_STYLE_FREE ? SNAKE_REASON_SHORTEST_TRIED : SNAKE_REASON_LANES;
    }
}

static void explain_shortcut(SnakeDecision *decision, const SnakeCycle *cycle) {
    const Tile *tiles = decision->route.tiles;
    decision->amount = snake_cycle_distance(cycle, tiles[0], tiles[1]) - 1;
    decision->reason = decision->amount > 0 ? SNAKE_REASON_SHORTCUT : SNAKE_REASON_NO_SHORTCUT;
}

static SnakeReason reason_for_rule(const SnakeMind *mind) {
    bool looked_for_tail = mind->scout.from_head.reached > 0;
    switch (mind->rule) {
    case SNAKE_RULE_SHORTEST: return looked_for_tail ? SNAKE_REASON_STARVING : SNAKE_REASON_GREED;
    case SNAKE_RULE_SAFE_PATH:
        return looked_for_tail ? SNAKE_REASON_SAFE_PATH : SNAKE_REASON_LAST_MEAL;
    case SNAKE_RULE_STALL:
        return mind->refused_moves ? SNAKE_REASON_UNSAFE_MEAL : SNAKE_REASON_NO_PATH;
    case SNAKE_RULE_SHUT_IN:
        return looked_for_tail ? SNAKE_REASON_MOST_ROOM : SNAKE_REASON_ANY_TILE;
    case SNAKE_RULE_DOOR_PATH: return SNAKE_REASON_DOOR_PATH;
    case SNAKE_RULE_WAIT: return SNAKE_REASON_WAIT;
    case SNAKE_RULE_JOIN: return SNAKE_REASON_JOIN;
    case SNAKE_RULE_HOME: return SNAKE_REASON_HOME;
    case SNAKE_RULE_REJOIN: return SNAKE_REASON_REJOIN;
    default:
        return snake_lanes_can_fill(&mind->lanes) ? SNAKE_REASON_CYCLE : SNAKE_REASON_PART_CYCLE;
    }
}

SnakeDecision snake_decision(const SnakeMind *mind, const World *world) {
    int progress = snake_mind_progress(mind, world);
    SnakeRoute route = {mind->sketch.route + progress, mind->sketch.moves - progress};
    if (!mind->plan->moves)
        return (SnakeDecision){SNAKE_REASON_TRAPPED, 0, mind->snake->state->heading, route};
    SnakeDecision decision = {reason_for_rule(mind), route.moves, mind->plan->ways[progress],
                              route};
    if (mind->rule == SNAKE_RULE_PLAN)
        explain_plan(&decision, &mind->planner, world->level->size);
    else if (mind->rule == SNAKE_RULE_SHORTCUT)
        explain_shortcut(&decision, mind->cycle);
    else if (mind->rule == SNAKE_RULE_WAIT)
        decision.amount = mind->door.wait - progress;
    return decision;
}
