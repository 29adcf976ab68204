"""The Linux installers' own files, checked against the product without building a package."""

import configparser
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

ROOT = Path(__file__).resolve().parents[2]
LINUX = ROOT / "installer/linux"
DESKTOP_ENTRY = LINUX / "assay.desktop"
METAINFO = LINUX / "desktop.assay.Assay.metainfo.xml"
MIME_GLOBS = Path("/usr/share/mime/globs2")

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="for Linux")


def run(program, *arguments):
    found = shutil.which(program, path=f"{os.environ['PATH']}:/usr/sbin")
    if not found:
        pytest.skip(f"{program} is not installed")
    return subprocess.run([found, *arguments], capture_output=True, text=True, check=False)


def help_of(*command):
    return subprocess.check_output(
        [ROOT / "build/bin/assay", *command, "--help"], text=True, env={"LANG": "C.UTF-8"}
    )


def options_in(text):
    return set(re.findall(r"--[a-z][a-z-]*", text))


def offered_types():
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(DESKTOP_ENTRY, encoding="utf-8")
    return set(entry["Desktop Entry"]["MimeType"].rstrip(";").split(";"))


def test_desktop_entry_is_valid():
    done = run("desktop-file-validate", DESKTOP_ENTRY)
    assert (done.returncode, done.stdout) == (0, "")


def test_appstream_data_lacks_only_a_home_page():
    done = run("appstreamcli", "validate", "--no-net", "--no-color", METAINFO)
    faults = set(re.findall(r"^[EW]: \S+ (\S+)", done.stdout, re.MULTILINE))
    assert done.returncode == 0 or faults == {"url-homepage-missing"}, done.stdout


def test_appstream_data_agrees_with_the_desktop_entry():
    component = ElementTree.parse(METAINFO)
    assert component.findtext("launchable") == DESKTOP_ENTRY.name
    assert {kind.text for kind in component.iter("mediatype")} == offered_types()


@pytest.mark.skipif(not MIME_GLOBS.exists(), reason="shared-mime-info is not installed")
def test_open_with_offers_what_the_file_dialog_does():
    suffixes = re.findall(r'u"(\w+)"_s', (ROOT / "app/data/file_types.cpp").read_text())
    # Most plain text and most archives hold no table.
    patterns = {f"*.{suffix}" for suffix in suffixes} - {
        "*.txt",
        "*.gz",
        "*.zst",
        "*.bz2",
        "*.xz",
        "*.zip",
    }
    rows = [line.split(":") for line in MIME_GLOBS.read_text().splitlines() if line[0] != "#"]
    named = {row[2] for row in rows if row[1] in offered_types()}
    assert {row[2] for row in rows if row[2] in patterns} - {"*.db", "*.dat"} <= named
    known = {row[1] for row in rows if row[2] != "*.assay"}
    assert offered_types() & known <= {row[1] for row in rows if row[2] in patterns}


def test_recipes_have_a_type_that_opens_in_assay(tmp_path):
    (tmp_path / "packages").mkdir()
    shutil.copy(DESKTOP_ENTRY.with_name("assay-mime.xml"), tmp_path / "packages")
    assert run("update-mime-database", tmp_path).returncode == 0
    [kind] = re.findall(r":(.+):\*\.assay$", (tmp_path / "globs2").read_text(), re.MULTILINE)
    assert kind in offered_types()


def test_manual_has_every_command_and_option():
    page = (LINUX / "assay.1").read_text().replace("\\-", "-")
    general, commands = page.split(".SH COMMANDS\n")
    parts = commands.split("\n.SH ")[0].split(".SS ")[1:]
    sections = {part.split()[0]: part for part in parts}
    listed = help_of().split("Commands:\n")[1].split("\n\n")[0]

    assert set(sections) == set(re.findall(r"^  (\w+)", listed, re.MULTILINE))
    assert options_in(help_of()) <= options_in(general)
    for command, section in sections.items():
        assert options_in(section) == options_in(help_of(command)) - options_in(general), command


def test_apparmor_profile_parses(tmp_path):
    def parses(text):
        (tmp_path / "profile").write_text(text)
        flags = ["--skip-kernel-load", "--skip-cache", "--quiet"]
        return run("apparmor_parser", *flags, tmp_path / "profile").returncode == 0

    profile = (LINUX / "debian/apparmor").read_text()
    assert "  userns,\n" in profile
    if not Path("/etc/apparmor.d/abi/4.0").exists():
        # AppArmor 3 can check all but the one rule that it does not know.
        profile = profile.replace("abi/4.0", "abi/3.0").replace("  userns,\n", "")
    assert parses(profile)
    assert not parses(profile.replace("unconfined", "misspelt"))


class Machine:
    """Runs the maintainer scripts on a temporary folder, with stand-ins for AppArmor's tools."""

    def __init__(self, folder):
        self.folder = folder
        self.profile = folder / "etc/apparmor.d/assay-sandbox"
        shipped = folder / "usr/share/assay/apparmor/assay-sandbox"
        for file in (self.profile, shipped):
            file.parent.mkdir(parents=True)
        shipped.write_text("shipped")
        self.log = folder / "log"
        self.log.touch()
        self.tool("ischroot", "exit 1")
        self.tool("aa-enabled", "exit 0")
        self.parser(refuses="nothing")

    def tool(self, name, body):
        (self.folder / name).write_text(f"#!/bin/sh\n{body}\n")
        (self.folder / name).chmod(0o755)

    def parser(self, refuses):
        self.tool("apparmor_parser", f'echo "$1" >>log; [ "$1" != {refuses} ]')

    def run(self, script, action):
        text = re.sub(r"/(etc|usr/share)/", r"$PWD/\1/", (LINUX / "debian" / script).read_text())
        environment = {"PATH": f"{self.folder}:/usr/bin:/bin"}
        subprocess.run(
            ["sh", "-c", text, script, action], cwd=self.folder, env=environment, check=True
        )
        return self.log.read_text().split()


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_profile_is_loaded_kept_on_upgrade_and_removed(machine):
    assert machine.run("postinst", "configure")[-1] == "--replace"
    assert "--remove" not in machine.run("prerm", "upgrade")
    assert machine.profile.read_text() == "shipped"
    assert machine.run("prerm", "remove")[-1] == "--remove"
    assert not machine.profile.is_symlink()


def test_profile_waits_for_an_apparmor_that_can_parse_it(machine):
    machine.parser(refuses="--skip-kernel-load")
    assert "--replace" not in machine.run("postinst", "configure")
    assert not machine.profile.is_symlink()
    machine.parser(refuses="nothing")
    assert "--replace" in machine.run("postinst", "triggered")


def test_a_failed_load_does_not_fail_the_installation(machine, capfd):
    machine.parser(refuses="--replace")
    machine.run("postinst", "configure")
    assert "assay doctor" in capfd.readouterr().err


def test_an_administrators_profile_is_left_alone(machine):
    machine.profile.write_text("their own")
    machine.run("postinst", "configure")
    assert machine.run("prerm", "remove") == []
    assert machine.profile.read_text() == "their own"


def test_bundling_python_overwrites_no_other_folder(tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    done = run(ROOT / "installer/bundle_python.sh", tmp_path)
    assert done.returncode == 1
    assert "left alone" in done.stderr
    assert (tmp_path / "thesis.txt").read_text() == "mine"
