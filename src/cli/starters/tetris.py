"""A Tetris bot for BrickGame. To make it better, change cost()."""

import json
import sys


def cost(place):
    # A place is where the piece could land, and what that would leave:
    #   {"move": 5, "lines": 0, "holes": 1, "height": 4, "bumpiness": 6, ...}
    # This keeps the stack low, and never minds the holes that it leaves.
    return place["height"]


def choose(question):
    # The question also has "field", "piece", "queue" and "held".
    return min(question["moves"], key=cost)


# The game writes one line for each piece, and waits for one line back.
# For your own notes, use print(..., file=sys.stderr).
for line in sys.stdin:
    best = choose(json.loads(line))
    print(json.dumps({"move": best["move"]}), flush=True)
