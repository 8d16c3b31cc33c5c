"""Find the rows of totals and averages that people put under their data."""

import math
import re
from collections.abc import Sequence

from mlbasics.tables.cells import either_way

MOST_TOTALS = 6
TOTAL = re.compile(r"(?i)((grand|class|overall) )?(totals?|sum|mean|average|avg)( [\w ]+)?\W*")
STATISTIC = re.compile(r"(?i)(median|mode|min|max|minimum|maximum|range|count|st\.? ?dev|sd)\W*")


def count_totals(rows: Sequence[Sequence[str]], numeric: Sequence[int]) -> int:
    """How many of the last rows only sum up those above them."""
    for count in range(min(MOST_TOTALS, len(rows) - 1), 0, -1) if numeric else ():
        data, (first, *rest) = rows[:-count], rows[-count:]
        if (_is_named(first, data, TOTAL) or _adds_up(first, data, numeric)) and all(
            _is_named(row, data, TOTAL)
            or _is_named(row, data, STATISTIC)
            or _adds_up(row, data, numeric)
            for row in rest
        ):
            return count
    return 0


def _is_named(row: Sequence[str], data: Sequence[Sequence[str]], names: re.Pattern[str]) -> bool:
    """The name has to come first in its row, and not be one of its column's usual values."""
    column, cell = next((column, cell) for column, cell in enumerate(row) if cell)
    return bool(names.fullmatch(cell)) and not any(other[column] == cell for other in data)


def _adds_up(row: Sequence[str], data: Sequence[Sequence[str]], numeric: Sequence[int]) -> bool:
    """Whether a row without words holds the sums of its columns or, beside blanks, their means."""
    filled = [column for column in numeric if row[column]]
    has_blanks = not all(row)
    if len(data) < 3 or sum(map(bool, row)) > len(filled) or len(filled) + has_blanks < 2:
        return False
    for column in filled:
        value = either_way(row[column])
        # A sum is seldom below the rows just above it, and that is quick to see.
        if value is None or (
            not has_blanks and abs(value) <= abs(either_way(data[-1][column]) or 0)
        ):
            return False
        values = [each for other in data if (each := either_way(other[column])) is not None]
        total = math.fsum(values)
        is_sum = math.isclose(value, total, rel_tol=1e-4) and value > max(values, default=value)
        is_mean = (
            has_blanks
            and len(set(values)) > 2
            and math.isclose(value, total / len(values), rel_tol=1e-4)
        )
        if not (is_sum or is_mean):
            return False
    return True
