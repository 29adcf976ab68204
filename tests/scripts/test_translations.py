"""scripts/translations.py, on a small project of its own and on Assay's sources."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import translation_catalog

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("ASSAY_BUILD_DIR", ROOT / "build"))
SOURCE = """
class Window : public QObject {
    Q_OBJECT
    void fill()
    {
        menuBar()->addMenu(tr("&File"));
        add(tr("&Open"));
        add(tr("&Quit"));
        menuBar()->addMenu(tr("&Help"));
        add(tr("&Online"));
        add(tr("%1 of %2"));
        add(tr("%Ln row(s)", nullptr, count)); // not tr(this)
    }
};
"""
GERMAN = {
    "&File": "&Datei",
    "&Open": "Ö&ffnen",
    "&Quit": "&Beenden",
    "&Help": "&Hilfe",
    "&Online": "Im &Browser",
    "%1 of %2": "%2: %1",
    "%Ln row(s)": ["%Ln Zeile", "%Ln Zeilen"],
}


class Project:
    def __init__(self, root):
        self.root = root
        self.source = root / "app" / "window.cpp"
        self.german = root / "translations" / "assay_de.ts"
        self.source.parent.mkdir()
        self.source.write_text(SOURCE)

    def run(self, *arguments):
        command = [
            sys.executable,
            ROOT / "scripts/translations.py",
            *arguments,
            "--root",
            self.root,
        ]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    def merge(self, additions):
        (self.root / "new.json").write_text(json.dumps(additions))
        return self.run("update", self.root / "new.json")

    def catalogs(self):
        return {path.name: path.read_bytes() for path in self.german.parent.iterdir()}


def replace(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


@pytest.fixture
def project(tmp_path):
    made = Project(tmp_path)
    blanks = json.loads(made.run("update").stdout)
    filled = {
        source: {
            language: [source] * len(blank) if isinstance(blank, list) else source
            for language, blank in languages.items()
        }
        | {"de": GERMAN[source]}
        for source, languages in blanks.items()
    }
    done = made.merge(filled)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    return made


def test_a_whole_project_passes(project):
    assert project.run("check").returncode == 0
    assert "Model-translated" in project.german.read_text(encoding="utf-8")
    english = translation_catalog.read(project.german.with_name("assay_en.ts"))
    assert [key.source for key in english] == ["%Ln row(s)"]


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("source", 'add(tr("&Quit"));', 'add(tr("&Quit"), tr("New"));', "'New': missing"),
        ("source", 'add(tr("&Quit"));', "", "'&Quit': obsolete"),
        ("source", "class Window", "class Pane", "Pane: '&Quit': missing"),
        ("source", "    Q_OBJECT\n", "", "lacks Q_OBJECT"),
        ("source", 'tr("%1 of %2")', "tr(sentence)", "window.cpp:11: lupdate cannot read"),
        ("source", ", nullptr, count", "", "%n and a count must go together"),
        ("german", "<translation>%2", '<translation type="unfinished">%2', "unfinished"),
        ("german", "<translation>%2", '<translation type="vanished">%2', "unfinished"),
        ("german", "%2: %1", "", "unfinished"),
        ("german", "%Ln Zeilen", "", "unfinished"),
        ("german", "%2: %1", "%2: %2", "mismatched placeholders"),
        ("german", "%2: %1", "%2: %1 %3", "mismatched placeholders"),
        ("german", "%Ln Zeilen", "%n Zeilen", "mismatched placeholders"),
        ("german", "%Ln Zeilen", "Zeilen", "mismatched placeholders"),
        ("german", "<numerusform>%Ln Zeile</numerusform>", "", "plural forms (1, not 2)"),
        ("german", "&amp;Beenden", "Beenden", "lost or added mnemonic"),
        ("german", "Ö&amp;ffnen", "&amp;bearbeiten", "clashing mnemonics"),
        ("german", "&amp;Hilfe", "&amp;Doku", "clashing mnemonics in '&Datei' and '&Doku'"),
        ("source", "&Quit", "Cl&ose", "en: clashing mnemonics"),
        ("german", "</TS>", "", "not valid XML"),
    ],
)
def test_the_check_fails(project, file, old, new, complaint):
    replace(getattr(project, file), old, new)
    done = project.run("check")
    assert done.returncode != 0
    assert complaint in done.stderr


def test_moving_code_changes_no_file(project):
    before = project.catalogs()
    project.source.write_text("\n\n" + SOURCE)
    project.source.rename(project.source.with_name("other.cpp"))
    assert project.run("update").returncode == 0
    assert project.catalogs() == before


def test_a_string_keeps_its_translation_in_another_class(project):
    replace(project.source, "class Window", "class Pane")
    assert project.run("update").returncode == 0
    assert "Beenden" in project.german.read_text(encoding="utf-8")


def test_a_translation_for_one_context(project):
    project.merge({"&Quit": {"de": "&Ende"}, "Window|&Quit": {"de": "&Schluss"}})
    assert "Schluss" in project.german.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("additions", "complaint"),
    [
        ({"Quit": {"de": "x"}}, "not a string in the sources"),
        ({"&Quit": {"it": "x"}}, "not one of Assay's languages"),
        ({"&Quit": {"de": 3}}, "is not text"),
        ({"&Quit": {"de": "&Ende", "fr": ["a", "b"]}}, "takes no plural forms"),
        (["&Quit"], "must hold"),
    ],
)
def test_a_bad_merge_changes_nothing(project, additions, complaint):
    before = project.catalogs()
    done = project.merge(additions)
    assert (done.returncode, project.catalogs()) == (2, before)
    assert complaint in done.stderr


def is_compiled_with(machine_code, context):
    """Q_OBJECT's tr() names the class's meta-object; the other ways hold the context as text."""
    mangled = "".join(f"{len(part)}{part}" for part in context.split("::"))
    marks = (f"N{mangled}16staticMetaObjectE", f"{context}\0")
    return any(mark.encode() in machine_code for mark in marks)


def sources_of(unit):
    """A batch includes its sources."""
    batched = re.findall(r'^#include "(/.+\.cpp)"', unit.read_text(), re.MULTILINE)
    return [Path(source).resolve() for source in batched or [unit]]


def test_lupdate_and_the_compiler_agree_on_every_context():
    """Where they differ, a translation is never found and English shows without a warning."""
    strings, _ = translation_catalog.extract(ROOT)
    entries = json.loads((BUILD / "compile_commands.json").read_text())
    objects = {
        source: BUILD / entry["command"].rpartition(" -o ")[2].split()[0]
        for entry in entries
        if Path(entry["file"]).exists()
        for source in sources_of(Path(entry["file"]))
    }
    # QScintilla looks its own strings up.
    uses = {
        (path, key.context)
        for key, found in strings.items()
        for path, _ in found.places
        if key.context != "QsciScintilla"
    }
    assert uses
    for path, context in sorted(uses):
        machine_code = objects[path.with_suffix(".cpp")].read_bytes()
        assert is_compiled_with(machine_code, context), f"{path} does not use {context}"
        assert not is_compiled_with(machine_code, f"elsewhere::{context}")
