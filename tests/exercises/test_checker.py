import inspect
import re
import subprocess
import sys
from pkgutil import resolve_name

import pytest

from mlbasics.exercises.catalogue import EXERCISES
from mlbasics.exercises.project import assemble
from mlbasics.exercises.running import leaves_no_trace
from mlbasics.exercises.slips import SLIPS
from mlbasics.labs import build, lab
from mlbasics.site.chapters import read_chapters
from pupils import RIGHT

[CHAPTER] = [chapter for chapter in read_chapters() if chapter.name == "build"]
BLOCKS = {block.arguments[0]: block for block in CHAPTER.file.find("exercise")}


def check(name, code, seed=1):
    *_, result = build.check(name, code, seed)
    assert result["advice"]["say"] in CHAPTER.words
    return result


def changed(name, old, new):
    assert old in RIGHT[name]
    return name, RIGHT[name].replace(old, new)


@pytest.mark.parametrize("name", EXERCISES)
def test_a_pupils_own_style_passes_on_any_seed(name):
    assert {check(name, RIGHT[name], seed)["result"] for seed in range(25)} == {"passed"}


@pytest.mark.parametrize("name", EXERCISES)
def test_the_starter_fails_and_the_shown_solution_is_the_real_one(name):
    starter = BLOCKS[name].parts[1][0].strip().strip("`")
    assert check(name, starter)["result"] == "failed"
    shown = [
        resolve_name(f"mlbasics.{each}") for each in BLOCKS[name].find("solution")[0].arguments
    ]
    assert shown[0] is EXERCISES[name].solution
    assert inspect.getsource(shown[0]).startswith(f"def {name}(")


@pytest.mark.parametrize("name", EXERCISES)
def test_the_worked_examples_run(name):
    [example] = re.findall(r"```python\n(.*?)```", BLOCKS[name].parts[0][0], re.DOTALL)
    names = {**EXERCISES[name].supplied(), name: EXERCISES[name].solution, "state": 7}
    exec(example, names)
    for call, comment in re.findall(
        rf"^({name}\(.*\)) +# (?:.*(?::|so) )?(.+)$", example, re.MULTILINE
    ):
        assert eval(call, names) == eval(comment, names)


@pytest.mark.parametrize(("name", "slip"), [(name, slip) for name in SLIPS for slip in SLIPS[name]])
def test_each_known_slip_is_named_and_has_words(name, slip):
    code = f"from mlbasics.exercises.slips import SLIPS\n{name} = SLIPS[{name!r}][{slip!r}]"
    for seed in range(5):
        assert check(name, code, seed)["advice"]["say"] == f"slip.{slip}"


@pytest.mark.parametrize(
    ("attempt", "advice"),
    [
        (changed("gap", "return train - test", "print(train - test)"), "slip.printed"),
        (
            changed("evaluate", "Matrix(tp, fp, tn, fn)", "Matrix(tp, fn, tn, fp)"),
            "slip.fp-fn-swapped",
        ),
        (changed("precision", " if tp + fp else None", ""), "error.zero"),
        (changed("predict", "key=how_far", "key=how_far, reverse=True"), "slip.farthest"),
        (changed("predict", "scale(row), scale(who)", "row[:2], who[:2]"), "slip.no-scaling"),
        (
            changed(
                "predict",
                "ranked = sorted(train, key=how_far)",
                "train.sort(key=how_far); ranked = train",
            ),
            "slip.changed-input",
        ),
        (changed("shuffle", "items[:]", "items"), "slip.changed-input"),
        (changed("predict", "[:k]", "[: k + 1]"), "slip.one-too-many"),
        (changed("shuffle", "(i + 1)", "i"), "slip.never-itself"),
        (changed("distance", "range(len(a))", "range(len(a) + 1)"), "error.index"),
        (changed("gap", "gap(train, test)", "gap(train)"), "slip.arguments"),
        (changed("distance", ") ** 2", ") ^ 2"), "slip.caret"),
        (changed("precision", "(tp + fp) if tp + fp else None", "tp + fp"), "slip.wrong-bottom"),
        (("vote", "def vote(x): return max(sorted(x)[::-1], key=x.count)"), "slip.tie"),
        (changed("gap", "def gap", "def Gap"), "slip.missing"),
        (("vote", "def vote(labels):\n    return vote(labels)"), "error.recursion"),
        (("gap", "input('Score?')"), "error.input"),
        (("gap", "import sys\ndef gap(a, b): sys.exit()"), "error.exit"),
        (("gap", "def gap(a, b): return 10**5000"), "slip.unknown"),
        (("gap", "def gap(a, b): return float('nan')"), "slip.unknown"),
    ],
)
def test_slips_as_pupils_write_them(attempt, advice):
    result = check(*attempt)
    assert (result["result"], result["advice"]["say"]) == ("failed", advice)


def test_a_failure_shows_the_smallest_input():
    result = check("precision", "def precision(tp, fp):\n    return 1 if tp + fp else None")
    assert (result["call"], result["got"], result["wanted"]) == ("precision(0, 1)", "1", "0.0")


def test_memorising_the_answers_does_not_pass():
    known = {}
    for seed in range(60):
        code = f"def gap(*scores): return {known}.get(scores, 0)"
        result = check("gap", code, seed)
        assert result["result"] == "failed"
        known[eval(result["call"][3:])] = eval(result["wanted"])


@pytest.mark.parametrize(
    ("code", "line"),
    [
        ("def predict(train, who, k)\n    return 1", 1),
        ("def predict(train, who, k):\nreturn 1", 2),
        ("def predict(train, who, k):\n    x = 1\n    return distance(1, 2)", 3),
    ],
)
def test_errors_point_at_the_pupils_own_line(code, line):
    result = check("predict", code)
    assert result["line"] == line
    assert "mlbasics" not in str(result)


def test_printing_is_capped():
    result = check("gap", "for _ in range(9999): print('x' * 99)\n" + RIGHT["gap"])
    assert (result["result"], len(result["printed"]), result["cut"]) == ("passed", 4000, True)


@pytest.mark.parametrize(
    "code",
    [
        "math.sqrt = abs",
        "del math.pi",
        "setattr(math, 'pi', 3)",
        "import sys",
        "from os import environ",
        "vote.__globals__['max'] = min",
        "__builtins__['len'] = 0",
        "import mlbasics.exercises.catalogue",
    ],
)
def test_code_that_could_patch_something_is_noticed(code):
    assert not leaves_no_trace(code)


def test_ordinary_code_keeps_its_worker():
    assert all(map(leaves_no_trace, RIGHT.values()))


CLASHING = RIGHT | {
    "precision": "def top(tp): return tp\n" + RIGHT["precision"].replace("n tp /", "n top(tp) /"),
    "f1": "def top(tp): return 2 * tp\nscale = 2\n" + RIGHT["f1"] + "\nprint(f1(1,\n  2, 3))",
}


@pytest.mark.parametrize("boxes", [{}, RIGHT, CLASHING])
def test_the_project_gives_the_labs_results_in_the_page_and_on_the_desktop(boxes, tmp_path):
    settings = {"k": 1, "test": 0.3, "noise": 0.25, "seed": 7}
    theirs, ours = build.mine.finish(boxes=boxes), lab.lab.finish()
    for name in (
        "train_accuracy",
        "test_accuracy",
        "gap",
        "tp",
        "fp",
        "tn",
        "fn",
        "precision",
        "f1",
    ):
        assert theirs[name] == ours[name]
    assert theirs["plot"]["map"] == ours["plot"]["map"]
    (tmp_path / "mine.py").write_text(assemble(boxes, settings, "Mine").text)
    printed = subprocess.check_output([sys.executable, "-I", tmp_path / "mine.py"], text=True)
    assert printed.splitlines()[2:] == [
        "Matrix(tp=20, fp=7, tn=25, fn=8)",
        "train accuracy 98.6%",
        "test accuracy 75.0%",
        "test precision 74.1%",
        "test recall 71.4%",
        "test f1 72.7%",
    ]


def test_an_error_in_the_lab_names_the_box_and_its_line():
    boxes = RIGHT | {"vote": "def vote(labels):\n    x = 1\n    return labels[5]"}
    trouble = build.mine.finish(boxes=boxes)["trouble"]
    assert (trouble["name"], trouble["line"]) == ("vote", 3)
