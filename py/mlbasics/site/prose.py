"""Markdown, with gaps for computed values, figures and glossary terms."""

import re
from collections.abc import Sequence

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape

from mlbasics.site.source import highlighted

GAP = r"\{(?P<result>=?)(?P<name>\w+)(?::(?P<format>[^}]+))?\}"
FIGURE = re.compile(r'^!\[(.+)\]\((\w+)(?: "(.*)")?\)$', re.MULTILINE)
CLICKABLE_OR_TITLE = ("link", "heading", "th")


class Prose:
    """Renders one chapter. A glossary term becomes a button at its first use in each section."""

    def __init__(self, terms: dict[str, str]) -> None:
        """`terms` maps each spelling of a term, in lower case, to the term."""
        self.terms = terms
        self.used: set[str] = set()
        self._in_section: set[str] = set()
        spellings = "|".join(map(re.escape, sorted(terms, key=len, reverse=True))) or "(?!)"
        self._special = re.compile(
            rf"{GAP}|(?<![\w-])(?P<term>{spellings})(?![\w-])(?P<stop>[,.:?]?)", re.I
        )
        self._markdown = MarkdownIt("commonmark", {"typographer": True, "highlight": _code})
        self._markdown.enable(["table", "smartquotes"])

    def new_section(self) -> None:
        self._in_section.clear()

    def block(self, text: str) -> Markup:
        """Render paragraphs. A line `![summary](name "caption")` is a figure."""
        before, *figures = FIGURE.split(text)
        html = self._render(self._markdown.parse(before), link_terms=True)
        for at in range(0, len(figures), 4):
            summary, name, caption, after = figures[at : at + 4]
            html += Markup('<figure data-figure="{}">').format(name)
            if caption:
                html += Markup("<figcaption>{}</figcaption>").format(self.line(caption))
            html += Markup('<p class="unseen">{}</p></figure>').format(self.line(summary))
            html += self.block(after)
        return html

    def line(self, text: str, link_terms: bool = False) -> Markup:
        return self._render(self._markdown.parseInline(text), link_terms)

    def _render(self, tokens: Sequence[Token], link_terms: bool) -> Markup:
        depth = 0 if link_terms else 1
        for token in (inner for outer in tokens for inner in [outer, *(outer.children or [])]):
            if token.type == "heading_open" and token.tag == "h2":
                self.new_section()
            if token.type.rpartition("_")[0] in CLICKABLE_OR_TITLE:
                depth += token.nesting
            if token.type == "text":
                token.type, token.content = "html_inline", self._text(token.content, depth == 0)
        html = self._markdown.renderer.render(tokens, self._markdown.options, {})
        html = re.sub(
            r'<a href="\?([^"]*)">(.*?)</a>', r'<button data-preset="\1">\2</button>', html
        )
        html = html.replace("<table>", '<div class="scrolls"><table>')
        return Markup(html.replace("</table>", "</table></div>").replace("<th></th>", "<td></td>"))

    def _text(self, text: str, link_terms: bool) -> str:
        def replace(match: re.Match[str]) -> str:
            if name := match["name"]:
                test_id = f' data-testid="{name.replace("_", "-")}"' if match["result"] else ""
                format = match["format"] or ""
                return f'<span data-value="{name}" data-format="{format}"{test_id}></span>'
            term = self.terms[match["term"].lower()]
            if not link_terms or term in self._in_section:
                return match[0]
            self._in_section.add(term)
            self.used.add(term)
            button = f'<button data-term="{term}" aria-expanded="false">{match["term"]}</button>'
            return f'<span class="term">{button}{match["stop"]}</span>'

        return self._special.sub(replace, str(escape(text)))


def _code(code: str, language: str, _attributes: str) -> str:
    return highlighted(code) if language == "python" else ""
