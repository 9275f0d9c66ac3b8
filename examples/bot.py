"""A Smart Snake bot: it heads for food, unless that leaves it too little room.

    smart-snake --bot "python3 bot.py"
    smart-snake bench 10x10 --bot "python3 bot.py"
"""
import json
import random
import sys

WAYS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}


def neighbours(game, cell):
    """Each way out of a cell, and the floor that it leads to."""
    width, height = len(game["rows"][0]), len(game["rows"])
    for way, (dx, dy) in WAYS.items():
        x, y = cell[0] + dx, cell[1] + dy
        if game["wrap"]:
            x, y = x % width, y % height
        x, y = game["exits"].get((cell, way), (x, y))
        is_on_map = 0 <= x < width and 0 <= y < height
        if is_on_map and game["rows"][y][x] in " G" and (x, y) not in game["gates"]:
            yield way, (x, y)


def explore(game, first, free_at):
    """The steps to each cell that can be reached after a first step to `first`."""
    steps, queue = {first: 1}, [first]
    for cell in queue:
        for _, beside in neighbours(game, cell):
            if beside not in steps and free_at.get(beside, 0) <= steps[cell]:
                steps[beside] = steps[cell] + 1
                queue.append(beside)
    return steps


def choose(game, snakes, foods):
    me = snakes[game["you"]]
    # The step on which each body cell is left: 1 for a tail.
    free_at = {cell: len(snake) - i for snake in snakes for i, cell in enumerate(snake)}
    heads = [snake[0] for snake in snakes if snake is not me and len(snake) >= len(me)]
    risky = {cell for head in heads for _, cell in neighbours(game, head)}

    def worth(move):
        steps = explore(game, move[1], free_at)
        # A snake that can reach its own trail can follow it for ever.
        has_way_out = any(cell in steps for cell in me)
        nearest = min((steps[food] for food in foods if food in steps), default=10**6)
        return has_way_out, move[1] not in risky, -nearest if has_way_out else len(steps)

    moves = [(way, cell) for way, cell in neighbours(game, me[0])
             if free_at.get(cell, 0) <= 1 and cell not in me[1:2]]
    random.shuffle(moves)  # Chance settles ties, or the snake could circle for ever.
    return max(moves, key=worth)[0] if moves else "U"


random.seed(1)
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        game = message
        game["exits"] = {(tuple(cell), way): to for cell, way, to in game["links"]}
    elif message["type"] == "step":
        snakes = [[tuple(cell) for cell in snake] for snake in message["snakes"]]
        foods = [tuple(cell) for cell in message["foods"] + message["keys"]]
        game["gates"] = {tuple(cell) for cell in message["gates"]}
        print(choose(game, snakes, foods), flush=True)
