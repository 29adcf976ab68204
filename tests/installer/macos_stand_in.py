"""Plays the macOS tool that it is named after, and records the call.

A stand-in binary is a shell script that starts with Mach-O's magic number and keeps its load
commands as JSON on its second line.
"""

import json
import os
import sys
from pathlib import Path

MAGIC = b"\xcf\xfa\xed\xfe"
SYSTEM_LIBRARY = "/usr/lib/libSystem.B.dylib"


def write_binary(path, needs=(), rpaths=(), minos="13.0", script=""):
    commands = json.dumps({"needs": list(needs), "rpaths": list(rpaths), "minos": minos})
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(MAGIC + f" 2>/dev/null\n#{commands}\n{script}".encode())


def read_binary(path):
    _, commands, script = Path(path).read_bytes().split(b"\n", 2)
    return json.loads(commands[1:]) | {"script": script.decode()}


def otool(_option, path):
    binary = read_binary(path)
    print(f"{path}:\nLoad command 0\n cmd LC_ID_DYLIB\n name /opt/own/name.dylib (offset 24)")
    print(f" cmd LC_BUILD_VERSION\n platform 1\n minos {binary['minos']}\n sdk 26.0")
    for name in binary["needs"]:
        print(f"  cmd LC_LOAD_DYLIB\n cmdsize 56\n   name {name} (offset 24)")
    for name in binary["rpaths"]:
        print(f"  cmd LC_RPATH\n cmdsize 32\n   path {name} (offset 12)")


def install_name_tool(action, *arguments):
    binary = read_binary(arguments[-1])
    if action == "-change":
        binary["needs"][binary["needs"].index(arguments[0])] = arguments[1]
    else:
        binary["rpaths"].remove(arguments[0])
    mode = Path(arguments[-1]).stat().st_mode
    assert mode & 0o200, "not writable"
    write_binary(Path(arguments[-1]), **binary)


def macdeployqt(app, *_options):
    """Copies what is needed, and leaves the references as Homebrew wrote them."""
    frameworks = Path(app, "Contents", "Frameworks")
    assert Path(app, "Contents", "Info.plist").exists()
    assert not Path(app, "Contents", "Resources", "runtime").exists()
    needs = [SYSTEM_LIBRARY, "@loader_path/libcrypto.3.dylib"]
    write_binary(frameworks / "QtCore.framework/Versions/A/QtCore", needs, minos="14.0")
    if os.environ.get("FAULT") != "library":
        write_binary(frameworks / "libcrypto.3.dylib", minos="14.10")
        (frameworks / "libcrypto.3.dylib").chmod(0o444)


def bundle_python(destination):
    runtime = Path(destination)
    write_binary(runtime / "bin/python", minos="11.0", script=f'exec "{sys.executable}" "$@"')
    (runtime / "bin/python").chmod(0o755)
    write_binary(runtime / "lib/site packages/fast.so", minos="14.2")
    write_binary(runtime / "lib/site packages/.dylibs/libblas.dylib")
    (runtime / "lib/libblas.dylib").symlink_to("site packages/.dylibs/libblas.dylib")
    (runtime / "lib/UTC").write_text("TZif")
    (runtime / "THIRD-PARTY.txt").write_text("Python's licence\n")


def xcrun(tool, action, *_arguments):
    if (tool, action) == ("notarytool", "submit"):
        status = "Invalid" if os.environ.get("FAULT") == "notary" else "Accepted"
        print(json.dumps({"id": "job-1", "status": status}))


def brew(action, *_arguments):
    print(os.environ["BREW_PREFIX"] if action == "--prefix" else "License: Apache-2.0")


def security(action, *_arguments):
    if action == "find-identity":
        print(f'  1) 0A1B "{os.environ["CERTIFICATE_NAME"]}"\n     1 valid identities found')


def write_output(*arguments):
    target = arguments[arguments.index("--output") + 1 if "--output" in arguments else -1]
    Path(target).write_text("made")


TOOLS = {
    "brew": brew,
    "bundle_python.sh": bundle_python,
    "codesign": lambda *_: None,
    "ditto": write_output,
    "hdiutil": write_output,
    "iconutil": write_output,
    "install_name_tool": install_name_tool,
    "macdeployqt": macdeployqt,
    "otool": otool,
    "plutil": lambda *_: None,
    "qmake": lambda *_: print(os.environ["BREW_PREFIX"] + "/plugins"),
    "rsvg-convert": write_output,
    "security": security,
    "uuidgen": lambda: print("random"),
    "xattr": lambda *_: None,
    "xcrun": xcrun,
}

if __name__ == "__main__":
    call = [Path(sys.argv[0]).name, *sys.argv[1:]]
    with Path(os.environ["CALLS"]).open("a") as log:
        print(json.dumps(call), file=log)
    TOOLS[call[0]](*call[1:])
