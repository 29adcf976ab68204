"""Help, the version, mistakes in the arguments, and the doctor."""

import re
import shutil

import pytest

from cli.harness import BUILD

WORKSPACE_FLAGS = ["--backend", "--files", "--allow-writes"]
SHARED_FLAGS = ["--data", "--set", "--profile", "--out", "--project", "--install", *WORKSPACE_FLAGS]
PRIVACY_FLAGS = ["--hide", "--unhide", "--schema-only", "--no-schema-only", "--allow-folders"]
FLAGS = {
    "import": ["--rows", "--set"],
    "run": SHARED_FLAGS,
    "ask": ["--continue", *PRIVACY_FLAGS, *SHARED_FLAGS],
    "export": [
        "--project",
        "--to",
        "--report",
        "--brief",
        "--no-code",
        "--include-hidden",
        "--with-data",
        "--passphrase-file",
    ],
    "rerun": ["--data", "--map", "--profile", "--install", "--passphrase-file"],
    "mcp": ["--http", "--rate-limit", "--sandboxes", "--idle", *PRIVACY_FLAGS, *SHARED_FLAGS],
    "doctor": ["--profile", "--backend"],
    "serve": [],
    "sent": ["--project", "--conversation", "--search", "--request"],
    "audit": ["--project", "--file", "--expect", "--list", "--export"],
}


@pytest.mark.parametrize("flag", ["--help", "-h", "help"])
def test_help_lists_the_commands(assay, flag):
    shown = assay(flag)
    assert (shown.status, shown.err) == (0, "")
    assert re.findall(r"^  ([a-z]+) ", shown.out, re.MULTILINE) == list(FLAGS)


@pytest.mark.parametrize("command", FLAGS)
def test_a_commands_help_lists_its_flags(assay, command):
    shown = assay(command, "--help")
    assert (shown.status, shown.err) == (0, "")
    assert shown.out.startswith(f"Usage: assay {command} [options]")
    listed = re.findall(r"^  (?:-h, )?(--[a-z-]+)", shown.out, re.MULTILINE)
    assert listed == ["--help", "--json", *FLAGS[command]]
    assert assay("help", command) == shown


@pytest.mark.parametrize("flag", ["--version", "-v"])
def test_version(assay, flag):
    shown = assay(flag)
    assert (shown.status, shown.err) == (0, "")
    assert re.fullmatch(r"assay \d+\.\d+\.\d+\n", shown.out)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["mcp", "--json"], "--json needs --http"),
        (["mcp", "--idle", "5"], "--idle needs --http"),
        (["mcp", "--http", "65536"], "from 0 to 65535"),
        (["mcp", "--http", "0", "--rate-limit", "many"], "--rate-limit"),
        (["mcp", "--project", "p", "--data", "absent.csv"], "absent.csv"),
        (["imprt", "sales.csv"], "imprt"),
        (["help", "imprt"], "imprt"),
        (["--nonsense"], "--nonsense"),
        (["--version", "--nonsense"], "--nonsense"),
        (["sales.csv", "--json"], "--json"),
        (["import"], "FILE"),
        (["import", "sales.csv", "more.csv"], "more.csv"),
        (["import", "sales.csv", "--project", "p"], "project"),
        (["import", "sales.csv", "--rows"], "--rows"),
        (["import", "sales.csv", "--json=yes"], "--json"),
        (["run"], "SCRIPT.py"),
        (["run", "step.py", "--continue"], "continue"),
        (["run", "step.py", "--profile", "huge"], "restricted, standard, large or custom"),
        (["run", "step.py", "--project", ""], "--project"),
        (["run", "step.py", "--out", ""], "--out"),
        (["run", "step.py", "--out", "sales.csv"], "sales.csv"),
        (["run", "step.py", "--project", "sales.csv"], "is a file"),
        (["run", "step.py", "--project", "."], "not an Assay project"),
        (["run", "step.py", "--project", "p", "--data", "absent.csv"], "absent.csv"),
        (["ask"], "QUESTION"),
        (["ask", "How", "many?"], "quotes"),
        (["ask", " "], "empty"),
        (["ask", "Why?", "--continue"], "--project"),
        (["ask", "Why?", "--continue", "--project", "p"], "existing project"),
        (["serve", "--json"], "over ssh"),
        (["doctor", "now"], "now"),
        (["doctor", "--profile", "huge"], "huge"),
    ],
    ids=lambda value: " ".join(value) if isinstance(value, list) else "",
)
def test_a_mistake_is_named_and_nothing_is_done(assay, server, arguments, named):
    assay.file("step.py", "1")
    assay(*arguments).assert_refused(named)
    assert sorted(path.name for path in assay.work.iterdir()) == ["sales.csv", "step.py"]
    assert assay.kept() == []
    assert server.exchanges == []


def test_doctor(assay):
    checks = assay("doctor", "--json").json()["checks"]
    names = ["installation", "sandbox", "runtime", "files", "environment", "writes", "network"]
    names += ["time", "memory", "disk", "processes"]
    assert [check["name"] for check in checks] == names
    assert all(check["ok"] is True and check["detail"] for check in checks)

    plain = assay("doctor")
    assert (plain.status, plain.err) == (0, "")
    assert [line.split()[:2] for line in plain.out.splitlines()] == [["ok", n] for n in names]
    assert assay.kept() == []


def test_without_the_sandbox_helper_nothing_runs(assay):
    folder = assay.root / "installed" / "bin"
    folder.mkdir(parents=True)
    for name in ("runtime", "python"):
        (folder.parent / name).symlink_to(BUILD / name)
    assay.command = [shutil.copy(BUILD / "bin" / "assay", folder)]

    [check] = assay("doctor", "--json").json(status=1)["checks"]
    assert check["ok"] is False
    assert "assay-sandbox is missing" in check["detail"]
    assay.run("print(1)").assert_refused("assay-sandbox is missing", "Reinstall", status=1)

    shutil.copy(BUILD / "bin" / "assay-sandbox", folder)
    assert assay.run("print(1)").out == "1\n"
