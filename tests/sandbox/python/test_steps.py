import json
from pathlib import Path

import pytest


def test_namespace_is_a_lasting_main_module(kernel):
    assert {"python", "pandas", "duckdb"} <= kernel.ready["versions"].keys()
    kernel.ok("import pickle\nclass Point: x = 3")
    assert kernel.value("pickle.loads(pickle.dumps(Point())).x, __name__") == "(3, '__main__')"


@pytest.mark.parametrize(
    ("code", "texts"),
    [
        ("'é';  # hidden", []),
        ("1 # ;", ["1"]),
        ("", []),
        ("{'a': np.float64(1.5)}", ["{'a': 1.5}"]),
        ("%matplotlib inline\n2", ["2"]),
        ("(7\n% 4)", ["3"]),
    ],
)
def test_last_expression(kernel, code, texts):
    assert kernel.ok(code).texts == texts


def test_streams_keep_their_order(kernel):
    step = kernel.ok("import os\nprint('a')\nos.system('echo b')\ndisplay(1)\nos.write(2, b'c');")
    before = step.messages[: step.messages.index(step.displays[0])]
    assert "".join(message["text"] for message in before) == "a\nb\n"
    assert step.stream("stderr") == "c"
    assert kernel.ok("import ctypes\nctypes.CDLL(None).puts(b'd');").stream("stdout") == "d\n"


def test_streams_are_coalesced(kernel):
    step = kernel.ok("for i in range(5000): print(i)")
    assert step.stream("stdout").split() == [str(i) for i in range(5000)]
    assert len(step.messages) < 2500


def test_traceback_shows_only_the_users_lines(kernel):
    kernel.ok("def pick(frame):\n    return frame['absent']")
    step = kernel.run("a = 1\npick(pd.DataFrame())")
    assert (step["error"]["name"], step["error"]["line"], step["statements"]) == ("KeyError", 2, 1)
    assert "return frame['absent']" in step["error"]["traceback"]
    assert step["error"]["traceback"].count("File ") == 2


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("x = (1 +", "SyntaxError: '(' was never closed"),
        ("input()", "cannot ask for input"),
        ("import sys; sys.exit(3)", "exit(3)"),
        ("!pip install x", "cannot install"),
        ("%time 1", "notebook syntax"),
        ("def f(): f()\nf()", "times)"),
        ("try: 1/0\nexcept Exception as e: raise ValueError from e", "by ZeroDivisionError"),
        ("plt.title('$\\\\nope$');", "ValueError"),
    ],
)
def test_errors_are_clear(kernel, code, words):
    step = kernel.run(code)
    assert step["status"] == "error"
    assert words in step["error"]["traceback"]


def test_warnings_are_listed_once_per_step(kernel):
    for _ in range(2):
        step = kernel.ok("import warnings\nwarnings.warn('w')\nwarnings.warn('w')")
        assert step["warnings"] == [{"kind": "python", "message": "UserWarning: w"}]
    assert len(kernel.ok("for i in range(99): warnings.warn(str(i))")["warnings"]) == 20


@pytest.mark.parametrize(
    "work", ["while True: pass", "sql('select sum(hash(i)) from range(10000000000000) t(i)')"]
)
def test_interrupt_keeps_variables(kernel, work):
    kernel.start(
        f"kept = {len(work)}\nimport threading\nthreading.Timer(.3, print).start()\n{work}"
    )
    kernel.receive()
    kernel.interrupt()
    assert kernel.finish()["status"] == "interrupted"
    assert kernel.value("kept") == str(len(work))


def test_interrupt_between_steps_is_harmless(kernel):
    kernel.interrupt()
    # A signal still on its way may stop this step, but not the kernel.
    assert kernel.run("pass")["status"] in ("ok", "interrupted")
    assert kernel.value("1 + 1") == "2"


@pytest.mark.parametrize(
    ("code", "limit"),
    [
        ("while True: print('x' * 999)", "output"),
        ("while True: display('x' * 9999)", "output"),
        ("import os; os.system('yes')", "output"),
        ("bytearray(2**60)", "memory"),
        ("import errno; raise OSError(errno.EDQUOT, 'quota')", "disk"),
        (
            "import errno\ndef fork(): raise OSError(errno.EAGAIN, fork.__name__)\nfork()",
            "processes",
        ),
    ],
)
def test_limits(kernel, code, limit):
    step = kernel.run(code)
    assert (step["status"], step["limit"]) == ("limit", limit)
    assert kernel.ok("print('next')").stream("stdout") == "next\n"


def test_other_refusals_are_not_limits(kernel):
    assert kernel.run("raise OSError(1, 'not permitted')")["status"] == "error"


def test_forked_child_ends_with_the_step(kernel):
    step = kernel.ok("import os\nif child := os.fork(): os.waitpid(child, 0)\nelse: print('c')\n5")
    assert (step.stream("stdout"), step.texts) == ("c\n", ["5"])
    assert kernel.value("6") == "6"


def test_statements_runs_only_the_first(kernel):
    assert kernel.ok("n = 1; n = 2\nn = 3", statements=2)["statements"] == 2
    assert kernel.value("n") == "2"


def test_seed_repeats_and_font_cache_is_optional(start_kernel, tmp_path):
    from matplotlib.font_manager import FontManager

    version = FontManager.__version__
    gone = {"__class__": "FontEntry", "fname": str(tmp_path / "gone.ttf"), "name": "Inter"}
    stale = {"__class__": "FontManager", "_version": version, "ttflist": [gone]}
    Path(tmp_path, f"fontlist-v{version}.json").write_text(json.dumps(stale))
    code = (
        "import random\nprint(random.random(), np.random.rand(), np.random.default_rng().random(),"
        " sql('select random()').iat[0, 0])\nplt.title('a')"
    )
    settings = [{"cache_dir": str(tmp_path)}, {"cache_dir": str(tmp_path / "none")}, {"seed": 8}]
    steps = [start_kernel(**each).ok(code) for each in settings]
    first, second, other = (step.stream("stdout").split() for step in steps)
    assert first == second
    assert not set(first) & set(other)
    assert all(len(step.figures) == 1 for step in steps)
