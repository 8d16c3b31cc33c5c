"""Read cells as people type them: numbers in any usual spelling, and marks for "missing"."""

import math
import re
from collections.abc import Collection
from unicodedata import normalize

# These stand for a missing value wherever they are.
MISSING = {"", "?", "nan", "n/a", "#n/a", "null", "#div/0!", "#value!", "#ref!", "#num!", "#name?"}
# These do among numbers. Among words they may be real values, like "None" or North America.
MISSING_NUMBER = MISSING | {"na", "n.a.", "none", "missing", "unknown", ".", "..", "...", "-", "--"}
MISSING_NUMBER |= {"\N{EN DASH}", "\N{EM DASH}"}

_PLAIN = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?", re.ASCII)
_RAISED = re.compile("[²³¹\u2070-\u2089]")
_UNIT = r"(?:[$€£¥₹%]|R\$|US\$|USD|EUR|GBP|CHF)"
_DRESSED = re.compile(
    rf"([-+]?)\s*{_UNIT}?\s*([-+]?)([\d.,'\s]*\d[.,]?(?:[eE][-+]?\d+)?)\s*{_UNIT}?"
)
_TIDY = str.maketrans(
    {"\N{MINUS SIGN}": "-", "\N{EN DASH}": "-", "\N{RIGHT SINGLE QUOTATION MARK}": "'"}
)
_GROUPED = {
    decimal: re.compile(
        rf"(?:\d*|[1-9]\d{{0,2}}(?:([{thousands}'\s])(?:\d{{2,3}}\1)*\d{{3}}))"
        rf"(?:[{decimal}]\d*)?(?:[eE][-+]?\d+)?"
    )
    for decimal, thousands in (".,", ",.")
}


def number(cell: str, decimal: str) -> float | None:
    """The cell's value with this decimal mark, or None if it is not a number that way.

    >>> number("1.234,5", ","), number("($1,200)", "."), number("1,5", ".")
    (1234.5, -1200.0, None)
    """
    if decimal == "." and _PLAIN.fullmatch(cell):
        value = float(cell)
    else:
        text = normalize("NFKC", cell).translate(_TIDY).removeprefix("'")
        if _RAISED.search(cell):
            return None  # Normalising would turn 5² into 52.
        if text[:1] == "(" and text[-1:] == ")":
            text = "-" + text[1:-1]
        match = _DRESSED.fullmatch(text) if len(text) < 40 else None
        if not match or (match[1] and match[2]) or not _GROUPED[decimal].fullmatch(match[3]):
            return None
        digits = re.sub(rf"[^\deE+\-{decimal}]", "", match[3]).replace(",", ".")
        value = float(match[1] + match[2] + digits)
    return value if math.isfinite(value) and abs(value) < 1e150 else None


def either_way(cell: str, likelier: str = ".") -> float | None:
    """The cell's value with the likelier decimal mark, or failing that with the other."""
    value = number(cell, likelier)
    return number(cell, "," if likelier == "." else ".") if value is None else value


def is_number(cell: str) -> bool:
    return either_way(cell) is not None


def is_word(cell: str) -> bool:
    """Whether a cell could not stand in a column of numbers."""
    return cell.lower() not in MISSING_NUMBER and not is_number(cell)


def read_all(cells: Collection[str], decimal: str) -> dict[str, float] | None:
    """Every cell's value with this decimal mark, or None as soon as one is not a number."""
    values = {}
    for cell in cells:
        if (value := number(cell, decimal)) is None:
            return None
        values[cell] = value
    return values
