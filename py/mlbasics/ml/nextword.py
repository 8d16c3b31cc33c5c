"""Guess the next word by counting what came next before. The text supplies its own labels."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from mlbasics.ml.rng import Rng

Context = tuple[str, ...]  # The last few words.
Model = dict[Context, list[str]]  # Every word that has followed each context.


def spaced(character: str) -> str:
    """Keep what belongs in a word, and put spaces round whatever is a word by itself.

    >>> [spaced(character) for character in "é,!猫"]
    ['é', ' ', ' . ', ' 猫 ']
    """
    if character in ".!?。।؟！？":  # noqa: RUF001
        return " . "
    if character in "'\N{RIGHT SINGLE QUOTATION MARK}":
        return "'"
    if unicodedata.name(character, "").startswith(("CJK", "HIRAGANA", "KATAKANA")):
        return f" {character} "  # These scripts are written without spaces.
    is_letter_accent_or_digit = unicodedata.category(character)[0] in "LMN"
    return character if is_letter_accent_or_digit else " "


def words_of(text: str) -> list[str]:
    """Cut a text into lower-case words. The end of a sentence counts as the word ".".

    >>> words_of("'Oh dear!' I'm late.")
    ['oh', 'dear', '.', "i'm", 'late', '.']
    """
    text = unicodedata.normalize("NFC", text).lower()
    text = text.translate({ord(character): spaced(character) for character in set(text)})
    return [word for piece in text.split() if (word := piece.strip("'"))]


def pairs(words: Sequence[str], length: int) -> Iterator[tuple[Context, str]]:
    """Yield the examples hidden in a text: `length` words as features, the next as the label.

    >>> list(pairs(["a", "b", "c", "d"], length=2))
    [(('a', 'b'), 'c'), (('b', 'c'), 'd')]
    """
    for place in range(length, len(words)):
        yield tuple(words[place - length : place]), words[place]


def learn(model: Model, examples: Iterable[tuple[Context, str]]) -> Model:
    """Add examples to a model, by noting which word followed each context.

    >>> learn({}, pairs(["a", "b", "a", "c"], length=1))
    {('a',): ['b', 'c'], ('b',): ['a']}
    """
    for context, word in examples:
        model.setdefault(context, []).append(word)
    return model


def chances(model: Model, context: Context) -> list[tuple[str, float]]:
    """Each possible next word with its share, likeliest first. Empty for an unseen context.

    >>> chances({("a",): ["b", "c", "c", "c"]}, ("a",))
    [('c', 0.75), ('b', 0.25)]
    """
    followers = model.get(context, [])
    return [(word, count / len(followers)) for word, count in Counter(followers).most_common()]


def write(model: Model, context: Context, count: int, rng: Rng) -> list[str]:
    """Write up to `count` words. The more often a word followed, the likelier it is picked.

    >>> write({("a",): ["b"], ("b",): ["a"]}, ("a",), count=3, rng=lambda: 0.5)
    ['b', 'a', 'b']
    """
    written: list[str] = []
    while len(written) < count and context in model:
        followers = model[context]
        written.append(followers[int(rng() * len(followers))])
        context = (*context[1:], written[-1])
    return written
