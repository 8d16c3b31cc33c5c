"""Cut a text file into rows of cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from mlbasics.tables.problems import Doubt, TableError

Row = tuple[int, list[str]]  # Its line in the file, and its cells.

SEPARATORS = ("\t", ";", "|", ",", " ")  # At equal evidence, the earlier is the likelier.
SAMPLE_ROWS = 300
# What spreadsheets usually save. Tables hold few clues: offered cp1250, it reads £ as Ł.
ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "cp1251", "mac_roman", "cp932", "gb18030", "cp949"),
)
CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
WIDE_GAP = re.compile(r"  +")
MARKUP = re.compile(
    r"(?i)\s*(<(!|\?xml|html|head|body|meta|table|div|svg)|\{\\rtf|\[\s*[{\[]|\{\s*\")"
)


def decode(data: bytes, encoding: str | None, doubts: list[Doubt]) -> str:
    import chardet

    name = (
        encoding
        or chardet.detect(data, max_bytes=len(data), include_encodings=ENCODINGS)["encoding"]
    )
    if not name:
        raise TableError("binary")
    try:
        text = data.decode(name).lstrip("\ufeff").rstrip("\x1a\x00")
    except (UnicodeError, LookupError):
        raise TableError("encoding", encoding=name) from None
    if CONTROL_CHARACTERS.search(text, 0, 100_000):
        raise TableError("binary")
    if MARKUP.match(text):
        raise TableError("markup")
    if not encoding and not name.lower().startswith(("utf", "ascii")):
        doubts.append(Doubt("old-encoding", encoding=name))
    return text


def read_rows(text: str, separator: str | None) -> tuple[Iterator[Row], str]:
    """The rows, and the separator that cut them."""
    if hint := re.match(r'"?sep=(.)"?[;,\t]*(?=[\r\n])', text):
        text, separator = text[hint.end() :], separator or hint[1]
    sample = text[:200_000]
    singles = len(re.findall(r"(?m)(?:^|[,;\t] ?)'[^'\n]*'(?=[,;\t]|\r?$)", sample))
    quote = "'" if 2 * singles > max(sample.count('"'), sample.count("\n")) else '"'
    separator = separator or _find_separator(sample, quote)
    if separator == " " and _is_aligned(sample):
        lines = (WIDE_GAP.sub("\t", line.strip()) for line in text.splitlines())
        return _checked(_cut("\n".join(lines), "\t", quote), "\t"), " "
    return _checked(_cut(text, separator, quote), separator), separator


def _is_aligned(sample: str) -> bool:
    """Whether runs of spaces part the columns, leaving single spaces to part words."""
    lines = [line.strip() for line in sample.splitlines()[:SAMPLE_ROWS] if line.strip()]
    widths = {len(WIDE_GAP.split(line)) for line in lines}
    has_spaced_numbers = any(re.search(r"\d -?\d", line) for line in lines)
    return len(widths) == 1 and widths != {1} and not has_spaced_numbers


def _cut(text: str, separator: str, quote: str) -> Iterator[Row]:
    lines: Iterator[str] = io.StringIO(text, newline="")
    if separator == " ":
        lines = (line.replace("\t", " ").strip() + "\n" for line in lines)
    reader = csv.reader(lines, delimiter=separator, quotechar=quote, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            yield line, list(map(str.strip, cells))
            line = reader.line_num + 1
    except csv.Error:
        raise TableError("open-quote", line=line) from None


def _checked(rows: Iterator[Row], separator: str) -> Iterator[Row]:
    """A quotation mark that is never closed swallows whole rows. That must not pass unseen."""
    width = 0
    for line, cells in rows:
        width = max(width, len(cells))
        if width > 1 and "\n" in "".join(cells).replace("\r", "\n"):
            for cell in cells:
                inner = cell.splitlines()
                rowlike = [part.count(separator) >= width - 1 for part in inner[1:]]
                if any(rowlike) and all(rowlike[:-1]) and (width > 2 or len(rowlike) > 1):
                    raise TableError("open-quote", line=line)
        yield line, cells


def _find_separator(sample: str, quote: str) -> str:
    """The one that gives most rows the same number of cells. "\\0" means a single column."""
    evenness = {"\0": 0.3}
    for separator in SEPARATORS:
        try:
            rows = [cells for _, cells in islice(_cut(sample, separator, quote), SAMPLE_ROWS)]
        except TableError:
            continue
        rows = [cells for cells in rows if any(cells)]
        rows = [cells for cells in rows if not cells[0].startswith(("#", "@", "%"))] or rows
        widths = Counter(len(cells) for cells in rows if len(cells) > 1)
        if widths and not _only_looks_like_it(separator, rows):
            evenness[separator] = max(widths.values()) / len(rows)
    if evenness.get(" ", 0) < 1 and len(evenness) > 2:
        evenness.pop(" ", None)
    return max(evenness, key=lambda separator: evenness[separator])


def _only_looks_like_it(separator: str, rows: list[list[str]]) -> bool:
    """One column of decimal commas, or the spaces in a column of names."""
    if separator == ",":
        numbers = (re.fullmatch(r"-?\d+(,\d+)?", ",".join(cells)) for cells in rows[1:])
        return len(rows[0]) == 1 and all(numbers)
    if separator == " ":
        cells = [cell for row in rows for cell in row]
        others = sum(bool(re.search(r"[;|]|\D,|,\D|,\d+,", cell)) for cell in cells)
        wordy = len(rows[0]) == 1 and not any(cell[:1].isdigit() for cell in cells)
        return wordy or 2 * others > len(rows)
    return False
