"""assay run"""

from pathlib import Path

import pytest

from cli.harness import CHART, SALES, events, snapshot

TALKATIVE = """\
import sys, warnings
print("héllo")
print("aside", file=sys.stderr)
warnings.warn("careful")
int(load("sales").units.sum())
"""


def test_every_field(assay):
    result = assay.run(TALKATIVE, "--data", "sales.csv", "--json")
    step = result.json()
    assert step.pop("seconds") > 0
    assert step.pop("peak_mb") >= 0
    [warning] = step.pop("warnings")
    assert warning["kind"]
    assert "careful" in warning["message"]
    assert step == {
        "status": "ok",
        "title": "",
        "code": TALKATIVE,
        "stdout": "héllo\n12\n",
        "stderr": "aside\n",
        "error": None,
        "images": [],
        "charts": [],
        "limit": None,
        "variables_lost": False,
        "profile": "standard",
        "language": "python",
        "exit_code": None,
        "files": [],
    }
    assert result.err == ""
    assert assay.kept() == []


def test_plain_output_keeps_the_streams_apart(assay):
    shown = assay.run(TALKATIVE, "--data", "sales.csv")
    assert (shown.status, shown.out) == (0, "héllo\n12\n")
    assert shown.err.startswith("aside\nWarning: ")


def test_an_exception(assay):
    code = "print('before')\n1 / 0\n"
    step = assay.run(code, "--json").json(status=1)
    assert (step["status"], step["stdout"]) == ("error", "before\n")
    assert "1 / 0" in step["error"]
    assert step["error"].endswith("ZeroDivisionError: division by zero")

    shown = assay.run(code)
    assert (shown.status, shown.out, shown.err) == (1, "before\n", step["error"] + "\n")
    assert assay.kept() == []


def test_a_crash(assay):
    step = assay.run("import ctypes\nctypes.string_at(0)", "--json").json(status=1)
    assert (step["status"], step["variables_lost"]) == ("error", True)
    assert "crashed" in step["error"]


def test_the_time_limit(assay):
    step = assay.run("import time\ntime.sleep(600)", "--profile=restricted", "--json").json(1)
    assert (step["status"], step["limit"]) == ("timeout", "time")
    assert "10 s" in step["error"]


@pytest.mark.parametrize(
    ("profile", "megabytes", "status"),
    [
        ("restricted", 250, "memory"),
        ("standard", 250, "ok"),
        ("standard", 700, "memory"),
        ("Large", 700, "ok"),
    ],
)
def test_each_profile_has_its_own_memory(assay, profile, megabytes, status):
    code = f"import time\nheld = b'x' * ({megabytes} << 20)\ntime.sleep(0.5)"
    step = assay.run(code, "--profile", profile, "--json").json(0 if status == "ok" else 1)
    assert (step["status"], step["profile"]) == (status, profile.lower())
    assert step["limit"] == (None if status == "ok" else "memory")


def test_charts_go_to_the_folder_and_replace_nothing(assay):
    folder = assay.work / "my charts 図"
    assay.file(folder / "chart-1.png", "mine")
    images = assay.run(CHART * 2, "--out", folder.name, "--json").json()["images"]
    assert images == [str(folder / "chart-2.png"), str(folder / "chart-3.png")]
    assert all(Path(image).read_bytes().startswith(b"\x89PNG") for image in images)
    assert (folder / "chart-1.png").read_text() == "mine"
    assert assay.kept() == []


def test_without_a_folder_only_the_chart_stays(assay):
    shown = assay.run(CHART)
    [chart] = assay.kept()
    assert (shown.status, shown.out, shown.err) == (0, "", f"Chart: {chart}\n")


def test_a_folder_that_the_step_made_read_only_is_not_kept(assay):
    assay.drop_root()
    code = "import os\nos.makedirs('a/b')\nopen('a/b/c', 'w').close()\nos.chmod('a/b', 0o500)"
    assert assay.run(code).status == 0
    assert list(assay.home.rglob("scratch-*")) == []


def test_several_files_and_their_notices(assay):
    other = assay.file("other place/sales.csv", "city,n\nKöln,30\n".encode("cp1252"))
    code = "print(sql('SELECT (SELECT sum(units) FROM sales) + n FROM sales_2').iloc[0, 0])"
    result = assay.run(code, "--data", "sales.csv", "--data", other, "--json")
    assert float(result.json()["stdout"]) == 42
    assert result.err.startswith("sales_2: ")


def test_one_bad_file_stops_the_step(assay):
    bad = assay.file("bad.csv", "%PDF-1.7\n1 0 obj\n")
    assay.run("print(1)", "--data", "sales.csv", "--data", bad).assert_refused("bad.csv")
    assert assay.kept() == []


def test_a_project_keeps_tables_and_steps(assay):
    project = assay.work / "new folder" / "проект 100%?#"
    assert assay.run("print(1)", "--data", "sales.csv", "--project", project).out == "1\n"
    (assay.work / "sales.csv").unlink()
    assert assay.run("len(load('sales'))", "--project", project).out == "3\n"
    assert project.stat().st_mode & 0o777 == 0o700
    codes = [data["record"]["code"] for kind, data in events(project) if kind == "step"]
    assert codes == ["print(1)", "len(load('sales'))"]


def test_the_original_is_out_of_reach(assay):
    original = assay.work / "sales.csv"
    before = original.stat()
    code = f"""
for path in ["own.csv", {str(original)!r}]:
    try:
        open(path, "a").write("changed")
        print("wrote")
    except OSError:
        print("refused")
table = load("sales")
table["units"] = 0
print(load("sales").units.sum())
"""
    assert assay.run(code, "--data", "sales.csv").out == "wrote\nrefused\n12\n"
    assert original.read_text() == SALES
    after = original.stat()
    assert (after.st_mtime_ns, after.st_mode) == (before.st_mtime_ns, before.st_mode)
    assert sorted(snapshot(assay.work)) == ["sales.csv", "step.py"]


def test_a_script_on_standard_input_as_windows_saves_it(assay):
    name = assay.file("step.py", "\ufeffif True:\r\n    print('é')\r\n")
    with (assay.work / name).open() as script:
        assert assay("run", "-", stdin=script).out == "é\n"


@pytest.mark.parametrize(
    ("content", "named"),
    [
        (" \n", "empty"),
        (b"print('\xe9')", "UTF-8"),
        (b"# \xc3", "UTF-8"),
        (b"a\0b", "UTF-8"),
        ("#" * 200_001, "limit"),
    ],
    ids=["empty", "latin-1", "cut character", "binary", "long"],
)
def test_a_bad_script_is_refused(assay, content, named):
    assay.run(content, "--project", assay.project).assert_refused("step.py", named)
    assert not assay.project.exists()


@pytest.mark.parametrize("name", ["absent.py", "."])
def test_an_unreadable_script_is_refused(assay, name):
    assay("run", name).assert_refused("could not be read")
