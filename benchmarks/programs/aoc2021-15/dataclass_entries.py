import heapq
import sys
from dataclasses import dataclass, field
from typing import NamedTuple


class Point(NamedTuple):
    x: int
    y: int

    def around(self):
        return [Point(self.x + a, self.y + b) for a, b in ((1, 0), (0, 1), (-1, 0), (0, -1))]


@dataclass(order=True)
class State:
    risk: int
    where: Point = field(compare=False)


def part1(lines: list[str]) -> int:
    target = Point(len(lines[0]) - 1, len(lines) - 1)
    states = [State(0, Point(0, 0))]
    settled: dict[Point, int] = {}
    while target not in settled:
        state = heapq.heappop(states)
        if state.where in settled:
            continue
        settled[state.where] = state.risk
        for p in state.where.around():
            if 0 <= p.x <= target.x and 0 <= p.y <= target.y:
                heapq.heappush(states, State(state.risk + int(lines[p.y][p.x]), p))
    return settled[target]


if __name__ == "__main__":
    print(part1(sys.stdin.read().splitlines()))
