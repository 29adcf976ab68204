"""What an import asks of the reader of a format, and what it gets back."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Protocol

MAX_COLUMNS = 16_384
MAX_SKIPPED_RANGES = 1_000
_NAMES_PER_NOTICE = 5
_MAX_PASSES = 40

Notice = dict[str, Any]
Options = Mapping[str, str]
Progress = Callable[[float], None]


class RefusalError(Exception):
    """The input cannot be read. The app turns the code and its details into a sentence."""

    def __init__(self, code: str, **details: Any) -> None:
        super().__init__(code, details)
        self.code = code
        self.details = details


def notice(kind: str, **args: Any) -> Notice:
    return {"kind": kind, "args": args}


def columns_notice(kind: str, names: Sequence[str], /, **args: Any) -> list[Notice]:
    """One notice that names the first few, or none if there are no names."""
    shown = [name[:200] for name in names[:_NAMES_PER_NOTICE]]
    return [notice(kind, columns=shown, count=len(names), **args)] if names else []


class Sink(Protocol):
    def begin(self, schema: Any, *, described: bool = False) -> None:
        """`described` promises statistics in the report, so the sink need not gather them."""

    def write(self, batch: Any) -> None: ...


@dataclass(frozen=True)
class Pass:
    """One attempt at reading a table."""

    sink: Sink
    options: Options
    progress: Progress  # Called often, with 0 to 1. It raises to cancel.
    known: Any = None  # From the report of the pass or the file before.
    limit_bytes: int = 0  # Read about this much of the start; 0 for everything.


@dataclass
class Report:
    settled: bool = True  # If not, the batches were wrong: read again with `known`.
    known: Any = None
    columns: list[dict[str, Any]] | None = None
    notices: list[Notice] = field(default_factory=list)
    skipped: list[dict[str, Any]] = field(default_factory=list)
    skipped_count: int = 0
    used: dict[str, str] = field(default_factory=dict)
    parts: list[dict[str, Any]] = field(default_factory=list)
    partial: bool = False
    head: list[str] = field(default_factory=list)

    def after(self, earlier: "Report") -> "Report":
        """With what an earlier stage of the reading found."""
        return replace(
            self,
            notices=[*earlier.notices, *self.notices],
            skipped=[*earlier.skipped, *self.skipped][:MAX_SKIPPED_RANGES],
            skipped_count=earlier.skipped_count + self.skipped_count,
            used=self.used | earlier.used,
            parts=earlier.parts or self.parts,
            partial=earlier.partial or self.partial,
            head=earlier.head or self.head,
        )


class Reader(Protocol):
    @property
    def format(self) -> str: ...

    @property
    def option_keys(self) -> frozenset[str]:
        """Those that apply, besides `type.NAME`."""

    def read(self, attempt: Pass) -> Report: ...


def scaled(attempt: Pass, start: float, end: float) -> Pass:
    """For a stage that makes up this stretch of the progress."""
    return replace(attempt, progress=lambda done: attempt.progress(start + done * (end - start)))


def read_settled(reader: Reader, attempt: Pass) -> Report:
    """Evidence only grows, so this ends: nearly always after one pass or two."""
    for _ in range(_MAX_PASSES):
        report = reader.read(attempt)
        if report.settled:
            return report
        attempt = replace(attempt, known=report.known)
    raise RefusalError("keeps_changing")
