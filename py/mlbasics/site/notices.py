"""The site's notices.txt: our licence, then the credit and licence of all that ships with it."""

from mlbasics.site import CHECKOUT


def notices() -> str:
    folder = CHECKOUT / "licences"
    sections = [folder / "README.md", CHECKOUT / "LICENSE", *sorted(folder.glob("*.txt"))]
    return "\n\n".join(
        f"{'=' * 78}\n{path.name}\n{'=' * 78}\n\n{path.read_text('utf-8')}" for path in sections
    )
