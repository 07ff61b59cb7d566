"""Running the rules once for several cases that differ only in one number.

The odds try each amount that the player's next chip might add. The Rival mostly acts alike in all of them,
so a run follows one case, and notes which others every comparison on the way has agreed with.
"""

import operator
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

T = TypeVar("T")


class Cases:
    def __init__(self, number: int) -> None:
        self.number = number
        self.follow(0)

    def follow(self, case: int) -> None:
        """Begin a run. `alike` holds the cases for which it has been right so far."""
        self.followed, self.alike = case, list(range(self.number))

    def varying(self, values: Sequence[int]) -> Any:
        """What to hand the rules in place of a number that has these values."""
        return values[0] if len(set(values)) == 1 else Varying(self, tuple(values))

    def values(self, number: "int | Varying") -> tuple[int, ...]:
        return number.values if isinstance(number, Varying) else (number,) * self.number

    def settle(self, results: Sequence[T]) -> T:
        """The result in the case that is followed. Those with another need a run of their own."""
        result = results[self.followed]
        self.alike = [case for case in self.alike if results[case] == result]
        return result


def _compared(compare: Callable[[int, int], bool]) -> Callable[["Varying", Any], bool]:
    def method(self: "Varying", other: Any) -> bool:
        return self.cases.settle(list(map(compare, self.values, self.cases.values(other))))

    return method


def _combined(combine: Callable[[int, int], int]) -> Callable[["Varying", Any], Any]:
    def method(self: "Varying", other: Any) -> Any:
        return self.cases.varying(list(map(combine, self.values, self.cases.values(other))))

    return method


class Varying:
    """A number with a value for each case. It is no `int`, so any use that is not listed here fails aloud."""

    def __init__(self, cases: Cases, values: tuple[int, ...]) -> None:
        self.cases, self.values = cases, values

    __eq__, __ne__ = _compared(operator.eq), _compared(operator.ne)
    __lt__, __le__ = _compared(operator.lt), _compared(operator.le)
    __gt__, __ge__ = _compared(operator.gt), _compared(operator.ge)
    __add__ = __radd__ = _combined(operator.add)
    __sub__, __rsub__ = _combined(operator.sub), _combined(lambda own, other: other - own)

    def __neg__(self) -> Any:
        return 0 - self

    def __abs__(self) -> Any:
        return self.cases.varying([abs(value) for value in self.values])

    def __bool__(self) -> bool:
        return self != 0

    def __index__(self) -> int:
        return self.cases.settle(self.values)

    def __format__(self, spec: str) -> str:
        """For lines that nobody hears."""
        return format(self.values[self.cases.followed], spec)
