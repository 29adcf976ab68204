"""Calls the native reader of delimited text, whose source is in sandbox/reader."""

import ctypes
import functools
import json
import struct
import sys
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, Self

import pyarrow as pa

from assay_data.reader import RefusalError
from assay_data.values import json_values
from assay_wire import column_type

ReadInto = Callable[[memoryview], int]

_CALLBACK = ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.c_void_p, ctypes.c_int64)
_STREAM = ctypes.c_void_p * 5


@functools.cache
def _library() -> ctypes.CDLL:
    library = ctypes.CDLL(str(Path(sys.prefix).parent / "reader" / "assay-reader.so"))
    handle, text = ctypes.c_void_p, ctypes.c_char_p
    signatures: dict[str, tuple[Any, list[Any]]] = {
        "open": (handle, [text, ctypes.c_int, _CALLBACK, _STREAM]),
        "failure": (text, [handle]),
        "bytes_read": (ctypes.c_int64, [handle]),
        "report": (text, [handle]),
        "close": (None, [handle]),
        "instruction_set": (text, [ctypes.c_size_t]),
    }
    for name, (result, arguments) in signatures.items():
        function = getattr(library, f"assay_reader_{name}")
        function.restype, function.argtypes = result, arguments
    return library


def instruction_sets() -> list[str]:
    """Those that this processor has, the fastest first."""
    names: list[str] = []
    while name := _library().assay_reader_instruction_set(len(names)):
        names.append(name.decode())
    return names


def _extremes(spelled: list[str] | None, kind: Any) -> list[Any]:
    """The reader spells out the stored form of a column's lowest and highest value."""
    if spelled is None:
        return [None, None]
    if pa.types.is_boolean(kind):
        return [text == "1" for text in spelled]
    if pa.types.is_floating(kind):
        data = struct.pack("<2d", *map(float, spelled))
    else:
        data = b"".join(int(t).to_bytes(kind.byte_width, "little", signed=True) for t in spelled)
    return json_values(pa.Array.from_buffers(kind, 2, [None, pa.py_buffer(data)]), 0)


class TextPass:
    """One reading of UTF-8 text, from a descriptor or from a function like `readinto`.

    If the report is not `settled`, a late cell did not fit `schema`: the batches are worthless,
    and another pass must be made with the report's `known`. `tuning` is for tests: `threads`,
    `chunk_bytes` and `instruction_set`.
    """

    def __init__(
        self,
        source: int | ReadInto,
        options: Mapping[str, str],
        known: Any = None,
        sheet: bool = False,
        limit_bytes: int = 0,
        **tuning: Any,
    ) -> None:
        request = {"options": dict(options), "known": known, "sheet": sheet}
        request |= {"limit_bytes": limit_bytes, **tuning}
        self._source_errors: list[BaseException] = []
        descriptor = source if isinstance(source, int) else -1
        self._callback = _CALLBACK() if isinstance(source, int) else self._calling(source)
        stream = _STREAM()
        self._handle = _library().assay_reader_open(
            json.dumps(request).encode(), descriptor, self._callback, stream
        )
        try:
            self._raise_failure()
            self._batches = pa.RecordBatchReader._import_from_c(ctypes.addressof(stream))
        except BaseException:
            self.close()
            raise
        self.schema = self._batches.schema

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def close(self) -> None:
        if self._handle:
            _library().assay_reader_close(self._handle)
            self._handle = None

    @property
    def bytes_read(self) -> int:
        return int(_library().assay_reader_bytes_read(self._open_handle()))

    def batches(self) -> Iterator[Any]:
        """Once a cell has not fitted, they come empty."""
        try:
            yield from self._batches
        except pa.ArrowException:
            self._raise_failure()
            raise

    def report(self) -> dict[str, Any]:
        """After the last batch. One that is not `settled` has only `known` besides."""
        text = _library().assay_reader_report(self._open_handle())
        self._raise_failure()
        report: dict[str, Any] = json.loads(text)
        if report["settled"]:
            for column, field in zip(report["columns"], self.schema, strict=True):
                column["type"] = column_type(field.type)
                column["min"], column["max"] = _extremes(column.pop("range"), field.type)
        return report

    def _open_handle(self) -> Any:
        if not self._handle:
            raise ValueError("The pass is closed.")
        return self._handle

    def _calling(self, read_into: ReadInto) -> Any:
        errors = self._source_errors

        def callback(address: int, size: int) -> int:
            try:
                return read_into(memoryview((ctypes.c_char * size).from_address(address)).cast("B"))
            except BaseException as error:
                errors.append(error)
                return -1

        return _CALLBACK(callback)

    def _raise_failure(self) -> None:
        if text := _library().assay_reader_failure(self._open_handle()):
            failure = json.loads(text)
            if failure["code"] == "unexpected" and self._source_errors:
                raise self._source_errors[0]
            raise RefusalError(failure["code"], **failure["args"])
