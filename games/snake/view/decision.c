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

// The number of its moves if they all keep to the roads.
static int first_move_off(SnakeRoute route, const SnakeRoads *roads) {
    int move = 0;
    while (move < route.moves && snake_roads_allow(roads, route.tiles[move], route.tiles[move + 1]))
        move++;
    return move;
}

static SnakeReason reason_for_shortest(const Snake *snake) {
    Tile obstacle = snake_straight_way_obstacle(snake);
    if (obstacle == NO_TILE)
        return SNAKE_REASON_STRAIGHT;
    return snake->grid.weight[obstacle] == GRID_BLOCKED ? SNAKE_REASON_ROUND_WALL
                                                        : SNAKE_REASON_ROUND_BODY;
}

// Of the lanes and a detour within them, whichever adds more moves is the reason.
static void explain_plan(SnakeDecision *decision, const SnakeMind *mind, Arena *arena) {
    const SnakePlanner *planner = &mind->planner;
    SnakeRoute route = decision->route,
               short_way = snake_short_way(mind->snake, route.moves, arena);
    Size size = mind->snake->grid.size;
    int barred_move = first_move_off(short_way, planner->walker.roads);
    int detour = planner->best.moves - planner->shortest.moves;
    if (route.moves ==
        point_manhattan(point_of(size, route.tiles[0]), point_of(size, route.tiles[route.moves]))) {
        decision->reason = SNAKE_REASON_STRAIGHT;
    } else if (short_way.moves == 0) {
        decision->reason = reason_for_shortest(mind->snake);
    } else if (barred_move < short_way.moves && route.moves - short_way.moves > 2 * detour) {
        decision->reason = SNAKE_REASON_LANES;
        decision->barred = short_way;
        decision->barred_move = barred_move;
    } else if (detour > 0) {
        decision->reason = reason_for_detour(planner);
        decision->amount = detour;
        decision->shorter = (SnakeRoute){planner->shortest_route, planner->shortest.moves};
    } else {
        decision->reason = SNAKE_REASON_OVERLOOKED;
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

SnakeDecision snake_decision(const SnakeMind *mind, const World *world, Arena *arena) {
    int progress = snake_mind_progress(mind, world);
    SnakeRoute route = {mind->sketch.route + progress, mind->sketch.moves - progress};
    if (!mind->plan->moves)
        return (SnakeDecision){SNAKE_REASON_TRAPPED, 0, mind->snake->state->heading, route};
    SnakeDecision decision = {reason_for_rule(mind), route.moves, mind->plan->ways[progress],
                              route};
    if (mind->rule == SNAKE_RULE_PLAN)
        explain_plan(&decision, mind, arena);
    else if (mind->rule == SNAKE_RULE_SHORTCUT)
        explain_shortcut(&decision, mind->cycle);
    else if (mind->rule == SNAKE_RULE_WAIT)
        decision.amount = mind->door.wait - progress;
    return decision;
}
