#!/usr/bin/env python3
"""Lemmings: digs through the floor above the exit. The other seven skills are yours to add."""
import json
import sys

for line in sys.stdin:
    seen = json.loads(line)
    if "result" in seen:
        break
    rows: list[str] = seen["map"]
    x, exit_y = next((row.index("E"), y) for y, row in enumerate(rows) if "E" in row)
    floors = [y for y in range(exit_y) if rows[y][x] == "." and rows[y + 1][x] == "%"]
    if floors:
        print("show path", *(f"{x},{y}" for y in range(floors[0], exit_y + 1)))
    print(f"show note {seen['saved']} of {seen['save']} are saved.")
    if floors and seen["stock"]["dig"] > 0 and not seen["jobs"] and "refused" not in seen:
        print(f"show why the exit is {exit_y - floors[0]} rows below")
        print(f"dig {x},{floors[0]} east", flush=True)
    else:
        print("show why there is nothing more that it knows how to do")
        print("wait", flush=True)
