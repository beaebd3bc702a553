#!/usr/bin/env python3
"""Stealth: goes round the guards who stand, and waits for those who walk to go by."""
import heapq
import json
import math
import sys

Point = tuple[int, int]
STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
SIGHT, LIT_SIGHT = 6, 8
DETOUR = 50  # steps that it would go out of its way, to keep off one watched tile


def find_cone(floor: set[Point], guard: Point, facing: str, reach: int) -> set[Point]:
    """A guess at what he sees, with the tiles at his elbows."""
    ahead_x = sum(dx for way, (dx, _) in STEPS.items() if way in facing)
    ahead_y = sum(dy for way, (_, dy) in STEPS.items() if way in facing)
    cone = set()
    for x, y in floor:
        dx, dy = x - guard[0], y - guard[1]
        distance = round(math.hypot(dx, dy))
        ahead, aside = dx * ahead_x + dy * ahead_y, abs(dx * ahead_y - dy * ahead_x)
        between = ((x - round(dx * step / distance), y - round(dy * step / distance))
                   for step in range(distance))
        is_near = distance <= (reach if ahead >= aside else 1)
        if ahead >= 0 and is_near and floor.issuperset(between):
            cone.add((x, y))
    return cone


def find_route(floor: set[Point], watched: set[Point], start: Point,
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
                heapq.heappush(frontier, (cost + (DETOUR if at in watched else 1), route + [at]))
    return [start]


for line in sys.stdin:
    seen = json.loads(line)
    if "result" in seen:
        break
    floor = {(x, y) for y, row in enumerate(seen["map"]) for x, tile in enumerate(row)
             if tile not in "#="}
    watched: set[Point] = set()
    patrolled: set[Point] = set()  # what a walker will soon see, if he keeps on
    for guard in seen["guards"]:
        if len(guard["round"]) > 1:
            patrolled |= find_cone(floor, guard["at"], guard["facing"], LIT_SIGHT)
        else:
            watched |= find_cone(floor, guard["at"], guard["facing"], SIGHT)
    patrolled |= floor & {(x + dx, y + dy) for x, y in patrolled for dx, dy in STEPS.values()}
    floor -= {tuple(guard["at"]) for guard in seen["guards"]}
    x, y = seen["thief"]
    is_chased = any(guard["doing"] in ("chase", "attack") for guard in seen["guards"])
    aim = "loot" if seen["loot"] else "exit"
    goals = {(u, v) for u, v in seen["loot"] or seen["exits"]}
    if (x, y) in patrolled and not is_chased:
        aim, goals = "nearest cover", floor - patrolled
    route = find_route(floor, watched, (x, y), goals)
    print("show field", *(f"{u},{v}={1 + ((u, v) in watched)}" for u, v in watched | patrolled))
    print("show path", *(f"{u},{v}" for u, v in route))
    if is_chased != seen["running"]:
        print("show why", "they are after me" if is_chased else "they have lost me")
        print("run" if is_chased else "sneak", flush=True)
    elif len(route) == 1 or (route[1] in patrolled and (x, y) not in patrolled and not is_chased):
        print("show why a guard is coming this way")
        print("wait", flush=True)
    else:
        print(f"show why {len(route) - 1} steps to the {aim}")
        ways = {(x + dx, y + dy): way for way, (dx, dy) in STEPS.items()}
        print(ways[route[1]], flush=True)
