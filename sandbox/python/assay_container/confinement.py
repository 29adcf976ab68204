"""Reads back what the engine enforces, and adds Assay's own system call filter."""

import ctypes
import os
import re
import resource
from pathlib import Path
from typing import Any

from assay_container.usage import read_text, status_of

Plan = dict[str, Any]

_SOURCES = Path(__file__).parent.parent
_CGROUP = "/sys/fs/cgroup/"
_ENGINE_FOLDERS = ("/dev", "/proc", "/sys")
_SET_DUMPABLE = 4
_ALLOW = 0x7FFF0000
_ERRNO = 0x00050000
_INTERFACE_UP = 1


class UnconfinedError(Exception):
    """The container lacks something that every sandbox must have."""


class _Condition(ctypes.Structure):
    _fields_ = (
        ("argument", ctypes.c_uint),
        ("test", ctypes.c_int),
        ("first", ctypes.c_uint64),
        ("second", ctypes.c_uint64),
    )


def image_matches() -> bool:
    """Whether the image's packages were installed from this Assay's requirements."""
    installed = read_text("/opt/assay/requirements.txt")
    return bool(installed) and installed == read_text(f"{_SOURCES}/requirements.txt")


def shield_self() -> None:
    """The command has the same user, and could otherwise open this process's memory and streams."""
    if ctypes.CDLL(None).prctl(_SET_DUMPABLE, *[ctypes.c_ulong(0)] * 4) != 0:
        raise UnconfinedError("PR_SET_DUMPABLE")


def _writable_mounts() -> list[str]:
    options = {}
    for line in read_text("/proc/self/mountinfo").split("\n")[:-1]:
        fields = line.split(" ")
        point = re.sub(r"\\([0-7]{3})", lambda escape: chr(int(escape[1], 8)), fields[4])
        options[point] = fields[5].split(",")
    return [point for point, flags in options.items() if "ro" not in flags]


def _lies_in(path: str, *folders: str | Path) -> bool:
    return any(map(Path(path).is_relative_to, folders))


def _check_files(plan: Plan) -> None:
    for point in _writable_mounts():
        if point == "/tmp" or _lies_in(point, *plan["writable"]):
            continue
        # A read-only grant does not always extend to what is mounted below it.
        if point == "/" or _lies_in(point, _SOURCES, *plan["read_only"]):
            raise UnconfinedError(f"{point} is writable")
        # The image or the engine's configuration may add a volume.
        if not _lies_in(point, *_ENGINE_FOLDERS) and os.access(point, os.W_OK):
            raise UnconfinedError(f"{point} is writable")
    # runc gives a tmpfs the permissions of the image's folder that it covers.
    if not os.access("/tmp", os.W_OK):
        raise UnconfinedError("the image's /tmp is not writable")
    for folder in (*plan["read_only"], *plan["writable"]):
        if not os.access(folder, os.F_OK):
            raise UnconfinedError(f"the image closes a folder above {folder}")
    for folder in plan["writable"]:
        if not os.access(folder, os.R_OK | os.X_OK):
            raise UnconfinedError(f"{folder} belongs to another user")


def _check_process() -> None:
    status = status_of("self")
    if os.getpid() != 1:
        raise UnconfinedError("no process namespace")
    if status["NoNewPrivs"] != "1" or int(status["CapPrm"], 16) or int(status["CapBnd"], 16):
        raise UnconfinedError("privileges")
    for flags in Path("/sys/class/net").glob("*/flags"):
        if flags.parent.name != "lo" and int(flags.read_text(), 16) & _INTERFACE_UP:
            raise UnconfinedError(f"network interface {flags.parent.name}")


def _cgroup_words(*names: str) -> list[str]:
    """Of those files that exist: each is given by its names in both versions of control groups."""
    return " ".join(read_text(_CGROUP + name) for name in names).split()


def _caps(plan: Plan) -> list[str]:
    def at_most(words: list[str], most: float) -> bool:
        return bool(words) and words[0].isdigit() and int(words[0]) <= most

    cpu = _cgroup_words("cpu.max", "cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us")
    held = {
        "memory_cap": at_most(
            _cgroup_words("memory.max", "memory/memory.limit_in_bytes"), plan["memory_cap"]
        ),
        "process_cap": at_most(_cgroup_words("pids.max", "pids/pids.max"), plan["task_cap"]),
        "cpu_cap": len(cpu) == 2 and at_most(cpu, plan["cpu_cap"] * int(cpu[1])),
    }
    return [code for code, holds in held.items() if holds]


def ran_out_of_memory() -> bool:
    words = _cgroup_words("memory.events", "memory/memory.oom_control")
    return "oom_kill" in words and words[words.index("oom_kill") + 1] != "0"


def mechanisms(plan: Plan) -> list[str]:
    """The launcher's codes for what holds once confine() has run. Raises if too little does."""
    _check_process()
    _check_files(plan)
    codes = ["private_files", "no_network", "private_processes", "no_privileges", "syscall_filter"]
    return codes + _caps(plan) + ([] if os.getuid() else ["container_root"])


def _load_filter(rules: list[Any]) -> None:
    seccomp = ctypes.CDLL("libseccomp.so.2")
    seccomp.seccomp_init.restype = ctypes.c_void_p
    context = ctypes.c_void_p(seccomp.seccomp_init(_ALLOW))
    for error, name, conditions in rules:
        number = (
            int(name) if name.isdigit() else seccomp.seccomp_syscall_resolve_name(name.encode())
        )
        array = (_Condition * len(conditions))(*(_Condition(*each) for each in conditions))
        if seccomp.seccomp_rule_add_array(context, _ERRNO | error, number, len(array), array):
            raise UnconfinedError(f"seccomp: {name}")
    if seccomp.seccomp_load(context):
        raise UnconfinedError("seccomp")


def confine(plan: Plan) -> None:
    """In the child, last before the command. The engine's own filter stays in force."""
    os.setsid()
    os.chdir(plan["directory"])
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    if plan["file_bytes"]:
        resource.setrlimit(resource.RLIMIT_FSIZE, (plan["file_bytes"],) * 2)
    _load_filter(plan["rules"])
