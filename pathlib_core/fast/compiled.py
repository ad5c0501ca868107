"""The searches of plain.py for numba, with queues that live in arrays.

Which neighbour is open, and which of two offers is cheaper, are coin tosses that a processor
cannot predict. So the inner loops do arithmetic where plain.py says `if`.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy import uint64 as unsigned  # as an index, it skips numba's test for negative ones
from numpy.typing import NDArray

from . import plain
from .board import BUCKETS, DOWN, LEFT, RIGHT, UP, WALL, Board
from .plain import DIAGONAL, ROOT_2, STRAIGHT, Positions

Function = TypeVar("Function", bound=Callable[..., Any])
Integers = NDArray[Any]

BLOCK = 128  # slots in a block of a bucket
BINS, DEPTH = 1024, 32  # the bins in front of the heap, and the offers that each can hold
FEW = 32  # offers, below which the heap is quicker than a look through the bins
NO_OFFER = 2**63 - 2  # sorts after the bits of every float, with room for `_before` to add 1


def _compile(function: Function) -> Function:
    try:
        return cast(Function, numba.njit(function, cache=True, nogil=True))
    except RuntimeError:  # no folder can take the cache, so compile in each process
        return cast(Function, numba.njit(function, nogil=True))


walk_back = _compile(plain.walk_back)


def with_buckets(board: Board, width: int, start: int, goal: int) -> tuple[int, Positions]:
    blocks = _most_waiting(board) // BLOCK + BUCKETS + 2  # a bucket's top block is part empty
    pool = np.empty(blocks * BLOCK, np.int32 if board.size < 2**31 else np.int64)
    return _with_buckets(board, width, start, goal, pool), walk_back(board, width, start, goal)


def with_heap(board: Board, width: int, start: int, goal: int) -> tuple[float, Positions]:
    offers, cells = np.empty((2, _most_waiting(board) + 2), np.int64)
    scale = BINS / max(float(board.max()), 1e-300)  # so the bins span the dearest move
    total = _with_heap(board, width, start, goal, offers, cells, scale)
    return total, walk_back(board, width, start, goal)


def _most_waiting(board: Board) -> int:
    """The popped cells are connected, so n of them have at most 2n + 2 others beside them."""
    return 2 * (board.size + 1) // 3


@_compile
def _with_buckets(board: Board, width: int, start: int, goal: int, pool: Integers) -> int:
    """Each bucket is a stack of cells, kept in a chain of blocks from one pool."""
    top = np.zeros(BUCKETS, np.int64)  # the slot after each bucket's last cell; 0 if it has none
    below = np.arange(1, len(pool) // BLOCK + 1)  # the next block of a bucket, or the next spare
    found = np.empty(4 * BLOCK, np.int64)  # the open neighbours of one block's cells
    costs = np.empty(4 * BLOCK, np.int64)
    total = int(board[start])
    board[start] = WALL
    pool[0], top[total % BUCKETS], below[0] = start, 1, -1  # the start waits alone in block 0
    spare, waiting = 1, 1
    while board[goal] >= 0 and waiting:
        while not top[total % BUCKETS]:
            total += 1
        end, top[total % BUCKETS] = top[total % BUCKETS], 0
        while end:  # pop one block, then push what it found
            block, count = (end - 1) // BLOCK, 0
            for slot in range(end - 1, block * BLOCK - 1, -1):
                cell = pool[unsigned(slot)]
                for move, step in (UP, -width), (DOWN, width), (LEFT, -1), (RIGHT, 1):
                    cost = board[unsigned(cell + step)]
                    found[unsigned(count)], costs[unsigned(count)] = cell + step, cost
                    board[unsigned(cell + step)] = move if cost >= 0 else cost
                    count += cost >= 0  # if the neighbour is closed, the next overwrites it
            waiting += count - (end - block * BLOCK)
            end = (below[block] + 1) * BLOCK
            below[block], spare = spare, block
            for i in range(count):
                bucket = (total + costs[i]) % BUCKETS
                slot = top[bucket]
                if slot % BLOCK == 0:  # no room, so put a spare block on top
                    block, spare = spare, below[spare]
                    below[block], slot = slot // BLOCK - 1, block * BLOCK
                pool[unsigned(slot)], top[bucket] = found[i], slot + 1
    return total


@_compile
def _with_heap(
    board: Board, width: int, start: int, goal: int, offers: Integers, cells: Integers, scale: float
) -> float:
    """The heap is slots 1 to `size` of two arrays. Slot i is the parent of 2i and 2i + 1.

    Two things keep it small. An offer that is not yet due waits unsorted in bin `offer * scale`,
    if there is room. Of a cell's other offers the cheapest is held back: in a corridor, it is next.
    """
    bins, filled = np.empty((DEPTH, BINS, 2), np.int64), np.zeros(BINS, np.int64)
    total: float = abs(board[start])  # the bits of -0.0 would sort before those of 0.0
    board[start] = WALL
    cell, size, binned, due = start, 0, 0, 0  # the bins before `due` have gone into the heap
    while True:
        if not binned:
            due = int(min(total * scale, 2.0**52)) + 1  # the total may be inf
        held, held_cell = NO_OFFER, 0
        for move, step in (UP, -width), (DOWN, width), (LEFT, -1), (RIGHT, 1):
            near = cell + step
            cost = board[unsigned(near)]
            if cost < 0:
                continue
            board[unsigned(near)] = move
            offer, place = _bits(total + cost), (total + cost) * scale
            if size + binned > FEW and due <= place < due + BINS:
                at = unsigned(int(place) % BINS)
                if filled[at] < DEPTH:
                    depth = unsigned(filled[at])
                    bins[depth, at, 0], bins[depth, at, 1] = offer, near
                    filled[at] += 1
                    binned += 1
                    continue
            if _before(offer, near, held, held_cell):
                offer, near, held, held_cell = held, held_cell, offer, near
            if offer != NO_OFFER:
                size += 1
                _rise(offers, cells, size, offer, near)
        if board[goal] < 0 or (held == NO_OFFER and size + binned == 0):
            return total
        while binned and not _float(min(held, offers[1]) if size else held) * scale < due:
            at = unsigned(due % BINS)
            for i in range(filled[at]):
                size += 1
                _rise(offers, cells, size, bins[i, at, 0], bins[i, at, 1])
            binned, filled[at], due = binned - filled[at], 0, due + 1
        if held == NO_OFFER:
            held, held_cell = offers[size], cells[size]
            size -= 1
        offer, cell = held, held_cell
        if size and _before(offers[1], cells[1], held, held_cell):
            offer, cell = offers[1], cells[1]
            _rise(offers, cells, _sink(offers, cells, size), held, held_cell)
        total = _float(offer)


@_compile
def with_diagonals(board: Board, moves: Board, width: int, start: int, goal: int) -> None:
    """The heap and the bins are those of `_with_heap`, but this heap grows as it needs to."""
    offers, entries = np.empty(BINS, np.int64), np.empty(BINS, np.int64)
    bins, filled = np.empty((BINS, DEPTH, 2), np.int64), np.zeros(BINS, np.int64)
    scale = BINS / ROOT_2 / max(board.max(), 1e-300)
    straight = (-width, 0), (width, 0), (0, -1), (0, 1)
    steps = (*straight, (-width, -1), (-width, 1), (width, -1), (width, 1))
    offers[1], entries[1] = _bits(abs(board[start])), 8 * start
    size, binned, due = 1, 0, 0
    while size:
        total, cell, move = _float(offers[1]), entries[1] // 8, entries[1] % 8
        offer, entry, size = offers[size], entries[size], size - 1
        _rise(offers, entries, _sink(offers, entries, size), offer, entry)
        if size + 2 * DEPTH > len(offers):
            offers, entries = np.append(offers, offers), np.append(entries, entries)
        if not binned:
            due = int(min(total * scale, 2.0**52)) + 1
        if moves[unsigned(cell)] >= 0:
            board[unsigned(cell)], moves[unsigned(cell)] = total, UP - move
            if cell == goal:
                return
            for move, (down, across) in enumerate(steps):
                near, kind = cell + down + across, STRAIGHT if move < 4 else DIAGONAL
                if moves[unsigned(near)] <= kind:
                    continue
                if moves[unsigned(cell + down)] == WALL or moves[unsigned(cell + across)] == WALL:
                    continue
                moves[unsigned(near)] = kind
                new = total + (ROOT_2 if kind == DIAGONAL else 1.0) * board[unsigned(near)]
                if size + binned > FEW and due <= new * scale < due + BINS:
                    at = unsigned(int(new * scale) % BINS)
                    if filled[at] < DEPTH:
                        depth = unsigned(filled[at])
                        bins[at, depth, 0], bins[at, depth, 1] = _bits(new), 8 * near + move
                        filled[at] += 1
                        binned += 1
                        continue
                size += 1
                _rise(offers, entries, size, _bits(new), 8 * near + move)
        while binned and not (size and _float(offers[1]) * scale < due):
            at = unsigned(due % BINS)
            for i in range(filled[at]):
                if moves[unsigned(bins[at, i, 1] // 8)] >= 0:  # else its other offer has won
                    size += 1
                    _rise(offers, entries, size, bins[at, i, 0], bins[at, i, 1])
            binned, filled[at], due = binned - filled[at], 0, due + 1


@_compile
def _sink(offers: Integers, cells: Integers, size: int) -> int:
    """Empty slot 1, and move the hole to the bottom of the heap. Returns where it ends up."""
    hole, offers[size + 1] = 1, NO_OFFER  # in case the last slot has no sibling
    while 2 * hole <= size:
        left, right = unsigned(2 * hole), unsigned(2 * hole + 1)
        child = 2 * hole + _before(offers[right], cells[right], offers[left], cells[left])
        offers[unsigned(hole)] = offers[unsigned(child)]
        cells[unsigned(hole)] = cells[unsigned(child)]
        hole = child
    return hole


@_compile
def _rise(offers: Integers, cells: Integers, hole: int, offer: int, cell: int) -> None:
    """Move the hole up to where (offer, cell) belongs, and fill it."""
    while hole > 1:
        parent = unsigned(hole // 2)
        if not _before(offer, cell, offers[parent], cells[parent]):
            break
        offers[unsigned(hole)], cells[unsigned(hole)] = offers[parent], cells[parent]
        hole //= 2
    offers[unsigned(hole)], cells[unsigned(hole)] = offer, cell


@_compile
def _before(offer: int, cell: int, other_offer: int, other_cell: int) -> bool:
    """`(offer, cell) < (other_offer, other_cell)`, without a branch."""
    return offer < other_offer + (cell < other_cell)


@_compile
def _bits(offer: float) -> int:
    """The bits of a non-negative float sort as it does, and are quicker to compare."""
    return int(np.float64(offer).view(np.int64))


@_compile
def _float(bits: int) -> float:
    """The inverse of `_bits`. `NO_OFFER` gives NaN, for which `<` is always false."""
    return float(np.int64(bits).view(np.float64))
