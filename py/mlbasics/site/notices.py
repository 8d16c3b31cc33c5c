"""The site's notices.txt: our licence, then the credit and licence of all that ships with it."""

import zipfile

from mlbasics.site import CHECKOUT
from mlbasics.site.runtime import wheels


def notices() -> str:
    folder = CHECKOUT / "licences"
    files = [folder / "README.md", CHECKOUT / "LICENSE", *sorted(folder.glob("*.txt"))]
    texts = {path.name: path.read_text("utf-8") for path in files}
    for wheel in wheels():
        with zipfile.ZipFile(wheel) as archive:
            names = [name for name in archive.namelist() if "LICEN" in name.rpartition("/")[2]]
            texts |= {name: archive.read(name).decode() for name in names}
    rule = "=" * 78
    return "\n\n".join(f"{rule}\n{name}\n{rule}\n\n{text}" for name, text in texts.items())
