"""Grids and paths as OR-Tools CP-SAT models, counted up to two answers by one worker."""

from itertools import pairwise
from typing import Any

from measure import Json
from ortools.sat.python import cp_model


def count_to_two(puzzle: Json) -> int:
    model = cp_model.CpModel()
    state = {"grid": state_grid, "path": state_path}[puzzle["kind"]]
    choices = state(model, puzzle)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    for found in range(2):
        if solver.solve(model) == cp_model.INFEASIBLE:
            return found
        model.add_bool_or([~choice for choice in choices if solver.value(choice)])
    return 2


def state_grid(model: Any, puzzle: Json) -> list[Any]:
    """One Boolean for each item and person. Gives those that make up an answer."""
    categories = {category["name"]: category["values"] for category in puzzle["categories"]}
    people = range(len(puzzle["categories"][0]["values"]))
    has = {}
    for name, values in categories.items():
        for value in values:
            has[f"{name}:{value}"] = [model.new_bool_var("") for _ in people]
            model.add_exactly_one(has[f"{name}:{value}"])
        for person in people:
            model.add_exactly_one(has[f"{name}:{value}"][person] for value in values)
    for person, anchor in zip(people, has, strict=False):
        model.add(has[anchor][person] == 1)

    def same(a: str, b: str) -> Any:
        flag = model.new_bool_var("")
        for x, y in zip(has[a], has[b], strict=True):
            model.add_bool_or([~x, ~y, flag])
            model.add_bool_or([~x, y, ~flag])
        return flag

    def differ(*items: str) -> None:
        for person in people:
            model.add_at_most_one(has[item][person] for item in items)

    def place(item: str, order: str) -> Any:
        return sum(n * same(item, f"{order}:{value}") for n, value in enumerate(categories[order]))

    for clue in puzzle["clues"]:
        a, b, order = clue.get("a"), clue.get("b"), clue.get("in")
        match clue["type"]:
            case "is":
                model.add(same(a, b) == 1)
            case "is_not":
                differ(a, b)
            case "either":
                model.add_exactly_one(same(a, option) for option in clue["options"])
            case "neither":
                for option in clue["options"]:
                    differ(a, option)
            case "before":
                model.add(place(a, order) < place(b, order))
            case "offset":
                model.add(place(a, order) == place(b, order) + clue["steps"])
            case "next_to" | "apart":
                gaps = cp_model.Domain.from_values([-clue.get("steps", 1), clue.get("steps", 1)])
                model.add_linear_expression_in_domain(place(a, order) - place(b, order), gaps)
            case "between":
                rising = model.new_bool_var("")
                row = [place(item, order) for item in (clue["ends"][0], a, clue["ends"][1])]
                for first, second in pairwise(row):
                    model.add(first < second).only_enforce_if(rising)
                    model.add(first > second).only_enforce_if(~rising)
            case "pairs":
                differ(*clue["left"])
                differ(*clue["right"])
                for left in clue["left"]:
                    model.add_bool_or([same(left, right) for right in clue["right"]])
            case _:
                differ(*clue["items"])
    return [choice for choices in has.values() for choice in choices]


def state_path(model: Any, puzzle: Json) -> list[Any]:
    """A circuit through the open squares, closed from the end to the start. Gives its moves."""
    marks = {(r, c): mark for r, row in enumerate(puzzle["rows"]) for c, mark in enumerate(row)}
    node = {square: n for n, square in enumerate(s for s in marks if marks[s] != "#")}
    start, end = (next(node[s] for s in node if marks[s] == mark) for mark in "SE")
    walls = {frozenset([(r, c), (s, d)]) for r, c, s, d in puzzle.get("walls", [])}
    moves = [
        (node[r, c], node[to], model.new_bool_var(""))
        for r, c in node
        for to in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
        if to in node and frozenset([(r, c), to]) not in walls
        if node[r, c] != end and node[to] != start
    ]
    # The circuit would leave out a square that no move touches.
    lone = set(node.values()) - {end for move in moves for end in move[:2]}
    model.add_circuit([*moves, (end, start, True), *((n, n, False) for n in lone)])
    if waypoints := puzzle.get("waypoints"):
        turn = [model.new_int_var(0, len(node) - 1, "") for _ in node]
        model.add(turn[start] == 0)
        for here, there, taken in moves:
            model.add(turn[there] == turn[here] + 1).only_enforce_if(taken)
        for first, second in pairwise(node[r, c] for r, c in waypoints):
            model.add(turn[first] < turn[second])
    return [taken for _, _, taken in moves]
