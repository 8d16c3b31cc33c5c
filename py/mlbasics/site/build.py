"""Write the whole site: index.html, and assets named after their content."""

import base64
import hashlib
import json
import re
import shutil
import sys
from pathlib import Path, PurePath
from typing import Any

from markupsafe import Markup

from mlbasics.site import CHECKOUT, PACKAGE, WEB, scripts
from mlbasics.site.chapters import interface_words, read_chapters, templates
from mlbasics.site.notices import notices
from mlbasics.site.runtime import runtime_assets
from mlbasics.site.source import excerpt

FIRST_CHAPTER = "lab"
ENTRY = "js/main.js"
FAST_PATH = ("search", "ballots")


def build(out: Path) -> None:
    chapters = read_chapters()
    contents = {chapter.name: chapter.content() for chapter in chapters}
    first = contents.pop(FIRST_CHAPTER)
    names = sorted({name for chapter in chapters for name in chapter.excerpts()} | {*FAST_PATH})
    own = scripts.modules(ENTRY)
    packs = {
        f"{chapter.name}.script.json": {
            name: source
            for name, source in scripts.modules(chapter.script).items()
            if name not in own
        }
        for chapter in chapters
        if chapter.script
    }
    assets = {
        **{name: _json(pack).encode() for name, pack in packs.items()},
        **runtime_assets(),
        **{f"{name}.json": _json(content).encode() for name, content in contents.items()},
        **{
            path.name: path.read_bytes()
            for folder in (WEB, PACKAGE)
            for path in sorted((folder / "data").iterdir())
        },
        "source.json": _json({name: excerpt(name) for name in names}).encode(),
    }
    manifest = {name: _entry(name, content) for name, content in assets.items()}

    imports = {name: scripts.data_url(source) for name, source in own.items()}
    inline = {"importmap": _json({"imports": imports}), "start": f'import "{ENTRY}";'}
    site = {
        "assets": manifest,
        "words": interface_words(),
        "first": {"name": FIRST_CHAPTER, **first, "html": ""},
        "worker": scripts.data_url(scripts.read_module("js/python/worker.js")),
    }
    page = templates.get_template("index.html").render(
        t=site["words"],
        chapters=chapters,
        icon=base64.b64encode((WEB / "icon.png").read_bytes()).decode(),
        first=first["html"],
        css=Markup(_styles()),
        site=Markup(_json(site).replace("<", "\\u003c")),
        inline={name: Markup(script) for name, script in inline.items()},
        script_hashes=[base64.b64encode(_sha256(s.encode())).decode() for s in inline.values()],
    )

    files = {manifest[name]["path"]: content for name, content in assets.items()}
    files |= {"index.html": page.encode(), "notices.txt": notices().encode(), ".nojekyll": b""}
    shutil.rmtree(out / "assets", ignore_errors=True)
    (out / "assets").mkdir(parents=True)
    for path, content in files.items():
        (out / path).write_bytes(content)
    print(f"Built the site in {out}")


def _entry(name: str, content: bytes) -> dict[str, Any]:
    digest, file = _sha256(content).hex(), PurePath(name)
    return {"path": f"assets/{digest[:10]}-{file.name}", "size": len(content), "sha256": digest}


def _styles() -> str:
    sheets = [CHECKOUT / "node_modules/prism-code-editor/dist/layout.css"]
    css = "".join(path.read_text("utf-8") for path in sheets + sorted((WEB / "css").glob("*.css")))
    return re.sub(r"/\*.*?\*/|^\s+", "", css, flags=re.DOTALL | re.MULTILINE)


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def _sha256(content: bytes) -> bytes:
    return hashlib.sha256(content).digest()


if __name__ == "__main__":
    build(Path(sys.argv[1]) if sys.argv[1:] else CHECKOUT / "dist")
