"""Races hapax against Simon Tatham's Bridges at making boards that his program finds hard.

It calls a board hard when its full solver finishes it and its medium solver does not. The program
runs the first for us. It has no flag for the second, so `medium_solves` restates those rules, and
every race first shows that they sort the program's own medium and hard boards without a mistake.
"""

import subprocess
import tempfile
from itertools import combinations
from pathlib import Path

from measure import hapax, require, run

SGT_BRIDGES = "/usr/games/sgt-bridges"
MEDIUM, HARD = "d1", "d2"
# Side, islands and boards of each race.
RACES = [(7, 12, 5000), (15, 35, 1000)]

Square = tuple[int, int]
Line = tuple[Square, Square]


def islands_of(game_id: str) -> dict[Square, int]:
    settings, squares = game_id.split(":")
    width = int(settings.split("x")[0])
    islands, place = {}, 0
    for symbol in squares:
        if symbol.isdigit():
            islands[divmod(place, width)] = int(symbol)
        place += 1 if symbol.isdigit() else ord(symbol) - ord("a") + 1
    return islands


def lines_of(islands: dict[Square, int]) -> list[Line]:
    lines = []
    for start in islands:
        for axis in (0, 1):
            facing = [end for end in islands if end > start and end[axis] == start[axis]]
            if facing:
                lines.append((start, min(facing)))
    return lines


def cross(one: Line, other: Line) -> bool:
    return any(
        left[1] < top[1] < right[1] and top[0] < left[0] < bottom[0]
        for (left, right), (top, bottom) in [(one, other), (other, one)]
    )


def medium_solves(game_id: str) -> bool:
    """Whether counting at each island, blind to what its neighbours still need, is enough."""
    islands = islands_of(game_id)
    lines = lines_of(islands)
    crossings = [pair for pair in combinations(lines, 2) if cross(*pair)]
    lines_at = {island: [line for line in lines if island in line] for island in islands}
    low = dict.fromkeys(lines, 0)
    high = {line: min(2, islands[line[0]], islands[line[1]]) for line in lines}
    before = None
    while before != (low, high):
        before = (dict(low), dict(high))
        for island, own in lines_at.items():
            need = islands[island] - sum(low[line] for line in own)
            room = {line: min(need, high[line] - low[line]) for line in own}
            for line in own:
                low[line] += max(0, need - (sum(room.values()) - room[line]))
                if need == 0:
                    high[line] = low[line]
        for one, other in crossings:
            if low[one] or low[other]:
                high[other if low[one] else one] = 0
    return low == high


def full_solver_finishes(game_ids: str) -> bool:
    """The program saves each board with its solution, and fails at one that it cannot solve."""
    with tempfile.TemporaryDirectory() as folder:
        command = [SGT_BRIDGES, "--save", f"{folder}/board", "--with-solutions"]
        ended = subprocess.run(command, input=game_ids, text=True, check=False)
        saved = len(list(Path(folder).iterdir()))
    return ended.returncode == 0 and saved == len(game_ids.split())


def generate(side: int, difficulty: str, count: int) -> list[str]:
    return [SGT_BRIDGES, "--generate", str(count), f"{side}x{side}i30e10m2{difficulty}"]


def race(side: int, islands: int, count: int) -> tuple[float, float]:
    """CPU seconds for one hard board: his, then ours. Both sides' boards are checked."""
    theirs = run(generate(side, HARD, count))
    recipe = f"bridges --level hard --size {side}x{side} --islands {islands} --seed race"
    ours = hapax(f"make {recipe} --count {count} --jobs 1 --json")

    for boards in (theirs.out, ours.out):
        verdicts = hapax("check - --json", boards).lines()
        require([verdict["answers"] for verdict in verdicts] == [1] * count, "a board is unsound")
    medium_boards = run(generate(side, MEDIUM, 200)).out.split()
    require(all(map(medium_solves, medium_boards)), "the medium rules here are weaker than his")
    require(not any(map(medium_solves, theirs.out.split())), "the medium rules here are stronger")

    game_ids = hapax("convert - --to tatham", ours.out).out
    require(full_solver_finishes(game_ids), "his solver cannot finish one of our boards")
    for game_id in game_ids.split():
        require(len(islands_of(game_id)) == islands, f"{game_id} does not have {islands} islands")
        require(not medium_solves(game_id), f"{game_id} is not hard")
    return theirs.cpu_seconds / count, ours.cpu_seconds / count
