"""A Snake bot for BrickGame. To make it better, change choose()."""

import json
import sys


def choose(question):
    # There are three moves, each like this one:
    #   {"move": "up", "x": 4, "y": 7, "safe": True, "distance": 3}
    # The question also has "you", "rivals", "apples", "walls" and "bombs".
    moves = question["moves"]
    safe = [move for move in moves if move["safe"]]
    # It heads for the nearest apple, even into a dead end.
    return min(safe or moves, key=lambda move: move["distance"])


# The game writes one line for each step, and waits for one line back.
# For your own notes, use print(..., file=sys.stderr).
for line in sys.stdin:
    best = choose(json.loads(line))
    print(json.dumps({"move": best["move"]}), flush=True)
