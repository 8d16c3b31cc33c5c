"""Get the page's ES modules into index.html, unbundled, as the entries of an import map.

Script, style and first result then arrive in one request and can never be of mixed versions.
"""

import posixpath
import re
from collections.abc import Callable
from urllib.parse import quote

from mlbasics.site import WEB

RELATIVE_IMPORT = re.compile(r'^((?:import|export|\}) (?:[^"\n]*from )?)"(\.[^"]+)"', re.MULTILINE)
COMMENT_LINES = re.compile(r"^\s*(?://.*|/\*\*(?:(?!\*/)[\s\S])*\*/)$", re.MULTILINE)


def read_module(name: str) -> str:
    """One of our modules, without its comment lines. Line numbers stay as they are."""
    source = (WEB / name).read_text("utf-8")
    return COMMENT_LINES.sub(lambda comment: "\n" * comment[0].count("\n"), source)


def modules(entry: str, read: Callable[[str], str] = read_module) -> dict[str, str]:
    """The entry and all that it imports, imports first, each importing the others by full name."""
    found: dict[str, str] = {}

    def visit(name: str) -> None:
        def by_full_name(match: re.Match[str]) -> str:
            target = posixpath.normpath(posixpath.join(posixpath.dirname(name), match[2]))
            if target not in found:
                visit(target)
            return f'{match[1]}"{target}"'

        source = RELATIVE_IMPORT.sub(by_full_name, read(name))
        found[name] = f"{source}\n//# sourceURL={name}"

    visit(entry)
    return found


def data_url(source: str) -> str:
    # Escaping only what a URL or a script element forbids leaves text that gzips well.
    return "data:text/javascript," + quote(source, safe=" !$&'()*+,/:;=>?@[]^`{|}\"")
