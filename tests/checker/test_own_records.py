"""A record of the user's own gets what one of ours gets."""

from dataclasses import replace
from math import inf
from pathlib import Path

import pytest
from checker_samples import (
    RELEARNING,
    SOLVER,
    cause_of,
    check_briefly,
    edited,
    verdict_at_full_size,
    verdict_of,
)
from checker_samples import check_quickly as check
from small_problems import small

from pathlib_core.__main__ import main
from pathlib_core.checker import CheckError
from pathlib_core.problems import PROBLEMS, Edges, Problem, Rules
from pathlib_core.problems.totals import adjacency_list, cells_holding, moves_from
from pathlib_core.states import search

pytestmark = pytest.mark.slow

PROGRAMS = Path(__file__).parents[2] / "benchmarks" / "programs"
ROADS = Problem(
    title="Roads",
    edges=Edges(n=range(2, 41), m=range(1, 81), costs=range(100), repeats=True),
    lines="n m start goal / edges",
    no_route=-1,
    samples=[("3 3 1 3\n1 3 9\n1 2 4\n2 3 4", "8")],
)
DRIVE = """\
from heapq import heappop, heappush
n, m, start, goal = map(int, input().split())
roads = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b, toll = map(int, input().split())
    roads[a].append((b, toll))
best, heap, done = {start: 0}, [(0, start)], set()
while heap:
    _, here = heappop(heap)
    if here in done: continue
    done.add(here)
    for there, toll in roads[here]:
        if best[here] + toll < best.get(there, 10**9):
            best[there] = best[here] + toll
            heappush(heap, (best[there], there))
print(best.get(goal, -1))
"""
MAZE = Problem(
    title="A maze", sides=range(2, 13), square=False, values="#.", once="SG", function="solution"
)
WALK = """\
def solution(maze):
    cells = {(r, c): mark for r, row in enumerate(maze) for c, mark in enumerate(row)}
    queue = [(cell, 0) for cell in cells if cells[cell] == "S"]
    for (r, c), moves in queue:
        for cell in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            mark = cells.pop(cell, "#")
            if mark == "G":
                return moves + 1
            if mark == ".":
                queue.append((cell, moves + 1))
    raise ValueError("the statement promises a route")
"""


@pytest.mark.parametrize(
    ("edits", "most_edges", "cause", "detail"),
    [
        (
            {"roads[a].append((b, toll))": "roads[a] = [*{**dict(roads[a]), b: toll}.items()]"},
            2,
            "known mistake",
            "the last",
        ),
        ({"    roads[a].a": "    if toll: roads[a].a"}, 1, "known mistake", "cost 0"),
        ({"10**9": "2000"}, 22, "large answers", "infinity"),
    ],
)
def test_a_fault_on_a_graph_is_shrunk_and_gets_its_clue(edits, most_edges, cause, detail):
    report = check(ROADS, edited(edits, DRIVE), against=DRIVE)
    [given] = ROADS.cases_in(report.input)
    assert (report.verdict, cause_of(report)) == ("wrong", cause) and detail in report.cause
    assert given.m <= most_edges


@pytest.mark.parametrize(
    ("edits", "most_edges", "line"),
    [
        ({"best[here] + toll < best.get(there, 10**9)": "there not in best"}, 2, 13),
        ({"(best[there], there)": "(toll, there)"}, 6, 15),
        ({"goal, -1": "goal, 10**9"}, 1, 16),
    ],
)
def test_a_fault_on_a_graph_is_shrunk_and_gets_its_line(edits, most_edges, line):
    report = check(ROADS, edited(edits, DRIVE), against=DRIVE)
    [given] = ROADS.cases_in(report.input)
    assert (report.verdict, report.line) == ("wrong", line) and given.m <= most_edges


def test_two_way_edges_that_are_stored_one_way_get_their_line_and_a_true_picture():
    problem = replace(ROADS, edges=replace(ROADS.edges, directed=False))
    both = edited({"(b, toll))\n": "(b, toll))\n    roads[b].append((a, toll))\n"}, DRIVE)
    report = check(problem, DRIVE, against=both)
    assert report.line == 6 and report.lesson == "11_graphs"
    assert "A cheapest route from" in report.shown.sketch.title


def test_another_question_about_a_graph_gets_no_true_totals_in_its_picture():
    doubled = edited({"= best[here] + toll\n": "= best[here] + toll + 1\n"}, DRIVE)
    report = check_briefly(replace(ROADS, samples=()), DRIVE, against=doubled)
    assert report.shown.sketch.title.startswith("The input") and not report.shown.sketch.route


def test_no_check_for_stale_entries_is_slow():
    limits = Edges(n=range(2, 101), m=range(1, 8001), costs=range(10_000), repeats=True)
    problem = replace(ROADS, edges=limits, seconds=0.3)
    report = check_briefly(
        problem, edited({"    if here in done: continue\n": ""}, DRIVE), against=DRIVE
    )
    assert report.verdict == "slow" and "stale" in report.cause


def test_relearning_is_slow_where_costs_become_zero_or_one():
    limits = Edges(n=range(2, 10_001), m=range(1, 20_001), costs=range(100), directed=False)
    problem = replace(ROADS, edges=limits, samples=(), seconds=0.3)
    both_ways = "(b, int(toll > 50)))\n    roads[b].append((a, int(toll > 50)))"
    right = edited({"(b, toll))": both_ways}, DRIVE)
    relearning = {
        "from heapq import heappop, heappush": "from collections import deque\n"
        "heappop, heappush = deque.popleft, deque.append",
        "[(0, start)]": "deque([(0, start)])",
        "    if here in done: continue\n": "",
    }
    assert verdict_at_full_size(problem, edited(relearning, right), against=right) == "slow"


def test_a_pass_says_if_the_record_allows_more_than_we_make():
    huge = replace(ROADS, edges=replace(ROADS.edges, m=range(1, 10**6)))
    wide = Problem(title="Wide", sides=range(2, 5001))
    assert "500,000 edges" in huge.shape.assumptions()[0]
    assert "1,000,000 cells" in wide.shape.assumptions()[0]
    assert (
        not ROADS.shape.assumptions() and not replace(wide, sides=range(2, 9)).shape.assumptions()
    )


def test_the_walls_of_a_maze_are_found_so_that_the_promised_route_exists():
    report = check_briefly(MAZE, WALK, against=WALK)
    assert report.verdict == "pass" and "We took # for a wall" in report.summary
    report = check(MAZE, WALK.replace(", (r, c - 1):", ":"), against=WALK)
    assert sum(map(report.input.count, "#.SG")) == 4
    assert report.shown.sketch.wall == "#" and "maze = [" in str(report)


def test_a_mark_that_looks_for_a_way_out_is_not_left_on_the_border():
    def moves_to_leave(given):
        moves = moves_from(given.grid, cells_holding(given.grid, "J"), ["#"])
        return 1 + min(*moves[0], *moves[-1], *(min(row[0], row[-1]) for row in moves))

    escape = Problem(
        title="Out", sides=range(1, 41), values=".#", once="J", no_route=-1, solution=moves_to_leave
    )
    open_grid, longest, *_ = (moves_to_leave(each.make()) for each in escape.shape.large(0))
    assert 20 <= open_grid < 30 and 40 * 40 / 2 < longest < inf


def test_a_large_graph_comes_with_its_other_number_high_and_low():
    tolls = replace(ROADS, lines="n m k start goal / edges", numbers={"k": range(999)}, samples=())
    assert {each.make().k for each in tolls.shape.large(0)} == {1, 998}


def test_a_plain_grid_of_costs_is_recognised_and_gets_its_line():
    problem = Problem(title="Mine", sides=range(2, 9), separator=" ")
    right = (
        SOLVER + "print(cheapest([list(map(int, input().split())) for _ in range(int(input()))]))"
    )
    report = check(
        problem, edited({"cost + grid[y][x]\n": "cost + grid[r][c]\n"}, right), against=right
    )
    assert (report.verdict, report.line) == ("wrong", 11)


def test_a_homework_with_its_own_rules_rejects_relearning_bfs():
    rules = Rules(cost=lambda g, a, b: (g[a[0]][a[1]] - g[b[0]][b[1]]) ** 2, cells="height")
    problem = Problem(title="Smooth", sides=range(2, 61), values=range(50), rules=rules)
    smooth = {
        "cost + grid[y][x]": "cost + (grid[y][x] - grid[r][c]) ** 2",
        "[0][0] = grid[0][0]": "[0][0] = 0",
    }
    reads = "print(cheapest([list(map(int, input().split())) for _ in range(int(input()))]))"
    relearning = edited(smooth, edited(RELEARNING, SOLVER)) + reads
    assert verdict_at_full_size(problem, relearning) == "slow"


@pytest.mark.parametrize(
    ("changes", "trusted", "message"),
    [
        ({}, None, "--against"),
        (
            {},
            DRIVE.replace("goal, -1)", "goal, -1) + 1"),
            "your trusted program disagrees with sample 1",
        ),
        ({"solution": lambda given: 1 / 0}, None, "solution raised ZeroDivisionError"),
        ({"legal": lambda given: given.n > 99, "samples": ()}, DRIVE, "no legal input"),
        ({"accepts": lambda given, expected, got: got.nope}, DRIVE, "raises AttributeError"),
        ({"accepts": lambda given, expected, got: False}, DRIVE, "accepts refuses"),
        (
            {
                "accepts": lambda _, due, got: int(got) <= int(due),
                "samples": [("2 1 1 2\n1 2 4", "5")],
            },
            DRIVE,
            "disagrees with sample 1",
        ),
    ],
)
def test_a_fault_on_the_problems_side_gives_no_verdict(changes, trusted, message):
    with pytest.raises(CheckError, match=message):
        check(replace(ROADS, **changes), DRIVE, against=trusted)


@pytest.mark.parametrize("name", ["boj11779", "lc1514", "lc1976", "lc542", "lc864", "pg12978"])
def test_a_plain_program_passes(name):
    problem = small(name, side=12, nodes=40)  # the full size is for the benchmarks
    assert verdict_of(problem, PROGRAMS / name / "plain.py", spare_effort=0) == "pass"


def test_inputs_and_answers_are_exported_and_nothing_of_the_users_is_replaced(tmp_path, capsys):
    assert main(["check", "lc994", "--export", str(tmp_path)]) == 0
    problem, inputs = PROBLEMS["lc994"], list(tmp_path.glob("*.in"))
    assert sorted(int(file.stem) for file in inputs) == list(range(1, len(inputs) + 1))
    assert len(inputs) > 40
    for file in inputs:
        answer = problem.output_for(problem.cases_in(file.read_text()))
        assert file.with_suffix(".out").read_text() == answer
    assert main(["check", "lc994", "--export", str(tmp_path), "--seed", "1"]) == 0
    (tmp_path / "1.out").write_text("mine")
    assert main(["check", "lc994", "--export", str(tmp_path)]) == 2
    assert (tmp_path / "1.out").read_text() == "mine" and "1.out" in capsys.readouterr().err


def test_a_solution_may_raise_where_there_is_no_route():
    def solution(given):
        roads = adjacency_list(given)
        return search({given.start: 0}, roads.get, lambda node: node == given.goal).cost

    assert check_briefly(replace(ROADS, solution=solution), DRIVE).verdict == "pass"
