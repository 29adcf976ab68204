"""The contents of the `configure` message."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from assay_wire import FrameError, Message


@dataclass(frozen=True)
class Config:
    tables_dir: Path
    workspace_dir: Path
    cache_dir: Path
    memory_bytes: int
    output_bytes: int
    threads: int
    seed: int
    packages_dir: Path | None = None
    python: str = ""
    files_writable: bool = False

    @classmethod
    def from_message(cls, message: Message) -> Self:
        if message["type"] != "configure":
            raise FrameError(f"The first message must be configure, not {message['type']}.")
        return cls(
            tables_dir=Path(message["tables_dir"]),
            workspace_dir=Path(message["workspace_dir"]),
            cache_dir=Path(message["cache_dir"]),
            memory_bytes=int(message["memory_bytes"]),
            output_bytes=int(message["output_bytes"]),
            threads=max(1, int(message["threads"])),
            seed=int(message["seed"]) % 2**32,
            packages_dir=Path(message["packages_dir"]) if "packages_dir" in message else None,
            python=message.get("python", ""),
            files_writable=bool(message.get("files_writable")),
        )
