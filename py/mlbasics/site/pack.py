"""Run inside Pyodide by pack.mjs: compile the libraries that the workers import.

Pyodide ships its standard library as source, and compiling it is most of a stock start-up.
Bytecode belongs to one Python version, so Pyodide's own Python has to write it.
"""

import gzip
import io
import marshal
import sys
import zipfile
from collections.abc import Container
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

SOURCE = Path("/source")
DISPOSABLE = ("mlbasics/labs/build", "mlbasics/labs/data")  # These get the whole library.
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # PEP 552: there is no source to compare with.


def write(
    name: str, files: dict[str, bytes], optimize: int = 0, sources: Container[str] = ()
) -> None:
    """Write a gzipped, otherwise uncompressed zip. The browser unpacks it faster than Python."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path, content in sorted(files.items()):
            if path in sources:
                archive.writestr(zipfile.ZipInfo(path), content)
            if path.endswith(".py"):
                code = compile(content, path, "exec", dont_inherit=True, optimize=optimize)
                path, content = path + "c", MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)
            archive.writestr(zipfile.ZipInfo(path), content)
    Path("/out", name).write_bytes(gzip.compress(packed.getvalue(), mtime=0))


def main() -> None:
    ours = {
        path.relative_to(SOURCE).as_posix(): path.read_bytes()
        for path in SOURCE.rglob("*")
        if path.is_file() and not {"site", "__pycache__"} & set(path.parts)
    }
    sys.path.append(str(SOURCE))
    for path in ours:
        if path.startswith(("mlbasics/labs/", "mlbasics/bridge")) and not path.startswith(
            DISPOSABLE
        ):
            import_module(path.removesuffix(".py").replace("/", ".").removesuffix(".__init__"))
    import_module("encodings.cp437")  # zipimport reads names with it.

    [stock] = [path for path in sys.path if path.endswith(".zip")]
    used = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with zipfile.ZipFile(stock) as archive:
        library = {path: archive.read(path) for path in archive.namelist() if path[-1] != "/"}
    # Leaving docstrings out of the standard library is what keeps the one file under 12 MB.
    write(
        "stdlib-lesson.data",
        {p: text for p, text in library.items() if f"{stock}/{p}" in used},
        optimize=2,
    )
    write("stdlib-whole.data", library, optimize=2)
    later = (*DISPOSABLE, "mlbasics/exercises/", "mlbasics/tables/")
    write("mlbasics-lesson.data", {p: text for p, text in ours.items() if not p.startswith(later)})
    quoted = {path: text for path, text in ours.items() if path.startswith("mlbasics/ml/")}
    write("mlbasics-whole.data", ours, sources=quoted)  # A pupil's project is cut from them.


if __name__ == "__main__":
    main()
