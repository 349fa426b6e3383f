"""A largest matching in a graph, by Edmonds' blossom algorithm: cubic at worst."""

from collections import deque
from collections.abc import Mapping, Sequence, Set

# Each matched vertex with its mate, in both directions.
Matching = dict[int, int]


def largest_matching(
    vertices: Sequence[int], neighbours: Mapping[int, Set[int]], start: Matching
) -> Matching:
    """Among these vertices. It is grown from ``start``, so a small change costs little."""
    within = set(vertices)
    mates = {one: other for one, other in start.items() if one in within and other in within}
    for root in vertices:
        if root not in mates:
            _Search(within, neighbours, mates).augment(root)
    return mates


class _Search:
    """A tree of alternating paths from one unmatched vertex."""

    def __init__(self, vertices: Set[int], neighbours: Mapping[int, Set[int]], mates: Matching):
        self._vertices = vertices
        self._neighbours = neighbours
        self._mates = mates
        self._parent: dict[int, int] = {}
        # An odd cycle, or blossom, is treated as one vertex: its base.
        self._base = {vertex: vertex for vertex in vertices}
        # The vertices at an even distance from the root, from which the tree grows.
        self._outer: set[int] = set()
        self._queue: deque[int] = deque()

    def augment(self, root: int) -> None:
        """Match the root too, if a path leads to another unmatched vertex."""
        self._reach(root)
        while self._queue:
            vertex = self._queue.popleft()
            for other in self._neighbours[vertex] & self._vertices:
                if self._base[vertex] == self._base[other]:
                    continue
                if other in self._outer:
                    self._contract(vertex, other)
                elif other not in self._parent:
                    self._parent[other] = vertex
                    if other not in self._mates:
                        self._flip(other)
                        return
                    self._reach(self._mates[other])

    def _reach(self, vertex: int) -> None:
        if vertex not in self._outer:
            self._outer.add(vertex)
            self._queue.append(vertex)

    def _flip(self, end: int | None) -> None:
        while end is not None:
            parent = self._parent[end]
            freed = self._mates.get(parent)
            self._mates[end], self._mates[parent] = parent, end
            end = freed

    def _bases_to_root(self, vertex: int) -> list[int]:
        path = [self._base[vertex]]
        while path[-1] in self._mates:
            path.append(self._base[self._parent[self._mates[path[-1]]]])
        return path

    def _contract(self, one: int, other: int) -> None:
        above = set(self._bases_to_root(one))
        base = next(each for each in self._bases_to_root(other) if each in above)
        blossom: set[int] = set()
        for vertex, across in ((one, other), (other, one)):
            here, child = vertex, across
            while self._base[here] != base:
                mate = self._mates[here]
                blossom |= {self._base[here], self._base[mate]}
                self._parent[here] = child
                here, child = self._parent[mate], mate
        for vertex in self._vertices:
            if self._base[vertex] in blossom:
                self._base[vertex] = base
                self._reach(vertex)
