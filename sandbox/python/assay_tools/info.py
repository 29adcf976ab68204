"""The `info` tool."""

import re
import stat
import subprocess
import sys
import time

from assay_tools.call import Call, counted
from assay_tools.places import Place, Walk, roots
from assay_tools.programs import find_program
from assay_wire import Message

# A folder on a network can take minutes to list.
_COUNTING_SECONDS = 3


def _version(call: Call, name: str) -> str | None:
    """None when it is missing, and empty when it cannot be run here."""
    if not (program := find_program(name)):
        return None
    if call.request["processes"] == 1:
        return ""
    try:
        printed = subprocess.run([program, "--version"], capture_output=True).stdout
    except OSError:
        return ""
    found = re.search(rb"\d+(\.\d+)+", printed)
    return found[0].decode() if found else ""


def _contents(name: str, root: str, is_writable: bool) -> Message:
    walk = Walk(Place(name, root, []))
    sizes, deadline = [], time.monotonic() + _COUNTING_SECONDS
    for entry in walk:
        if stat.S_ISREG(entry.status.st_mode):
            sizes.append(entry.status.st_size)
        if time.monotonic() > deadline:
            walk.is_cut = True
            break
    return {
        "files": len(sizes),
        "bytes": sum(sizes),
        "writable": is_writable,
        "truncated": walk.is_cut,
    }


def info(call: Call) -> None:
    call.facts["python"] = ".".join(map(str, sys.version_info[:3]))
    call.facts.update({name: _version(call, name) for name in ("node", "git")})
    for name, version in call.facts.items():
        absent = "not installed" if version is None else "installed, but it cannot be run here"
        call.say(f"{name}: {version or absent}")
    for name, root in roots(call).items():
        is_writable = name == "temporary" or call.config["files_writable"]
        call.facts[name] = held = _contents(name, root, is_writable) if root else None
        summary = "not available"
        if held:
            least = "at least " if held["truncated"] else ""
            size = f"{least}{counted(held['files'], 'file')}, {counted(held['bytes'], 'byte')}"
            summary = f"{size}, {'writable' if is_writable else 'read-only'}"
        call.say(f"{name} workspace: {summary}")
