import csv
import errno
import io
import random

import pyarrow as pa
import pytest

from assay_data.delimited import conversion, read_delimited, records
from assay_data.reader import RefusalError
from assay_data.values import json_values


class Reading:
    def __init__(self, summary, table):
        self.columns = summary.columns
        self.names = table.column_names
        self.types = [column["type"] for column in summary.columns]
        self.values = [json_values(column, 10**9) for column in table.columns]
        self.notices = {notice["kind"]: notice["args"] for notice in summary.notices}
        assert summary.row_count == table.num_rows


@pytest.fixture(params=[7, 1 << 20], ids=["tiny blocks", "one block"])
def read(request, tmp_path, monkeypatch):
    """Every case must read the same wherever the blocks are cut."""
    monkeypatch.setattr(conversion, "BLOCK_BYTES", request.param)

    def read(content, target=None, **options):
        path = tmp_path / "source"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        target = target or io.BytesIO()
        with path.open("rb") as source:
            summary = read_delimited(source.fileno(), target, options, lambda _: None)
        return Reading(summary, pa.ipc.open_file(target.getvalue()).read_all())

    return read


def column_of(*cells):
    return "x,k\n" + "".join(f"{cell},k\n" for cell in cells)


@pytest.mark.parametrize(
    ("cells", "kind", "values"),
    [
        (["1", " -2 ", "", "NA"], "integer", [1, -2, None, None]),
        (["9223372036854775807"], "integer", [2**63 - 1]),
        (["1", "2", "3", "2.5", "1e3"], "decimal", [1, 2, 3, 2.5, 1000]),
        (["", "", "NULL", "", "7"], "integer", [None, None, None, None, 7]),
        (["TRUE", "false"], "boolean", [True, False]),
        (["2024-02-29"], "date", ["2024-02-29"]),
        (
            ["2024-02-29", "2024-03-01 09:30:00.250"],
            "datetime",
            ["2024-02-29T00:00:00", "2024-03-01T09:30:00.25"],
        ),
        (["2024-03-01T09:30:00Z"], "datetime", ["2024-03-01T09:30:00+00:00"]),
        (["09:30", "23:59:59.5"], "time", ["09:30:00", "23:59:59.5"]),
    ],
)
def test_types(read, cells, kind, values):
    reading = read(column_of(*cells))
    assert (reading.types[0], reading.values[0], reading.notices) == (kind, values, {})


@pytest.mark.parametrize(
    "cells",
    [
        ["1", "007"],
        ["1", "0x1F"],
        ["+4915112345"],
        ["1", "9223372036854775808"],
        ["9007199254740993", "1", "2", "0.5"],
        ["1.50", "2.0", "NA", "3", "soon"],
        ["1.5", "1e999"],
        ["12E3"],
        ["true", "1"],
        ["2024-02-28", "2024-02-30"],
        ["0000-01-01"],
        ["03/04/2024"],
        ["2024-03-01T09:30:00", "2024-03-01T09:30:00Z"],
        ["2024-03-01T09:30:00.123456789"],
        ["09:30", "25:00"],
    ],
    ids=str,
)
def test_what_a_type_would_change_keeps_its_spelling(read, cells):
    reading = read(column_of(*cells))
    assert (reading.types[0], reading.values[0]) == ("text", cells)


def test_a_marker_is_missing_in_text_only_where_the_file_uses_it(read):
    used = read("sex,mass\nNA,1\nmale,2\nfemale,3\nmale,NA\n")
    assert used.values[0] == [None, "male", "female", "male"]
    assert used.notices["marker_is_missing"]["columns"] == ["sex"]
    unused = read("word,mass\nNA,1\nmale,2\n")
    assert (unused.values[0], unused.notices) == (["NA", "male"], {})
    codes = read("country,mass\nNA,1\nDE,NA\n")
    assert (codes.values[0], list(codes.notices)) == (["NA", "DE"], ["marker_is_text"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_encodings(read, encoding):
    reading = read("name,n\nplain,1\nCafé €,2\n".encode(encoding))
    assert (reading.names, reading.values[0]) == (["name", "n"], ["plain", "Café €"])
    assert ("encoding_assumed" in reading.notices) == (encoding == "cp1252")


def test_options_override_guesses(read):
    reading = read("имя:a,b\nЖ:1,2\n".encode("cp1251"), encoding="windows-1251", separator=":")
    assert (reading.names, reading.values) == (["имя", "a,b"], [["Ж"], ["1,2"]])


@pytest.mark.parametrize("seed", range(12))
def test_random_tables_read_back(read, seed):
    chance = random.Random(seed)
    cells = ["t" + "".join(chance.choices('ab ,;|\t"\n\ré日', k=6)) for _ in range(40)]
    numbers = [chance.randrange(-(2**63), 2**63) for _ in cells]
    text = io.StringIO()
    writer = csv.writer(
        text,
        delimiter=chance.choice(",;|\t"),
        lineterminator=chance.choice(["\n", "\r\n", "\r"]),
        quoting=csv.QUOTE_NONNUMERIC,
    )
    writer.writerows([("two\nlines", "n"), *zip(cells, numbers, strict=True)])
    assert read(text.getvalue()).values == [cells, numbers]


def test_layouts(read):
    assert read("a,A,,a_2\n").names == ["a", "A_3", "column_3", "a_2"]
    assert read("sep=;\r\na;b,c\r\n1;2").values == [[1], [2]]
    assert read('\na,b\n\n5" nail,1\n\n').values == [['5" nail'], [1]]
    assert read("a\r\n1\r\n\r\n22\r\n3\r\n\r\n").values == [[1, None, 22, 3]]


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        ("1,2\n3,4\n", "header_looks_like_data"),
        ("a,n\nx,1\nTotal,1\n", "last_row_looks_like_total"),
        ("a;b,c\nx;y,z\n", "separator_guessed"),
        ("a,a\n", "columns_renamed"),
        ("a;b\nx;1.234\n", "dot_is_decimal"),
        (column_of("0.1234567890123456789"), "rounded"),
        (column_of("2024-03-01T09:30:00+02:00"), "converted_to_utc"),
    ],
)
def test_notices(read, content, kind):
    assert list(read(content).notices) == [kind]


def test_statistics(read):
    number, few, many = read(
        "n,few,many\n,,\n" + "".join(f"{i},{'ab'[i % 2]},v{i}\n" for i in range(-3, 30))
    ).columns
    assert (number["min"], number["max"], number["missing"]) == (-3, 29, 1)
    assert (few["values"], few["min"], many["values"]) == (["a", "b"], None, [])


@pytest.mark.parametrize(
    ("content", "code", "line"),
    [
        (b"", "empty", None),
        (b"\xef\xbb\xbf \n\n", "empty", None),
        (b"a,b\n1,\x00\n", "binary", None),
        (b"PK\x03\x04....xl/workbook.xml", "workbook", None),
        (b"PK\x03\x04....a.csv", "archive", None),
        (b"PAR1\x15\x04", "other_format", None),
        (b'[{"a": 1}]', "other_format", None),
        (b'a,b\r\n"x\r\ny",1\r\n\r\n2,3\r\n4\r\n', "ragged", 6),
        (b"a,b\n1,2\n1,2\n1,2,3", "ragged", 4),
        (b'a,b\n1,2\n3,"open\n4,5\n', "bad_quotes", 3),
        (b'a,b\n1,"open\n2,"x"\n', "bad_quotes", 2),
        (b"a,b\n\xc3\xa9,1\n\xe9,2\n", "undecodable", 3),
        (b"a," * 16_384 + b"a\n", "too_many_columns", None),
        (b"a" * 5_000 + b",b\n", "name_too_long", None),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals(read, content, code, line):
    with pytest.raises(RefusalError) as refusal:
        read(content)
    assert (refusal.value.code, refusal.value.details.get("line")) == (code, line)


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"header": "2"}, "unknown_option"),
        ({"separator": "::"}, "bad_separator_option"),
        ({"encoding": "hex"}, "bad_encoding_option"),
    ],
)
def test_bad_options(read, options, code):
    with pytest.raises(RefusalError, match=code):
        read("a,b\n", **options)


def test_an_endless_row_is_refused(read, monkeypatch):
    monkeypatch.setattr(records, "MAX_RECORD_BYTES", 100)
    assert read("a,b\n1," + "x" * 90).values[1] == ["x" * 90]
    with pytest.raises(RefusalError, match="row_too_long"):
        read("a,b\n1," + "x" * 200)


def test_a_full_disk_keeps_its_cause(read):
    class Full(io.BytesIO):
        def write(self, _):
            raise OSError(errno.ENOSPC, "full")

    with pytest.raises(OSError, match="full") as error:
        read("a\n1\n", Full())
    assert error.value.errno == errno.ENOSPC
