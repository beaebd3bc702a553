#!/usr/bin/env python3
"""Snake: follows a circuit of the whole field, and cuts across it while there is room.

The circuit needs an open field with an even number of rows. Walls are yours to deal with.
"""
import json
import sys

Point = tuple[int, int]
STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


def lay_circuit(rows: list[str]) -> list[Point]:
    """To and fro along the rows, and home up the first column."""
    floor = [[(x, y) for x, tile in enumerate(row) if tile != "#"] for y, row in enumerate(rows)]
    floor = [row for row in floor if row]
    sweeps = [row[:0:-1] if index % 2 else row[1:] for index, row in enumerate(floor)]
    return [tile for sweep in sweeps for tile in sweep] + [row[0] for row in reversed(floor)]


place: dict[Point, int] = {}
for line in sys.stdin:
    seen = json.loads(line)
    if "result" in seen:
        break
    if not place:
        circuit = lay_circuit(seen["map"])
        place = {tile: index for index, tile in enumerate(circuit)}
    body = [(x, y) for x, y in seen["body"]]
    (x, y), size = body[0], len(circuit)

    def ahead(tile: Point) -> int:
        """How far round the circuit from the head."""
        return (place[tile] - place[body[0]] - 1) % size + 1

    to_food = ahead((seen["food"][0], seen["food"][1]))
    # A cut must pass neither the food nor the tail, which needs some slack to grow.
    reach = max(1, min(to_food, ahead(body[-1]) - 4)) if seen["length"] < size // 2 else 1
    blocked = body[: max(2, len(body) - 1)]  # the tail will have moved on
    free = {way: ahead((x + dx, y + dy)) for way, (dx, dy) in STEPS.items()
            if (x + dx, y + dy) in place and (x + dx, y + dy) not in blocked}
    way = min(free, key=lambda way: (free[way] > reach, abs(reach - free[way])), default="wait")
    leap = free.get(way, 1)
    onward = [circuit[(place[x, y] + step) % size] for step in range(leap, to_food + 1)]
    print("show path", *(f"{x},{y}" for x, y in [body[0]] + onward))
    print(f"show note The food is {to_food} tiles further round.")
    print("show why", f"this cuts {leap - 1} tiles off" if leap > 1 else "on round the circuit")
    print(way, flush=True)
