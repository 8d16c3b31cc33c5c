"""One Python file made of the pupil's functions, with the rest cut from `ml/`.

The page runs this very text, so the download and the page cannot disagree.
"""

import ast
import pkgutil
import symtable
from collections.abc import Mapping
from textwrap import indent
from typing import NamedTuple

from mlbasics.exercises.catalogue import EXERCISES

MODULES = ("rng", "split", "candidates", "knn", "metrics", "recruiter", "verdict")
MAIN = """\
if __name__ == "__main__":
    k, test_share, noise, seed = {k}, {test}, {noise}, {seed}
    train, test = split(make_data(200, seed, noise), test_share, seed)
    seen, unseen = evaluate(train, train, k), evaluate(train, test, k)
    print(f"{{k=}} {{test_share=}} {{noise=}} {{seed=}}")
    print(f"{{len(train)=}} {{len(test)=}}")
    print(Matrix(*unseen[0]))
    results = zip(Scores._fields[1:], unseen[1:])
    for name, score in [("train accuracy", seen[1]), *(("test " + n, s) for n, s in results)]:
        print(name, "None" if score is None else f"{{round_half_up(1000 * score) / 10}}%")
"""


class Project(NamedTuple):
    text: str
    starts: dict[str, int]  # For each of the pupil's boxes, the line just before its first.

    def find(self, line: int) -> tuple[str, int] | None:
        """Which box a line of the file came from, and its number there."""
        earlier = [(name, line - start) for name, start in self.starts.items() if start < line]
        return earlier[-1] if earlier else None


def assemble(boxes: Mapping[str, str], settings: Mapping[str, object], heading: str) -> Project:
    imports: dict[str, None] = {}
    ours = []
    for module in MODULES:
        source = (pkgutil.get_data("mlbasics", f"ml/{module}.py") or b"").decode()
        lines = source.splitlines()
        for node in ast.parse(source).body[1:]:
            text = "\n".join(lines[node.lineno - 1 : node.end_lineno])
            if isinstance(node, ast.Import | ast.ImportFrom):
                imports |= {} if text.startswith("from mlbasics") else {text: None}
            elif getattr(node, "name", "") not in boxes:
                ours.append(text)
    comment = indent(heading, "# ")
    text = "\n\n\n".join([comment + "\n" + "\n".join(sorted(imports, reverse=True)), *ours])
    taken = _defined(text) | set(EXERCISES)
    starts = {}
    for name in (name for name in EXERCISES if name in boxes):
        code = _without_try_outs(boxes[name])
        own = _defined(code) - {name, "math"}
        text += f"\n\n\n# ---------- {name} ----------\n"
        if own & taken:
            # A function round the box keeps its helpers from replacing others of the same name.
            text += f"def my_{name}():\n"
            code = indent(code, "    ") + f"\n    return {name}\n\n\n{name} = my_{name}()"
        taken |= own
        starts[name] = text.count("\n")
        text += code
    return Project(f"{text}\n\n\n{MAIN.format(**settings)}", starts)


def _defined(code: str) -> set[str]:
    symbols = symtable.symtable(code, "", "exec").get_symbols()
    return {each.get_name() for each in symbols if each.is_assigned() or each.is_imported()}


def _without_try_outs(code: str) -> str:
    """Turn the calls to `print` that only try a function out into comments."""
    lines = code.rstrip().split("\n")
    for node in ast.parse(code).body:
        match node:
            case ast.Expr(value=ast.Call(func=ast.Name(id="print")), col_offset=0):
                for row in range(node.lineno - 1, node.end_lineno or 0):
                    lines[row] = f"# {lines[row]}"
    return "\n".join(lines)
