#include "lab/view/methods.h"

const MethodWords lab_methods[LAB_METHOD_COUNT] = {
    [LAB_BFS] = {"Breadth-first", "BFS", "number of steps",
                 "Expands tiles in the order that it opened them, so it floods out a step at a "
                 "time. Every step counts as one, even a diagonal or into mud."},
    [LAB_DIJKSTRA] = {"Dijkstra", "Dijkstra", "cost so far",
                      "Expands the open tile that is cheapest to reach, and opens its neighbours. "
                      "It has no idea where the goal is, but never misses the shortest route."},
    [LAB_GREEDY] = {"Greedy", "Greedy", "estimate",
                    "Expands the open tile that looks nearest to the goal, and opens its "
                    "neighbours. It ignores the cost so far, so its route may be long."},
    [LAB_ASTAR] = {"A*", "A*", "cost so far + estimate",
                   "Expands the open tile of least cost so far + estimate, and opens its "
                   "neighbours. If no estimate is too high, the route is the shortest."},
    [LAB_JPS] = {"Jump search", "JPS", "cost so far + estimate",
                 "Ranks tiles as A* does, but jumps over open floor, and opens only the goal and "
                 "the tiles where a route may turn round a wall."},
};

const char *lab_rank_words(const Pathfinder *finder) {
    bool has_no_estimate = finder->method == LAB_ASTAR && finder->query.weight == 0;
    return lab_methods[has_no_estimate ? LAB_DIJKSTRA : finder->method].rank;
}
