"""How much of the profile's memory is left."""

import mmap
from pathlib import Path

import pyarrow as pa

# A result may not take everything: the code that asked for it needs room to work.
_USABLE_SHARE = 0.8
_MB = 1024 * 1024


def _private_bytes() -> int:
    """Zero where there is no /proc, so that a result is compared with the whole limit."""
    try:
        _size, resident, shared, *_ = Path("/proc/self/statm").read_text().split()
    except OSError:
        return 0
    return (int(resident) - int(shared)) * mmap.PAGESIZE


class Memory:
    def __init__(self, limit: int) -> None:
        self.limit = limit
        self._idle = _private_bytes()

    def mark_idle(self) -> None:
        self.release()
        self._idle = _private_bytes()

    def release(self) -> None:
        """Hands freed memory back to the system."""
        pa.default_memory_pool().release_unused()

    def free(self) -> int:
        return max(0, self.limit - max(0, _private_bytes() - self._idle))

    def room(self) -> int:
        """The most that one result may take."""
        return int(self.free() * _USABLE_SHARE)

    def refusal(self, subject: str, needed: int, room: int, advice: str) -> MemoryError:
        return MemoryError(
            f"{subject} {needed / _MB:,.0f} MB, and there is room for {room / _MB:,.0f} MB "
            f"of the profile's {self.limit / _MB:,.0f} MB. {advice}"
        )
