#!/usr/bin/env python3
"""Duel: takes the step that leaves it nearer than its rival to the most tiles."""
import json
import sys

Point = tuple[int, int]
STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


def beside(tiles: set[Point]) -> set[Point]:
    return {(x + dx, y + dy) for x, y in tiles for dx, dy in STEPS.values()}


def find_territory(free: set[Point], step: Point, rival: Point) -> dict[Point, int]:
    """The tiles that it would reach first, with how soon. Both floods spread at once."""
    ours, theirs, ticks = {step}, beside({rival}) & free, 1
    territory: dict[Point, int] = {}
    while ours := ours - theirs:
        territory |= dict.fromkeys(ours, ticks)
        free = free - ours - theirs
        ours, theirs, ticks = beside(ours) & free, beside(theirs) & free, ticks + 1
    return territory


for line in sys.stdin:
    seen = json.loads(line)
    if "result" in seen:
        break
    free = {(x, y) for y, row in enumerate(seen["map"]) for x, tile in enumerate(row)
            if tile != "#"}
    free -= {(x, y) for x, y in seen["you"] + seen["rival"]}
    (x, y), (rival_x, rival_y) = seen["you"][0], seen["rival"][0]
    choices = {}
    for way, (dx, dy) in STEPS.items():
        if (x + dx, y + dy) in free:
            choices[way] = find_territory(free, (x + dx, y + dy), (rival_x, rival_y))
            print(f"show step {x + dx},{y + dy} {way} would keep {len(choices[way])} tiles")
            print(f"show note {way}: {len(choices[way])} tiles")
    way = max(choices, key=lambda way: len(choices[way]), default="wait")
    kept = choices.get(way, {})
    print("show field", *(f"{x},{y}={-ticks}" for (x, y), ticks in kept.items()))
    print("show why", f"it would reach {len(kept)} tiles first" if choices else "it is shut in")
    print(way, flush=True)
