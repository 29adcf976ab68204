import json

from support.claude_server import answer, reply, run_python
from support.claude_server.replies import tool_use

WRITE = "import os\nopen(os.environ['PROJECT_FILES'] + '/out.txt', 'w').write('x')\n"


def test_a_folder_is_read_and_written_only_when_allowed(assay):
    assay.file("shared/notes.txt", "kept by people")
    read = "import os\nprint(open(os.environ['PROJECT_FILES'] + '/notes.txt').read())"
    assert assay.run(read, "--files", "shared").out == "kept by people\n"

    assert assay.run(WRITE, "--files", "shared", "--json").json(1)["status"] == "error"
    assert not (assay.work / "shared/out.txt").exists()
    step = assay.run(WRITE, "--files", "shared", "--allow-writes", "--json").json()
    assert step["files"] == [
        {"path": "out.txt", "workspace": "persistent", "change": "made", "bytes": 1}
    ]
    assert (assay.work / "shared/out.txt").read_text() == "x"


def test_a_wrong_folder_or_back_end_is_refused(assay):
    assay.run("1", "--files", "nowhere").assert_refused("nowhere")
    assay.run("1", "--files", "sales.csv").assert_refused("sales.csv")
    assay.run("1", "--backend", "cloud").assert_refused("cloud", "container")
    assay.run("1", "--backend", "ssh:nobody").assert_refused("ssh:nobody")
    assay("doctor", "--backend", "cloud").assert_refused("local and container")
    assert assay.run("1", "--backend", "local").out == "1\n"


def work_with_tools(assay, server):
    item = {"text": "Count", "status": "done", "result": "3 lines"}
    server.enqueue(
        reply(
            tool_use("write_file", {"path": "a.log", "content": "x\ny\nz\n"}),
            tool_use("run_command", {"command": "wc -l < a.log\necho \"'''\" >> ran"}),
            tool_use("run_node", {"code": "console.log(6 * 7)"}),
            tool_use("download_file", {"url": "https://example.org/a.csv"}),
            run_python("print(len(load('sales')) + 100)"),
            tool_use("update_plan", {"items": [item]}),
        ),
        answer("There are 3 lines."),
    )
    arguments = ("--data", "sales.csv", "--project", "project", "--json")
    return assay("ask", "How many?", *arguments).json()


def test_ask_reports_commands_tools_and_the_plan(assay, server):
    turn = work_with_tools(assay, server)
    steps = [(step["language"], step["stdout"], step["exit_code"]) for step in turn["steps"]]
    assert steps == [("shell", "3\n", 0), ("node", "42\n", 0), ("python", "103\n", None)]
    actions = [(action["tool"], action["state"]) for action in turn["actions"]]
    assert actions == [("write_file", "done"), ("download_file", "failed")]
    assert turn["plan"] == [{"text": "Count", "status": "done", "result": "3 lines"}]
    assert [figure["traced"] for figure in turn["figures"]] == [True]
    assert server.rejections == []


def test_exports_show_commands_and_never_run_them(assay, server):
    work_with_tools(assay, server)
    for name in ("all.py", "all.ipynb", "all.html", "all.assay"):
        assert assay("export", "--project", "project", "--to", name).status == 0
    assert "wc -l &lt; a.log" in (assay.work / "all.html").read_text()

    script = (assay.work / "all.py").read_text()
    assert "# wc -l < a.log\n" in script
    compile(script, "all.py", "exec")
    for cell in json.loads((assay.work / "all.ipynb").read_text())["cells"]:
        if cell["cell_type"] == "code":
            compile("".join(cell["source"]), "cell", "exec")

    rerun = assay("rerun", "all.assay", "--data", "sales=sales.csv", "--json").json()
    assert (rerun["status"], rerun["changes"]) == ("ok", [])
