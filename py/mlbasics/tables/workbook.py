"""Read one sheet of an .xlsx workbook as rows of cells."""

import datetime
import io
import warnings
import zipfile

from mlbasics.tables.layout import within_limits
from mlbasics.tables.problems import MOST_UNPACKED, TableError, brief
from mlbasics.tables.text import Row


def read_sheet(data: bytes, wanted: str | None) -> tuple[list[Row], str, list[str]]:
    """The rows of the wanted sheet, or else of the first with a table, its name, and all names."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return _read(data, wanted)
    except (TableError, ImportError, MemoryError):
        raise
    except Exception as error:  # A damaged workbook can make openpyxl raise nearly anything.
        raise TableError("damaged-workbook") from error


def _read(data: bytes, wanted: str | None) -> tuple[list[Row], str, list[str]]:
    parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
    if not any(part.filename.endswith("workbook.xml") for part in parts):
        raise TableError("other-zip")
    if sum(part.file_size for part in parts) > MOST_UNPACKED:
        raise TableError("unpacks-too-big", most=MOST_UNPACKED // 10**6)
    import openpyxl

    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    sheets = sorted(book.worksheets, key=lambda sheet: sheet.sheet_state != "visible")
    names = [sheet.title for sheet in sheets]
    if wanted is not None and wanted not in names:
        raise TableError("no-sheet", sheet=brief(wanted), sheets=names)
    found = []
    for sheet in (sheet for sheet in sheets if wanted in (None, sheet.title)):
        sheet.reset_dimensions()  # Some programs store a wrong size.
        lines = enumerate(sheet.iter_rows(values_only=True), 1)
        rows = within_limits((line, [_text(value) for value in values]) for line, values in lines)
        width = max((len(cells) for _, cells in rows), default=0)
        found.append(
            ([(line, cells + [""] * (width - len(cells))) for line, cells in rows], sheet.title)
        )
        if sum(len(cells) - cells.count("") > 1 for _, cells in rows) > 2:
            return *found[-1], names
    return *max(found, key=lambda each: len(each[0])), names


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    return "" if value is None else str(value).strip()
