"""Many regions at once. A set of them is an integer whose bit `n` stands for region `n`."""

from collections.abc import Iterator, Mapping, Sequence

from occlib.engine.regions import Region, Value

MAX_STEPS = 150_000


class TooIntricateError(Exception):
    """A search has used up its `Budget`."""


class Budget:
    """The steps that some searches may take together. Exact answers can take exponentially many."""

    def __init__(self) -> None:
        self.steps = MAX_STEPS

    def spend(self, steps: int = 1) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise TooIntricateError


def members(bits: int) -> Iterator[int]:
    """Yield the numbers in a set, the lowest first."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


class Sieve:
    """Finds the regions that hold a case in one step for each variable, however many they are."""

    def __init__(self, regions: Sequence[Region], domains: Mapping[str, Sequence[Value]]) -> None:
        self.regions = regions
        self.everything = (1 << len(regions)) - 1
        alike: dict[str, dict[frozenset[Value], int]] = {name: {} for name in domains}
        for number, region in enumerate(regions):
            for name, allowed in region.items():
                alike[name][allowed] = alike[name].get(allowed, 0) | 1 << number
        self.columns: dict[str, dict[Value, int]] = {}
        """For each variable that is tested and each of its values, the regions that admit it."""
        for name, cells in alike.items():
            if cells:
                column = dict.fromkeys(domains[name], self.everything - sum(cells.values()))
                for allowed, bits in cells.items():
                    for value in allowed:
                        column[value] |= bits
                self.columns[name] = column
        self._pairs = list(self.columns.items())
        self._domains = {name: frozenset(column) for name, column in self.columns.items()}
        self._relations: dict[tuple[str, frozenset[Value]], tuple[int, int]] = {}

    def holding(self, values: Mapping[str, Value]) -> int:
        """Return the regions that hold a case."""
        bits = self.everything
        for name, column in self._pairs:
            bits &= column[values.get(name)]
            if not bits:
                break
        return bits

    def touching(self, region: Region) -> int:
        """Return the regions that share a case with `region`."""
        bits = self.everything
        for name, allowed in region.items():
            if name in self.columns:
                bits &= self._relate(name, allowed)[0]
        return bits

    def containing(self, region: Region) -> int:
        """Return the regions that hold all of `region`."""
        bits = self.everything
        for name in self.columns:
            bits &= ~self._relate(name, self._values(region, name))[1]
        return bits

    def outside(self, region: Region, among: int, budget: Budget) -> Iterator[Region]:
        """Yield the cases of `region` that none of the regions `among` holds, in disjoint parts."""
        parts = [(region, among & self.touching(region))]
        while parts:
            budget.spend()
            part, live = parts.pop()
            if not live:
                yield part
                continue
            for name, side in self._split(part, live):
                parts.append(({**part, name: side}, live & self._relate(name, side)[0]))

    def _split(self, part: Region, live: int) -> list[tuple[str, frozenset[Value]]]:
        """Return the pieces of `part` that are left to search, each as one narrowed variable.

        It splits by the regions that come nearest to holding all of it, which keeps searches small.
        """
        short = {}
        once = twice = thrice = 0  # The regions that fall short on at least so many variables.
        for name in self.columns:
            bits = short[name] = self._relate(name, self._values(part, name))[1] & live
            thrice |= twice & bits
            twice |= once & bits
            once |= bits
        if once != live:
            return []
        nearest = (live ^ twice) or (live ^ thrice) or live
        name = max(short, key=lambda name: (short[name] & nearest).bit_count())
        own, column, nearest = self._values(part, name), self.columns[name], nearest & short[name]
        if live != twice:
            # These lack nothing else, so whatever value one of them admits is covered.
            rest = frozenset(value for value in own if not column[value] & nearest)
            return [(name, rest)] if rest else []
        allowed = self.regions[next(members(nearest))][name]
        return [(name, own & allowed), (name, own - allowed)]

    def _values(self, region: Region, name: str) -> frozenset[Value]:
        return region.get(name) or self._domains[name]

    def _relate(self, name: str, values: frozenset[Value]) -> tuple[int, int]:
        """Return the regions that admit some of `values`, and those that do not admit all."""
        if (known := self._relations.get((name, values))) is None:
            some, every = 0, self.everything
            for value in values:
                some |= self.columns[name][value]
                every &= self.columns[name][value]
            known = self._relations[name, values] = some, self.everything ^ every
        return known
