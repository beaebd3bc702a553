#!/usr/bin/env python3
"""Tic-tac-toe, on any board: takes the square that adds most to its lines and spoils most of
the other's. Looking ahead is yours to add."""
import json
import sys

Point = tuple[int, int]


def find_lines(width: int, height: int, k: int) -> list[list[Point]]:
    """Every k squares in a row."""
    return [[(x + dx * step, y + dy * step) for step in range(k)]
            for x in range(width) for y in range(height)
            for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1))
            if x + dx * (k - 1) < width and 0 <= y + dy * (k - 1) < height]


for text in sys.stdin:
    seen = json.loads(text)
    if "result" in seen:
        break
    rows, mine = seen["map"], seen["you"].upper()
    worth = {(x, y): 0 for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "."}
    for line in find_lines(len(rows[0]), len(rows), seen["k"]):
        marks = [rows[y][x] for x, y in line if rows[y][x] != "."]
        if len(set(marks)) < 2:  # somebody can still complete it
            for square in worth.keys() & line:
                worth[square] += 20 ** len(marks) * (5 if mine in marks else 1)
    print("show field", *(f"{x},{y}={value}" for (x, y), value in worth.items()))
    for (x, y), value in worth.items():
        print(f"show label {x},{y} {value}")
    x, y = max(worth, key=worth.__getitem__)
    print(f"show why its lines are worth the most, {worth[x, y]}")
    print(f"place {chr(ord('a') + x)}{y + 1}", flush=True)
