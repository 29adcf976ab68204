"""A script and a recipe give each step the kernel that it had."""

import sqlite3
import subprocess
import sys
from contextlib import closing

from support.claude_server import answer, reply, run_python


def run(assay, server, *steps, flags=("--continue",)):
    server.enqueue(*(reply(run_python(code)) for code in steps), answer("Done."))
    return assay("ask", "Go.", "--project=project", "--json", *flags).json()["steps"]


def repeated(assay):
    """What the script prints, once the recipe has found no change."""
    assert assay("export", "--project=project", "--to=r.assay", "--with-data").status == 0
    rerun = assay("rerun", "r.assay", "--json").json()
    assert (rerun["status"], rerun["changes"]) == ("ok", [])
    assert assay("export", "--project=project", "--to=s.py").status == 0
    return subprocess.check_output([sys.executable, "-I", "s.py"], cwd=assay.work, text=True)


def test_a_former_name_hides_no_later_variable(assay, server):
    assay.file("old.csv", "x\n1\n9\n")
    total = "print(int(sql('select sum(x) from old').iloc[0, 0]))"
    run(assay, server, total, flags=["--data=old.csv"])
    with closing(sqlite3.connect(assay.project / "project.db")) as database, database:
        database.execute(
            "UPDATE data_tables SET name = 'new', "
            "json = json_set(json, '$.name', 'new', '$.former_names', json_array('old'))"
        )
    [step] = run(assay, server, f"old = load('new').query('x < 5')\n{total}")
    assert step["stdout"] == "1\n"
    assert repeated(assay).split() == ["10", "1"]


def test_steps_after_a_kill_start_afresh(assay, server):
    assay.file("t.csv", "x\n1\n")
    making = "sql('create table made as select * from t')\nprint(np.random.randint(10**9))"
    steps = run(assay, server, making, "import os\nos._exit(1)", making, flags=["--data=t.csv"])
    assert [step["variables_lost"] for step in steps] == [False, True, False]
    assert repeated(assay) == steps[0]["stdout"] + steps[2]["stdout"]


def test_an_export_says_that_it_carries_no_files(assay, server):
    run(assay, server, "print(1)", flags=[])
    assert assay("export", "--project=project", "--to=r.assay").err == ""
    run(assay, server, "import os\nprint(os.listdir(os.environ['PROJECT_FILES']))")
    assert "does not carry" in assay("export", "--project=project", "--to=r.assay").err
