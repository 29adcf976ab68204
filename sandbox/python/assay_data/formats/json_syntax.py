"""JSON values from a stream of text, holding little more than one record at a time."""

import json
import re
from collections.abc import Iterator
from typing import Any

from assay_data.formats.gathered import Digits
from assay_data.reader import RefusalError

MAX_VALUE_LENGTH = 128 << 20
SMALL_VALUE_LENGTH = 4 << 20
_MAX_WRAPPING = 8
_LONGEST_TOKEN = 16
# Comments and the fences of Markdown come along with JSON that people copy, and hold no data.
_BLANK = re.compile(r"(?:[\s\x1e\x1a]+|(?://|```)[^\n]*(?:\n|\Z)|/\*.*?\*/)*", re.DOTALL)
_COMMA = re.compile(r"\s*,\s*")
_TOO_LONG = object()


class Decoder(json.JSONDecoder):
    """Keeps the digits of numbers, and both values of a repeated key."""

    def __init__(self) -> None:
        super().__init__(
            parse_float=Digits, parse_constant=Digits, strict=False, object_pairs_hook=self.as_dict
        )
        self.repeated_keys: dict[str, None] = {}

    def as_dict(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        members = dict(pairs)
        if len(members) == len(pairs):
            return members
        apart: dict[str, Any] = {}
        numbers: dict[str, int] = {}
        for key, value in pairs:
            name = key
            while name in apart or (name != key and name in members):
                self.repeated_keys[key] = None
                numbers[key] = numbers.get(key, 1) + 1
                name = f"{key}_{numbers[key]}"
            apart[name] = value
        return apart


class LongArray:
    """Stands for an array of records that is read while it is iterated, and so only once."""

    def __init__(self, elements: Iterator[Any]) -> None:
        self.elements = elements


class Scanner:
    def __init__(self, chunks: Iterator[str], decoder: Decoder) -> None:
        self._chunks = chunks
        self._decoder = decoder
        self._text = ""
        self._position = 0
        self._lines_before = 0
        self._ended = False
        self._held_length = 0
        self.length_read = 0

    def peek(self) -> str:
        """The next character that is not blank; empty at the end."""
        while True:
            blank = _BLANK.match(self._text, self._position)
            end = blank.end() if blank else self._position
            if self._ended or (end + _LONGEST_TOKEN < len(self._text) and self._text[end] != "/"):
                self._position = end
                return self._text[end : end + 1]
            if len(self._text) - self._position > SMALL_VALUE_LENGTH:
                if end == self._position:
                    raise self.fault()
                self._position = end
            self._extend()

    def value(self, max_length: int | None = None) -> Any:
        self.peek()
        while True:
            try:
                value, end = self._decoder.raw_decode(self._text, self._position)
                # A number may go on in the next chunk.
                if self._ended or end + _LONGEST_TOKEN < len(self._text):
                    self._position = end
                    return value
            except json.JSONDecodeError as error:
                is_open = error.msg.startswith("Unterminated")
                if self._ended or not (is_open or error.pos + _LONGEST_TOKEN >= len(self._text)):
                    self._position = error.pos
                    raise self.fault(is_open) from error
            except (ValueError, RecursionError) as error:
                raise self.fault() from error
            if len(self._text) - self._position > (max_length or MAX_VALUE_LENGTH):
                if max_length:
                    return _TOO_LONG
                raise RefusalError("json_too_large", limit=MAX_VALUE_LENGTH)
            self._extend()

    def elements(self) -> Iterator[Any]:
        """Of the array that starts here."""
        self._take("[")
        while self.peek() != "]":
            yield from self._whole_elements()
            if self.peek() == "]":
                break
            yield self.value()
            if self.peek() != "]":
                self._take(",")
        self._take("]")

    def fill(self, holder: dict[str, Any], key: str, depth: int = 0) -> Iterator[None]:
        """Reads a value into `holder`, pausing whenever it has put a LongArray there."""
        opening, before = self.peek(), self._offset
        can_split = opening in ("[", "{") and depth < _MAX_WRAPPING
        holder[key] = self.value(SMALL_VALUE_LENGTH if can_split else None)
        if holder[key] is not _TOO_LONG:
            self._hold(before)
        elif opening == "{":
            holder[key] = {}
            yield from self._fill_members(holder[key], depth)
        elif re.compile(r"\[\s*[\[{]").match(self._text, self._position):
            holder[key] = array = LongArray(self.elements())
            yield
            for _ in array.elements:
                pass
        else:
            holder[key] = self.value()
            self._hold(before)

    def finish(self, filling: Iterator[None]) -> None:
        """Reads the rest of a document, which must be sound too."""
        for _ in filling:
            pass
        if self.peek():
            raise self.fault()

    def fault(self, is_open: bool = False) -> RefusalError:
        line = self._lines_before + self._text.count("\n", 0, self._position) + 1
        is_cut = self._ended and (is_open or not self._text[self._position :].strip())
        return RefusalError("json_cut_off" if is_cut else "bad_json", line=line)

    @property
    def _offset(self) -> int:
        return self.length_read - len(self._text) + self._position

    def _whole_elements(self) -> Iterator[Any]:
        """The quick way through those that lie, with their comma, in the text at hand."""
        text, decode = self._text, self._decoder.raw_decode
        while True:
            try:
                value, end = decode(text, self._position)
            except (ValueError, RecursionError):
                return
            if not (comma := _COMMA.match(text, end)):
                return
            self._position = comma.end()
            yield value

    def _hold(self, start: int) -> None:
        self._held_length += self._offset - start
        if self._held_length > MAX_VALUE_LENGTH:
            raise RefusalError("json_too_large", limit=MAX_VALUE_LENGTH)

    def _fill_members(self, members: dict[str, Any], depth: int) -> Iterator[None]:
        self._take("{")
        while self.peek() == '"':
            key = self.value()
            while key in members:
                self._decoder.repeated_keys[key] = None
                key += "_2"
            self._take(":")
            yield from self.fill(members, key, depth + 1)
            if self.peek() != "}":
                self._take(",")
        self._take("}")

    def _take(self, character: str) -> None:
        if self.peek() != character:
            raise self.fault()
        self._position += 1

    def _extend(self) -> None:
        """Doubles what is held, so that a long value is parsed only a few times over."""
        self._lines_before += self._text.count("\n", 0, self._position)
        pieces = [self._text[self._position :]]
        added = 0
        while added <= len(pieces[0]) and not self._ended:
            chunk = next(self._chunks, None)
            self._ended = chunk is None
            pieces.append(chunk or "")
            added += len(pieces[-1])
        self._text, self._position = "".join(pieces), 0
        self.length_read += added
