"""A text file's characters, whatever its encoding, a chunk at a time."""

import codecs
import re
from collections.abc import Iterator

from assay_data.formats.sources import Source
from assay_data.reader import Notice, RefusalError, notice
from assay_wire.marks import BYTE_ORDER_MARKS

_USUAL_NAMES = {
    "cp932": "shift_jis",
    "cp949": "euc-kr",
    "cp950": "big5",
    "euc_jp": "euc-jp",
    "iso2022_jp": "iso-2022-jp",
    "mac-roman": "macintosh",
}
# Files that claim the first are in practice written by Windows, in the second.
_SUPERSETS = {"shift_jis": "cp932", "euc_kr": "cp949", "big5": "cp950", "gb2312": "gb18030"}
_NOT_FOR_FILES = {"idna", "punycode", "unicode-escape", "raw-unicode-escape"}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1d\ufffd]")
# None of these bytes is ever the second half of a character.
_CELL = re.compile(rb'[^\x00-\x1f,;"]+')
_UTF8_SEQUENCE = re.compile(rb"[\xc2-\xf4][\x80-\xbf]")
_SAMPLE_CELLS = 300
_SAMPLE_CELL_BYTES = 200
_SAMPLE_SPAN_BYTES = 8 << 20
_MAX_GUESSES = 4


def _usual_name(codec: str) -> str:
    name = codecs.lookup(codec).name
    return _USUAL_NAMES.get(name, name.replace("cp125", "windows-125").replace("iso8", "iso-8"))


def _named_codec(name: str) -> str:
    try:
        codec = codecs.lookup(name.strip().lower().replace("windows-874", "cp874")).name
        "a".encode(codec)
    except (LookupError, ValueError) as error:
        raise RefusalError("bad_encoding_option", value=name) from error
    if codec in _NOT_FOR_FILES:
        raise RefusalError("bad_encoding_option", value=name)
    return _SUPERSETS.get(codec, codec.removesuffix("-sig"))


def _evident_codec(head: bytes) -> str:
    """UTF-8 unless the start of the file shows otherwise."""
    for mark, codec in BYTE_ORDER_MARKS.items():
        if head.startswith(mark):
            return codec
    if b"\x1b$B" in head and head.isascii():
        return "iso2022_jp"
    if b"\0" not in head:
        return "utf-8"

    def ascii_count(codec: str) -> int:
        # The last character may be cut.
        text = head[:4096].decode(codec, "replace")[:-1]
        plain = len(text.encode("ascii", "ignore"))
        return 0 if _CONTROL.search(text) or plain * 20 < len(text) else plain

    return max(("utf-8", "utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be"), key=ascii_count)


def _as_utf8(raw: bytes) -> str | None:
    try:
        return raw.decode()
    except UnicodeError:
        return None


def _line_ends(text: str) -> int:
    lone_returns = text.count("\r") - text.count("\r\n") if "\r" in text else 0
    return text.count("\n") + lone_returns


def _whole_lines(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """Or whole cells, where a line is longer than a chunk."""
    held = b""
    for chunk in chunks:
        held += chunk
        end = held.rfind(b"\n") + 1 or held.rfind(b"\r", 0, -1) + 1 or held.rfind(b",") + 1
        end = end or (len(held) if len(held) > _SAMPLE_SPAN_BYTES else 0)
        yield held[:end]
        held = held[end:]
    yield held


class Text:
    """Starts out as UTF-8 unless told or shown otherwise, and can be asked to think again."""

    def __init__(self, source: Source, chosen: str | None) -> None:
        self._source = source
        self._chosen = chosen is not None
        self._codec = _evident_codec(source.head)
        if chosen is not None:
            named = _named_codec(chosen)
            if named not in ("utf-16", "utf-32"):
                self._codec = named
            elif not self._codec.startswith(named):
                self._codec = named + "-le"
        self._guesses = 0
        self._mixed = False
        self._faulty_cells: list[bytes] = []
        self._first_legacy_line = 0
        self.fraction = 0.0

    @property
    def is_utf8(self) -> bool:
        return self._codec == "utf-8"

    @property
    def encoding(self) -> str:
        return _usual_name(self._codec)

    @property
    def head(self) -> str:
        return self._source.head.decode(self._codec, "replace").removeprefix("\ufeff")

    @property
    def is_binary(self) -> bool:
        start = self.head[:4096].replace("\ufffd", "")
        return len(_CONTROL.findall(start)) * 20 > len(start)

    def notices(self) -> list[Notice]:
        if self._mixed:
            return [notice("encodings_mixed", encoding=self.encoding, line=self._first_legacy_line)]
        return [notice("encoding_assumed", encoding=self.encoding)] if self._guesses else []

    def raw_chunks(self, size: int) -> Iterator[bytes]:
        stream = self._source.open()
        while chunk := stream.read(size):
            self.fraction = stream.fraction()
            yield chunk

    def chunks(self, size: int) -> Iterator[str]:
        """Without a byte-order mark. Raises `undecodable`, which `reconsider` may cure."""
        raw = self.raw_chunks(size)
        started = False
        for text in self._guessed(raw) if self._guesses else self._declared(raw):
            yield text if started else text.removeprefix("\ufeff")
            started = started or bool(text)

    def reconsider(self, refusal: RefusalError) -> bool:
        """Whether reading again is worth it, because another encoding has been chosen."""
        if refusal.code not in ("not_utf8", "undecodable"):
            return False
        if self._chosen or not (self.is_utf8 or 0 < self._guesses < _MAX_GUESSES):
            refusal.code = "undecodable"
            refusal.details["encoding"] = self.encoding
            return False
        from assay_data.formats.legacy_encodings import guess

        cells = [*self._faulty_cells, *self._sample()]
        self._codec = guess([cell for cell in cells if _as_utf8(cell) is None])
        self._guesses += 1
        return True

    def _sample(self) -> list[bytes]:
        """Distinct cells that are not UTF-8, from wherever in the file they start."""
        cells: dict[bytes, None] = {}
        span = 0
        for block in _whole_lines(self._source.chunks()):
            span += len(block) if cells else 0
            if span > _SAMPLE_SPAN_BYTES:
                break
            if block.isascii() or _as_utf8(block) is not None:
                continue
            for cell in _CELL.findall(block):
                if not cell.isascii() and _as_utf8(cell) is None:
                    cells[self._excerpt(cell)] = None
                    if len(cells) >= _SAMPLE_CELLS:
                        return list(cells)
        return list(cells)

    @staticmethod
    def _excerpt(cell: bytes) -> bytes:
        if len(cell) <= _SAMPLE_CELL_BYTES:
            return cell
        words = [word for word in cell.split(b" ") if _as_utf8(word) is None]
        return b" ".join(words[:10]) if len(words[0]) < 50 * _SAMPLE_CELL_BYTES else b""

    def _declared(self, raw: Iterator[bytes]) -> Iterator[str]:
        decoder = codecs.getincrementaldecoder(self._codec)()
        line = 1
        try:
            for chunk in raw:
                text = decoder.decode(chunk)
                line += _line_ends(text)
                yield text
            yield decoder.decode(b"", final=True)
        except UnicodeDecodeError as error:
            line += _line_ends(error.object[: error.start].decode(self._codec, "replace"))
            raise RefusalError("undecodable", line=line) from error

    def _guessed(self, raw: Iterator[bytes]) -> Iterator[str]:
        line = 1
        for index, block in enumerate(_whole_lines(raw)):
            if index == 0 and block.startswith(codecs.BOM_UTF8):
                block, self._mixed = block.removeprefix(codecs.BOM_UTF8), True
            if not self._first_legacy_line:
                try:
                    block.decode()
                except UnicodeDecodeError as error:
                    before = block[: error.start].decode()
                    self._first_legacy_line = line + _line_ends(before)
            try:
                text = self._decoded(block)
            except UnicodeDecodeError as error:
                before = block[: block.find(error.object) + error.start].decode("latin-1")
                cells = _CELL.finditer(error.object)
                self._faulty_cells += [c[0] for c in cells if c.start() <= error.start < c.end()]
                raise RefusalError("undecodable", line=line + _line_ends(before)) from error
            line += _line_ends(text)
            yield text

    def _decoded(self, block: bytes) -> str:
        """Files are appended to and joined, so some cells may be UTF-8 after all."""
        if not _UTF8_SEQUENCE.search(block):
            return block.decode(self._codec)
        # A long text in a legacy encoding is never UTF-8 by chance.
        if len(block) > _SAMPLE_SPAN_BYTES >> 8 and self._mixed and (text := _as_utf8(block)):
            return text
        cells = set(_CELL.findall(block))
        unicode = {cell for cell in cells if not cell.isascii() and self._is_utf8_cell(cell)}
        if not unicode:
            return block.decode(self._codec)
        self._mixed = True

        def to_utf8(cell: re.Match[bytes]) -> bytes:
            return cell[0] if cell[0] in unicode else cell[0].decode(self._codec).encode()

        return _CELL.sub(to_utf8, block).decode()

    def _is_utf8_cell(self, cell: bytes) -> bool:
        text = _as_utf8(cell)
        if text is None:
            return False
        from assay_data.formats.legacy_encodings import is_likelier_utf8

        return is_likelier_utf8(text[:_SAMPLE_CELL_BYTES], self._codec)
