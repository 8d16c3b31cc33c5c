"""Copy the site into a folder without harming anything else that is there."""

import hashlib
import json
from pathlib import Path

RECEIPT = ".mlbasics-export.json"  # The files of the last export, with their hashes.


class ExportError(Exception):
    pass


def export(site: Path, folder: Path) -> None:
    """Copy the site. Only files that an earlier export wrote, unedited, are replaced or removed."""
    files = {
        path.relative_to(site).as_posix(): path.read_bytes()
        for path in sorted(site.rglob("*"))
        if path.is_file()
    }
    ours = _written_before(folder)
    for name, content in files.items():
        path = folder / name
        if path.exists() and name not in ours and path.read_bytes() != content:
            raise ExportError(f"{path} would be overwritten. Move it, or choose another folder.")
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    for name in ours - files.keys():
        (folder / name).unlink()
    hashes = {name: _hash(content) for name, content in files.items()}
    (folder / RECEIPT).write_text(json.dumps(hashes, indent=1))


def _written_before(folder: Path) -> set[str]:
    try:
        hashes = dict(json.loads((folder / RECEIPT).read_text()))
    except (FileNotFoundError, ValueError, TypeError):
        return set()
    return {
        name
        for name, known in hashes.items()
        if (path := folder / name).resolve().is_relative_to(folder.resolve())
        and path.is_file()
        and _hash(path.read_bytes()) == known
    }


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
