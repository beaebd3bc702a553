#!/usr/bin/env python3
"""Defense: lines the creeps' route with guns. Building a maze is yours to add."""
import json
import sys

Point = tuple[int, int]
GUNS = ["cannon", "arrow", "sniper", "arrow", "cannon", "flak", "frost"]  # bought in turn
MOST_TOWERS = 14  # after these, upgrades
REACH = 2.5


def find_route(tiles: dict[Point, str]) -> list[Point]:
    """A shortest way from a spawn to a goal, by breadth-first search."""
    routes = [[at] for at, tile in tiles.items() if tile == "S"]
    reached = set()
    for route in routes:
        x, y = route[-1]
        if tiles[x, y] in "E123456789":
            return route
        for at in (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y):
            if at in tiles and at not in reached:
                reached.add(at)
                routes.append(route + [at])
    return []


for line in sys.stdin:
    seen = json.loads(line)
    if "result" in seen:
        break
    towers = {tuple(tower["at"]): tower for tower in seen["towers"]}
    tiles = {(x, y): tile for y, row in enumerate(seen["map"]) for x, tile in enumerate(row)
             if tile != "#" and (x, y) not in towers}
    route = find_route(tiles)
    cover = {(x, y): sum((x - u) ** 2 + (y - v) ** 2 <= REACH**2 for u, v in route)
             for (x, y), tile in tiles.items() if tile == "." and (x, y) not in route}
    print("show path", *(f"{x},{y}" for x, y in route))
    print("show field", *(f"{x},{y}={count}" for (x, y), count in cover.items() if count))

    offers = [(tower["upgrade"], "upgrade %d,%d" % at, "it is the cheapest upgrade")
              for at, tower in towers.items() if tower.get("upgrade")]
    guns = [gun for gun in GUNS if gun in seen["prices"]]
    if cover and guns and (len(towers) < MOST_TOWERS or not offers):
        gun, (x, y) = guns[len(towers) % len(guns)], max(cover, key=cover.__getitem__)
        why = f"it covers {cover[x, y]} tiles of the route"
        offers = [(seen["prices"][gun], f"build {gun} {x},{y}", why)]
    price, command, why = min(offers, default=(0, "wait 10", "there is nothing to buy"))
    if price > seen["gold"] or "refused" in seen:
        command, why = "wait 10", f"saving {price} gold to {command}"
    print("show why", why)
    print(command, flush=True)
