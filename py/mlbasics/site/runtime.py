"""Pack Python for the browser: Pyodide's files, and libraries compiled by Pyodide's own Python."""

import hashlib
import json
import subprocess
import tempfile
from pathlib import Path

from mlbasics.site import CHECKOUT, PACKAGE

PYODIDE = CHECKOUT / "node_modules/pyodide"
HERE = Path(__file__).parent


def runtime_assets() -> dict[str, bytes]:
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    assets = {
        name: (PYODIDE / name).read_bytes()
        for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
    }
    assets["pyodide-lock.json"] = json.dumps({"info": lock["info"], "packages": {}}).encode()
    return assets | _libraries()


def _libraries() -> dict[str, bytes]:
    """Run `pack.py` inside Pyodide, unless its inputs are as they were last time."""
    inputs = [PYODIDE / "package.json", HERE / "pack.py", HERE / "pack.mjs"]
    inputs += [
        path
        for path in sorted(PACKAGE.rglob("*"))
        if path.is_file() and not {"site", "__pycache__"} & set(path.relative_to(PACKAGE).parts)
    ]
    digest = hashlib.sha256()
    for path in inputs:
        digest.update(path.name.encode() + path.read_bytes())
    kept = CHECKOUT / ".cache/libraries"
    stamp = kept / "stamp"
    if not stamp.exists() or stamp.read_text() != digest.hexdigest():
        kept.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as out:
            subprocess.run(["node", HERE / "pack.mjs", PACKAGE, out], check=True)
            for path in Path(out).iterdir():
                (kept / path.name).write_bytes(path.read_bytes())
        stamp.write_text(digest.hexdigest())
    return {path.name: path.read_bytes() for path in sorted(kept.glob("*.data"))}
