"""The files that a step changes, and the statements that write to the persistent workspace."""

import subprocess
import sys
import zipfile

import pytest

from assay_data.export import archive
from assay_wire import changes


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    return tmp_path_factory.mktemp("files").resolve()


@pytest.fixture(scope="module")
def writer(start_kernel, files):
    kernel = start_kernel(environment={"PROJECT_FILES": str(files)}, files_writable=True)
    kernel.ok("import os, pathlib\nfiles = pathlib.Path(os.environ['PROJECT_FILES'])")
    return kernel


def summary(step):
    return [(each["kind"], each["path"], each["bytes"]) for each in step["files"]]


def test_a_step_lists_what_it_made_changed_and_removed(writer):
    made = writer.ok("os.mkdir('d')\nfor n in ('d/a', 'b', 'c'): pathlib.Path(n).write_text('1')")
    assert summary(made) == [("made", "b", 1), ("made", "c", 1), ("made", "d/a", 1)]
    assert made["persistent_statements"] == []
    later = writer.run("os.remove('b')\npathlib.Path('d/a').write_text('22')\n1 / 0")
    assert summary(later) == [("removed", "b", 0), ("changed", "d/a", 2)]
    assert writer.ok("pd.DataFrame({'a': range(500)})", keep_bytes=1 << 20)["files"] == []
    many = writer.ok("for n in range(70): open(f'd/{n}', 'w').close()")
    assert (len(many["files"]), many["file_count"]) == (50, 70)


def test_only_the_statements_that_write_are_named_and_skipped(writer, files):
    code = """total = 1
with open(files / 'log', 'a') as log: log.write('x')
text = (files / 'log').read_text()
sql(f"COPY (SELECT 1 AS a) TO '{files}/native.csv'")
(files / 'folder').mkdir()
total + 1"""
    step = writer.ok(code)
    assert step["persistent_statements"] == [1, 3, 4]
    assert [each["persistent"] for each in step["files"]] == [True, True]
    again = writer.ok(code, skipped=[1, 3, 4])
    assert (again.texts, again["statements"], again["files"]) == (["2"], 6, [])
    assert (files / "log").read_text() == "x"


def test_opening_counts_although_the_bytes_come_later(writer):
    step = writer.run("f = open(files / 'log', 'a')\nf.write('y')\nf.close() or 1 / 0")
    assert (step["persistent_statements"], step["statements"]) == ([0, 2], 2)


def test_sql_statements_are_named_and_skipped(writer, files):
    code = f"SELECT 1; COPY (SELECT 2) TO '{files}/q.csv'; SELECT 3"
    assert writer.ok(code, language="sql")["persistent_statements"] == [1]
    (files / "q.csv").unlink()
    assert writer.ok(code, language="sql", skipped=[1])["statements"] == 3
    assert not (files / "q.csv").exists()


def test_a_large_folder_is_compared_once(writer, files):
    for number in range(1001):
        (files / f"n{number}").touch()
    assert writer.ok("a = 1\nb = 2")["persistent_statements"] == []
    assert writer.ok("a = 1\nos.remove(files / 'n1')\nb = 2")["persistent_statements"] == [0, 1, 2]


def test_an_export_finds_its_files_beside_it(tmp_path):
    with zipfile.ZipFile(tmp_path / "data.zip", "w") as packed:
        packed.writestr("tables.json", '{"tables": {}}')
        packed.writestr("assay_wire/__init__.py", "")
        for path in (path for each in archive._COPIED for path in archive._ROOT.glob(each)):
            packed.write(path, path.relative_to(archive._ROOT))
    code = "import os, assay_standalone; print(os.environ['PROJECT_FILES'])"
    environment = {"PYTHONPATH": str(tmp_path / "data.zip"), "HOME": str(tmp_path)}
    printed = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    assert printed == f"{tmp_path / 'files'}\n"


def test_a_partial_listing_invents_no_change(tmp_path, monkeypatch):
    (tmp_path / "big").mkdir()
    for number in range(20):
        (tmp_path / "big" / str(number)).touch()
    monkeypatch.setattr(changes, "_MAX_ENTRIES", 10)
    before = changes.Snapshot(str(tmp_path))
    (tmp_path / "new").touch()
    after = changes.Snapshot(str(tmp_path))
    assert not after.is_complete
    assert [change[:2] for change in after.changes_since(before)] == [("made", "new")]
    assert [change[:2] for change in before.changes_since(after)] == [("removed", "new")]
