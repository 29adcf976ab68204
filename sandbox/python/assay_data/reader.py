"""What the service asks of a reader, and what it gets back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, BinaryIO, Protocol


class RefusalError(Exception):
    """The input cannot be read. The app turns the code and its details into a sentence."""

    def __init__(self, code: str, **details: Any) -> None:
        super().__init__(code, details)
        self.code = code
        self.details = details


@dataclass
class Summary:
    """`columns` and `notices` have the form that the `imported` message gives them."""

    row_count: int
    columns: list[dict[str, Any]]
    notices: list[dict[str, Any]]


class Reader(Protocol):
    def __call__(
        self,
        source: int,
        target: BinaryIO,
        options: Mapping[str, str],
        progress: Callable[[float], None],
    ) -> Summary:
        """Writes the source descriptor's table to `target` as an uncompressed Arrow IPC file.

        `progress` is called often, with 0 to 1, and raises to cancel.
        """


def notice(kind: str, **args: Any) -> dict[str, Any]:
    return {"kind": kind, "args": args}
