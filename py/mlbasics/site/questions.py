"""The chapters' own guesses and questions, gathered for worksheets and for the pupil's summary."""

from functools import cache
from typing import Any

from markdown_it import MarkdownIt

from mlbasics.site import TEXT, blocks

_markdown = MarkdownIt()


@cache
def outline(chapter: str) -> dict[str, Any]:
    file = blocks.read(TEXT / f"{chapter}.md")
    return {
        "name": chapter,
        "title": file.words()["title"],
        "guesses": [_question(block) for block in file.find("guess")],
        "answers": [_question(block) for block in file.find("question")],
        "exercises": [block.arguments[0] for block in file.find("exercise")],
    }


def question(name: str) -> dict[str, Any]:
    """One question, named like `testing.small`."""
    chapter, wanted = name.split(".")
    return next(dict(each) for each in outline(chapter)["answers"] if each["id"] == wanted)


def _question(block: blocks.Block) -> dict[str, Any]:
    prompt, options = blocks.options(block)
    [right] = [option for option in options if option.right]
    return {
        "id": block.arguments[0],
        "prompt": _plain(prompt),
        "options": {option.id: _plain(option.text) for option in options},
        "right": right.id,
        "why": _plain(right.feedback),
    }


def _plain(text: str) -> str:
    [line] = _markdown.parseInline(text)
    return "".join(token.content for token in line.children or [])
