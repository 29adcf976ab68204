"""Runs the macOS packaging scripts against stand-ins for Apple's and Homebrew's tools."""

import base64
import hashlib
import json
import os
import plistlib
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from installer import macos_stand_in as stand_in

pytestmark = pytest.mark.skipif(
    sys.platform == "darwin", reason="macOS would not run the stand-ins"
)

ROOT = Path(__file__).parents[2]
IDENTITY = "Developer ID Application: Test (TEAM)"
QT_CORE = "QtCore.framework/Versions/A/QtCore"
PYTHON = "Assay.app/Contents/Resources/runtime/bin/python"
PLUGINS = re.findall(r"\w+/libq\w+", (ROOT / "installer/macos/libraries.sh").read_text())
CONTENT_TYPES = {
    "csv": "public.comma-separated-values-text",
    "tsv": "public.tab-separated-values-text",
    "txt": "public.plain-text",
}


class Mac:
    """A built checkout, Homebrew and the tools, under a path with a space."""

    def __init__(self, folder):
        self.folder = folder
        self.root = folder / "my checkout"
        self.volume = self.root / "build/macos/volume"
        self.contents = self.volume / "Assay.app/Contents"
        self.dist = self.root / "build/dist"
        for name in ("installer/macos", "installer/container", "sandbox/python"):
            shutil.copytree(ROOT / name, self.root / name)
        for name in ("CMakeLists.txt", "LICENSE"):
            shutil.copy(ROOT / name, self.root)
        self._add_tools()
        self._add_programs()
        for plugin in PLUGINS:
            stand_in.write_binary(
                folder / f"brew/plugins/{plugin}.dylib", [f"@rpath/{QT_CORE}"], ["@loader_path/.."]
            )
        keg = folder / "brew/Cellar/openssl@3/3.5.0"
        stand_in.write_binary(keg / "lib/libcrypto.3.dylib")
        (keg / "LICENSE.txt").write_text("OpenSSL's licence\n")
        (folder / "brew/opt").mkdir()
        (folder / "brew/opt/openssl").symlink_to(keg)

    def _add_tools(self):
        tool = self.folder / "tools" / "stand-in"
        tool.parent.mkdir()
        source = Path(stand_in.__file__).read_text()
        tool.write_text(f"#!{Path(sys.executable).resolve()} -IS\n{source}")
        tool.chmod(0o755)
        for name in stand_in.TOOLS:
            place = self.root / "installer" if name.endswith(".sh") else tool.parent
            (place / name).symlink_to(tool)

    def _add_programs(self):
        programs = self.root / "build/bin"
        script = 'echo "[\\"assay\\", \\"$1\\"]" >>"$CALLS"; [ "$FAULT" != doctor ]'
        needs = [stand_in.SYSTEM_LIBRARY, f"/opt/home brew/lib/{QT_CORE}"]
        stand_in.write_binary(programs / "assay", needs, ["/opt/home brew/lib"], script=script)
        stand_in.write_binary(programs / "assay-sandbox", [stand_in.SYSTEM_LIBRARY])
        stand_in.write_binary(self.root / "build/reader/assay-reader.so", [stand_in.SYSTEM_LIBRARY])
        for program in programs.iterdir():
            program.chmod(0o755)

    def run(self, script="package.sh", *arguments, **settings):
        log = self.folder / "calls"
        log.write_text("")
        environment = {
            "PATH": f"{self.folder}/tools:{os.environ['PATH']}",
            "BREW_PREFIX": str(self.folder / "brew"),
            "CALLS": str(log),
        }
        self.result = subprocess.run(
            [self.root / "installer/macos" / script, *arguments],
            env=environment | settings,
            capture_output=True,
            text=True,
            check=False,
        )
        text = log.read_text().replace(f"{self.volume}/", "").replace(f"{self.volume.parent}/", "")
        self.calls = [json.loads(line) for line in text.splitlines()]
        return self

    def called(self, *start):
        return [call for call in self.calls if tuple(call[: len(start)]) == start]

    @property
    def signed(self):
        """Each path's options, in the order of signing."""
        return {call[-1]: call[2:-1] for call in self.called("codesign", "--force")}


def packaged(tmp_path_factory, **settings):
    mac = Mac(tmp_path_factory.mktemp("mac")).run(**settings)
    assert mac.result.returncode == 0, mac.result.stderr
    return mac


@pytest.fixture(scope="module")
def ad_hoc(tmp_path_factory):
    return packaged(tmp_path_factory)


@pytest.fixture(scope="module")
def notarised(tmp_path_factory):
    return packaged(
        tmp_path_factory,
        ASSAY_SIGN_IDENTITY=IDENTITY,
        ASSAY_NOTARY_PROFILE="profile",
        ASSAY_SIGN_KEYCHAIN="my keys",
    )


def names(folder):
    return " ".join(sorted(entry.name for entry in folder.iterdir()))


def test_code_and_data_are_where_codesign_wants_them(ad_hoc):
    contents = ad_hoc.contents
    assert names(contents) == "Frameworks Info.plist MacOS PlugIns Resources"
    assert names(contents / "MacOS") == "assay assay-sandbox"
    assert (
        names(contents / "Resources")
        == "Assay.icns container licenses python qt.conf reader runtime"
    )
    assert (contents / "PlugIns/platforms/libqcocoa.dylib").is_file()
    assert list(contents.glob("Resources/python/assay_kernel/__pycache__/kernel.*.pyc"))
    notices = (contents / "Resources/licenses/THIRD-PARTY.txt").read_text()
    assert re.search(r"(?s)Python's.*=\nopenssl@3 3.5.0\n=.*Apache-2.0.*OpenSSL's", notices)


def test_the_plist_describes_the_bundle(ad_hoc):
    plist = plistlib.loads((ad_hoc.contents / "Info.plist").read_bytes())
    assert (ad_hoc.contents / "MacOS" / plist["CFBundleExecutable"]).is_file()
    assert (ad_hoc.contents / "Resources" / plist["CFBundleIconFile"]).is_file()
    assert re.fullmatch(r"\d+\.\d+\.\d+", plist["CFBundleVersion"])
    assert (
        f"VERSION {plist['CFBundleShortVersionString']} " in (ROOT / "CMakeLists.txt").read_text()
    )
    assert plist["LSMinimumSystemVersion"] == "14.10"


def test_the_plist_keeps_up_with_the_languages_and_formats():
    plist = plistlib.loads((ROOT / "installer/macos/Info.plist.in").read_bytes())
    codes = {file.stem.removeprefix("assay_") for file in ROOT.glob("translations/assay_*.ts")}
    assert set(plist["CFBundleLocalizations"]) == {c.replace("zh_CN", "zh-Hans") for c in codes} | {
        "en"
    }
    offered = set(re.findall(r'u"(\w+)"_s', (ROOT / "app/data/file_types.cpp").read_text()))
    kinds = plist["CFBundleDocumentTypes"]
    declared = {name for kind in kinds for name in kind.get("LSItemContentTypes", [])}
    by_suffix = {suffix for kind in kinds for suffix in kind.get("CFBundleTypeExtensions", [])}
    [recipe] = plist["UTExportedTypeDeclarations"]
    assert recipe["UTTypeTagSpecification"] == {"public.filename-extension": ["assay"]}
    assert declared == {*CONTENT_TYPES.values(), "public.folder", recipe["UTTypeIdentifier"]}
    assert by_suffix == offered - CONTENT_TYPES.keys()


def test_the_icon_has_every_size(ad_hoc):
    sizes = {Path(call[-2]).stem: int(call[2]) for call in ad_hoc.called("rsvg-convert")}
    assert sizes == {
        f"icon_{size}x{size}{suffix}": size * scale
        for size in (16, 32, 128, 256, 512)
        for suffix, scale in (("", 1), ("@2x", 2))
    }
    assert (ROOT / ad_hoc.called("rsvg-convert")[0][-1]).is_file()


def test_nothing_refers_to_homebrew(ad_hoc):
    inside = "@executable_path/../Frameworks/"
    for path, needs in {
        "MacOS/assay": [stand_in.SYSTEM_LIBRARY, inside + QT_CORE],
        "PlugIns/platforms/libqcocoa.dylib": [inside + QT_CORE],
        f"Frameworks/{QT_CORE}": [stand_in.SYSTEM_LIBRARY, inside + "libcrypto.3.dylib"],
    }.items():
        binary = stand_in.read_binary(ad_hoc.contents / path)
        assert (binary["needs"], binary["rpaths"]) == (needs, [])


def test_the_image_can_be_dragged_from_and_has_a_checksum(ad_hoc):
    assert names(ad_hoc.volume) == "Applications Assay.app"
    assert (ad_hoc.volume / "Applications").readlink() == Path("/Applications")
    assert "volume" in ad_hoc.called("hdiutil")[0]
    image, checksum = sorted(ad_hoc.dist.iterdir())
    assert re.fullmatch(r"Assay-[\d.]+-macos-\w+\.dmg", image.name)
    digest = hashlib.sha256(image.read_bytes()).hexdigest()
    assert checksum.read_text() == f"{digest}  {image.name}\n"


@pytest.mark.parametrize("kind", ["ad_hoc", "notarised"])
def test_all_code_is_signed_once_from_the_inside_out(kind, request):
    mac = request.getfixturevalue(kind)
    paths = [call[-1] for call in mac.called("codesign", "--force") if ".dmg" not in call[-1]]
    assert paths.pop() == "Assay.app"
    assert sorted(path.removeprefix("Assay.app/Contents/") for path in paths) == [
        "Frameworks/QtCore.framework",
        "Frameworks/libcrypto.3.dylib",
        "MacOS/assay-sandbox",
        *sorted(f"PlugIns/{plugin}.dylib" for plugin in PLUGINS),
        "Resources/reader/assay-reader.so",
        "Resources/runtime/bin/python",
        "Resources/runtime/lib/site packages/.dylibs/libblas.dylib",
        "Resources/runtime/lib/site packages/fast.so",
    ]
    later = {call[0] for call in mac.calls[mac.calls.index(mac.called("codesign")[0]) :]}
    assert later <= {"codesign", "assay", "ditto", "xcrun", "hdiutil"}

    entitled = {path: words for path, words in mac.signed.items() if "--entitlements" in words}
    assert list(entitled) == [PYTHON]
    assert plistlib.loads((ROOT / entitled[PYTHON][-1]).read_bytes()) == {
        "com.apple.security.cs.disable-library-validation": True
    }


def test_ad_hoc_signing_asks_nothing_of_apple(ad_hoc):
    for path, options in ad_hoc.signed.items():
        assert options[:3] == ["--sign", "-", "--timestamp=none"]
        # A hardened program could not load its own ad-hoc frameworks.
        assert ("runtime" in options) == (path == PYTHON)
    assert not ad_hoc.called("xcrun")
    assert "not notarised" in ad_hoc.result.stdout


def test_an_identity_hardens_notarises_and_staples(notarised):
    for path, options in notarised.signed.items():
        assert options[:5] == ["--sign", IDENTITY, "--timestamp", "--keychain", "my keys"]
        assert (options[5:7] == ["--options", "runtime"]) != path.endswith(".dmg")
    image = min(notarised.dist.iterdir()).name
    notary = ["--wait", "--output-format", "json", "--keychain-profile", "profile"]
    notary += ["--keychain", "my keys"]
    assert notarised.calls[-9:] == [
        ["codesign", "--verify", "--deep", "--strict", "Assay.app"],
        ["assay", "doctor"],
        ["ditto", "-c", "-k", "--keepParent", "Assay.app", "Assay.app.zip"],
        ["xcrun", "notarytool", "submit", "Assay.app.zip", *notary],
        ["xcrun", "stapler", "staple", "Assay.app"],
        *notarised.called("hdiutil"),
        ["codesign", "--force", *notarised.signed[image], image],
        ["xcrun", "notarytool", "submit", image, *notary],
        ["xcrun", "stapler", "staple", image],
    ]
    assert names(notarised.volume) == "Applications Assay.app"


@pytest.mark.parametrize(
    ("settings", "last_call", "words"),
    [
        ({"ASSAY_NOTARY_PROFILE": "p"}, None, "needs a Developer ID"),
        ({"FAULT": "library"}, "otool", "needs @loader_path/libcrypto.3.dylib"),
        ({"FAULT": "doctor"}, "assay doctor", "does not work"),
        (
            {"FAULT": "notary", "ASSAY_SIGN_IDENTITY": IDENTITY, "ASSAY_NOTARY_PROFILE": "p"},
            "xcrun notarytool log job-1",
            "did not notarise Assay.app",
        ),
    ],
)
def test_a_fault_is_named_and_leaves_no_image(tmp_path, settings, last_call, words):
    mac = Mac(tmp_path).run(**settings)
    assert mac.result.returncode != 0
    assert words in mac.result.stderr
    assert " ".join(mac.calls[-1]).startswith(last_call) if last_call else not mac.calls
    assert not mac.dist.exists()


def test_secrets_become_settings(tmp_path):
    mac = Mac(tmp_path)

    def settings(**secrets):
        result = mac.run("import_identity.sh", "keys", **secrets).result
        return result.returncode, result.stdout.split()

    assert settings(MACOS_CERTIFICATE="") == (0, [])
    assert not mac.calls
    certificate = {"MACOS_CERTIFICATE": base64.b64encode(b"p12"), "CERTIFICATE_NAME": IDENTITY}
    signing = ["ASSAY_SIGN_IDENTITY=0A1B", "ASSAY_SIGN_KEYCHAIN=keys"]
    assert settings(**certificate) == (0, signing)
    assert not Path(mac.called("security", "import")[0][2]).exists()
    notary = {f"MACOS_NOTARY_{name}": "x" for name in ("KEY", "KEY_ID", "ISSUER")}
    assert settings(**certificate, **notary) == (0, [*signing, "ASSAY_NOTARY_PROFILE=assay"])
    assert settings(**certificate | {"CERTIFICATE_NAME": "Apple Development: Test"}) == (1, [])
