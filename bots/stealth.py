#!/usr/bin/env python3
"""Stealth: takes the cheapest way to the loot and then the exit, where being seen costs dear."""
import heapq
import json
import sys

Point = tuple[int, int]
STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
SIGHT = 8


def find_danger(floor: set[Point], guard: Point, facing: str) -> dict[Point, int]:
    """A guess at his cone, and the tiles near him."""
    ahead_x = sum(dx for way, (dx, _) in STEPS.items() if way in facing)
    ahead_y = sum(dy for way, (_, dy) in STEPS.items() if way in facing)
    danger = {}
    for x, y in floor:
        dx, dy = x - guard[0], y - guard[1]
        distance = max(abs(dx), abs(dy))
        in_cone = dx * ahead_x + dy * ahead_y >= abs(dx * ahead_y - dy * ahead_x)
        between = {(x - round(dx * step / distance), y - round(dy * step / distance))
                   for step in range(distance)}
        if distance <= (SIGHT if in_cone else 2) and between <= floor:
            danger[x, y] = SIGHT + 1 - distance
    return danger


def find_route(floor: set[Point], danger: dict[Point, int], start: Point,
               goals: set[Point]) -> list[Point]:
    """Dijkstra's search, to the nearest of the goals."""
    frontier, closed = [(0, [start])], set()
    while frontier:
        cost, route = heapq.heappop(frontier)
        x, y = route[-1]
        if (x, y) in goals:
            return route
        if (x, y) not in closed:
            closed.add((x, y))
            print(f"show step {x},{y} costs {cost} to reach")
            for at in floor & {(x + dx, y + dy) for dx, dy in STEPS.values()}:
                heapq.heappush(frontier, (cost + 1 + danger.get(at, 0), route + [at]))
    return [start]


for line in sys.stdin:
    seen = json.loads(line)
    if "result" in seen:
        break
    floor = {(x, y) for y, row in enumerate(seen["map"]) for x, tile in enumerate(row)
             if tile not in "#=*"}
    danger: dict[Point, int] = {}
    for guard in seen["guards"]:
        danger |= find_danger(floor, guard["at"], guard["facing"])
    floor -= {tuple(guard["at"]) for guard in seen["guards"]}
    x, y = seen["thief"]
    is_chased = any(guard["doing"] in ("chase", "attack") for guard in seen["guards"])
    aim = "loot" if seen["loot"] else "exit"
    goals = {(u, v) for u, v in seen["loot"] or seen["exits"]}
    if (x, y) in danger and not is_chased:
        aim, goals = "nearest cover", floor - danger.keys()
    route = find_route(floor, danger, (x, y), goals)
    print("show field", *(f"{u},{v}={cost}" for (u, v), cost in danger.items()))
    print("show path", *(f"{u},{v}" for u, v in route))
    if len(route) == 1 or (route[1] in danger and (x, y) not in danger and not is_chased):
        print("show why the way is watched")
        print("wait", flush=True)
    else:
        print(f"show why {len(route) - 1} steps to the {aim}")
        ways = {(x + dx, y + dy): way for way, (dx, dy) in STEPS.items()}
        print(ways[route[1]], flush=True)
