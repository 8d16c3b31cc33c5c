"""Get the page's ES modules into index.html, unbundled, as the entries of an import map.

Script, style and first result then arrive in one request and can never be of mixed versions.
"""

import json
import posixpath
import re
from functools import cache
from urllib.parse import quote

from mlbasics.site import CHECKOUT, WEB

IMPORT = re.compile(r'^(import |(?:import|export|\}) [^"\n]*from )"([^"]+)"', re.MULTILINE)
COMMENT_LINES = re.compile(r"^\s*(?://.*|/\*\*(?:(?!\*/)[\s\S])*\*/)$", re.MULTILINE)


def read_module(name: str) -> str:
    """A module without its comment lines. Line numbers stay as they are."""
    source = ((CHECKOUT if name.startswith("node_modules/") else WEB) / name).read_text("utf-8")
    return COMMENT_LINES.sub(lambda comment: "\n" * comment[0].count("\n"), source)


def resolve(specifier: str, importer: str) -> str:
    """The full name of what a module imports: a neighbour, or an export of an npm package."""
    folder = posixpath.dirname(importer)
    if not specifier.startswith("."):
        package, _, inside = specifier.partition("/")
        folder = f"node_modules/{package}"
        exports = json.loads((CHECKOUT / folder / "package.json").read_bytes())["exports"]
        parent, _, leaf = inside.rpartition("/")
        exact = exports.get(f"./{inside}".rstrip("/"))
        specifier = exact or exports[f"./{parent}/*"].replace("*", leaf)
    return posixpath.normpath(posixpath.join(folder, specifier))


@cache
def modules(entry: str) -> dict[str, str]:
    """The entry and all that it imports, imports first, each importing the others by full name."""
    found: dict[str, str] = {}

    def visit(name: str) -> None:
        def by_full_name(match: re.Match[str]) -> str:
            target = resolve(match[2], name)
            if target not in found:
                visit(target)
            return f'{match[1]}"{target}"'

        source = IMPORT.sub(by_full_name, read_module(name))
        found[name] = f"{source}\n//# sourceURL={name}"

    visit(entry)
    return found


def data_url(source: str) -> str:
    # Escaping only what a URL or a script element forbids leaves text that gzips well.
    return "data:text/javascript," + quote(source, safe=" !$&'()*+,/:;=>?@[]^`{|}\"")
