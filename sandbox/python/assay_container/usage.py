"""What all the other processes of the container use, counted as the launcher counts on Linux."""

import contextlib
import os
import stat
from pathlib import Path

_TICKS = os.sysconf("SC_CLK_TCK")
_TEMPORARY_FOLDERS = ("/tmp", "/dev/shm")
_BYTES_PER_INODE = 1024
# Any other failure ends the container, so that none can hide its use.
_GONE = (FileNotFoundError, ProcessLookupError, PermissionError)


def read_text(path: str) -> str:
    """Empty for a file that does not exist, or is of a process that has gone."""
    with contextlib.suppress(*_GONE), open(path, "rb", buffering=0) as file:  # noqa: PTH123
        return os.fsdecode(file.readall())
    return ""


def _names_in(folder: str) -> list[str]:
    with contextlib.suppress(*_GONE), os.scandir(folder) as entries:
        return [entry.name for entry in entries]
    return []


def _fields(text: str) -> dict[str, str]:
    lines = (line.partition(":") for line in text.split("\n"))
    return {name: value.strip() for name, _, value in lines}


def status_of(pid: str) -> dict[str, str]:
    return _fields(read_text(f"/proc/{pid}/status"))


def _bytes(fields: dict[str, str], *names: str) -> int:
    return sum(int(fields.get(name, "0").split()[0]) for name in names) * 1024


def _live_thread(pid: str) -> tuple[str, dict[str, str]]:
    """A process whose first thread has exited shows its memory and files only under the others."""
    if "RssAnon" in (status := status_of(pid)):
        return pid, status
    for thread in _names_in(f"/proc/{pid}/task"):
        if "RssAnon" in (status := status_of(thread)):
            return thread, status
    return pid, {}


def _cpu_ticks(pid: str) -> int:
    """Its own time and that of the children it has reaped."""
    return sum(map(int, read_text(f"/proc/{pid}/stat").rpartition(")")[2].split()[11:15]))


def _temporary_bytes() -> int:
    return sum(
        (info.f_blocks - info.f_bfree) * info.f_frsize
        + (info.f_files - info.f_ffree) * _BYTES_PER_INODE
        for info in map(os.statvfs, _TEMPORARY_FOLDERS)
    )


def _anonymous_shared_bytes(pid: str) -> int:
    total, counts = 0, False
    for line in read_text(f"/proc/{pid}/smaps").split("\n"):
        if line.endswith("/dev/zero (deleted)") or "[anon_shmem:" in line:
            counts = True
        elif counts and line.startswith("Pss:"):
            total, counts = total + _bytes(_fields(line), "Pss"), False
    return total


def _exact_bytes(threads: dict[str, dict[str, str]]) -> int:
    """Counts a page once, however many processes share it."""
    total = 0
    rollups = {pid: read_text(f"/proc/{pid}/smaps_rollup") for pid in threads}
    for pid, status in threads.items():
        # Between vfork and exec, a child has its parent's very address space.
        if rollups[pid] and rollups[pid] == rollups.get(status.get("PPid", "")):
            continue
        shares = _fields(rollups[pid])
        if "Pss_Anon" not in shares:
            total += _bytes(status_of(pid), "RssAnon", "RssShmem")
            continue
        total += _bytes(shares, "Pss_Anon")
        if _bytes(status, "RssShmem"):
            total += _anonymous_shared_bytes(pid)
    return total


def _unlinked_bytes(pids: list[str]) -> int:
    in_memory = {Path(folder).stat().st_dev for folder in _TEMPORARY_FOLDERS}
    files = {}
    for pid in pids:
        for descriptor in _names_in(f"/proc/{pid}/fd"):
            with contextlib.suppress(*_GONE):
                info = Path(f"/proc/{pid}/fd/{descriptor}").stat()
                if stat.S_ISREG(info.st_mode) and not info.st_nlink:
                    files[info.st_dev, info.st_ino] = info.st_blocks * 512
    return sum(size for (device, _), size in files.items() if device not in in_memory)


def measure(exact_above: int, max_processes: int, unlinked: bool) -> dict[str, float]:
    pids = [name for name in _names_in("/proc") if name.isdigit() and name != "1"]
    threads = dict(map(_live_thread, pids))
    files = _temporary_bytes()
    memory = files + sum(_bytes(status, "RssAnon", "RssShmem") for status in threads.values())
    # Shares that are read while a process forks can add up to too much, so look twice.
    for _ in range(0 if 0 < max_processes < len(pids) else 2):
        if memory > exact_above:
            memory = files + _exact_bytes(threads)
    times = os.times()
    reaped = times.children_user + times.children_system
    usage = {
        "memory_bytes": memory,
        "cpu_seconds": reaped + sum(map(_cpu_ticks, pids)) / _TICKS,
        "processes": len(pids),
        "threads": sum(int(status.get("Threads", 1)) for status in threads.values()),
    }
    if unlinked:
        usage["unlinked_bytes"] = _unlinked_bytes(list(threads))
    return usage
