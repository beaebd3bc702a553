#!/usr/bin/env python3
"""Path lab: A* in four directions, afresh for every step. Press x to replay its search."""
import heapq
import json
import sys

Point = tuple[int, int]


def search(rows: list[str], start: Point, goal: Point) -> list[Point]:
    """The cheapest route from start to goal; empty if there is none."""
    cost, routes, closed = {start: 0}, {start: [start]}, set()
    frontier = [(0, 0, start)]
    while frontier:
        _, left, here = heapq.heappop(frontier)
        if here in closed:
            continue
        closed.add(here)
        x, y = here
        print(f"show field {x},{y}={cost[here]}")
        print(f"show step {x},{y} costs {cost[here]} to reach, with at least {left} to go")
        if here == goal:
            return routes[here]
        for x, y in (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y):
            if 0 <= y < len(rows) and 0 <= x < len(rows[y]) and rows[y][x] not in "#@OTW":
                total = cost[here] + (3 if rows[y][x] == "~" else 1)
                if total < cost.get((x, y), total + 1):
                    cost[x, y], routes[x, y] = total, routes[here] + [(x, y)]
                    left = abs(goal[0] - x) + abs(goal[1] - y)
                    heapq.heappush(frontier, (total + left, left, (x, y)))
    return []


for line in sys.stdin:
    seen = json.loads(line)
    if "result" in seen:
        break
    (x, y), (goal_x, goal_y) = seen["walker"], seen["goal"]
    route = search(seen["map"], (x, y), (goal_x, goal_y))
    if len(route) > 1:
        print("show path", *(f"{x},{y}" for x, y in route))
        print(f"show why the best route has {len(route) - 1} steps left")
        print("walk %d,%d" % route[1], flush=True)
    else:
        print("show why there is nowhere to go")
        print("wait" if route else "give-up", flush=True)
