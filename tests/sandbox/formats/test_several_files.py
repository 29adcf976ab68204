"""Compressed files, zips and folders."""

import bz2
import gzip
import io
import lzma
import zipfile
from datetime import date, datetime

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from assay_data.formats import packed

SALES = b"region,units\nNorth,3\nSouth,4\n"
VALUES = {"region": ["North", "South"], "units": [3, 4]}


def zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def zstd(content):
    return pa.compress(content, "zstd", asbytes=True)


def parquet(**columns):
    file = io.BytesIO()
    pq.write_table(pa.table(columns), file)
    return file.getvalue()


COMPRESSORS = [gzip.compress, zstd, bz2.compress, lzma.compress]
PACKERS = [*COMPRESSORS, lambda content: zipped({"a/b.csv": content, "__MACOSX/a/._b.csv": "x"})]


@pytest.mark.parametrize("pack", PACKERS)
def test_packing_is_seen_through_and_checked(read, pack):
    outcome = read(pack(SALES))
    assert (outcome.values, outcome.notices) == (VALUES, {})
    assert read(pack(b'{"a": 1}\n{"a": 2}\n')).values == {"a": [1, 2]}
    long = pack(b"n\n" + b"".join(b"%d\n" % n for n in range(30_000)))
    assert read.refusal(long[:-30])[0] == "damaged"


@pytest.mark.parametrize("compress", COMPRESSORS)
def test_streams_that_follow_each_other_are_all_read(read, compress):
    assert read(compress(SALES[:21]) + compress(SALES[21:])).values == VALUES


@pytest.mark.parametrize("pack", [gzip.compress, zstd, PACKERS[-1]])
def test_a_bomb_is_refused(read, monkeypatch, pack):
    monkeypatch.setattr(packed, "ALWAYS_UNPACKED_BYTES", 100_000)
    bomb = pack(b"n\n" + b"1\n" * 1_000_000)
    assert read.refusal(bomb)[0] == "unpacks_too_large"
    assert read.refusal(gzip.compress(bomb))[0] == "unpacks_too_large"


def test_packing_has_a_depth(read):
    twice = gzip.compress(zipped({"a.csv": SALES}))
    assert read(twice).values == VALUES
    assert read.refusal(zstd(zstd(twice)))[0] == "packed_too_deep"


def test_a_zip_with_a_password(read):
    content = bytearray(zipped({"a.csv": SALES}))
    content[content.index(b"PK\x01\x02") + 8] |= 1
    assert read.refusal(bytes(content)) == ("password", {"file": "a.csv"})


def test_a_zip_of_unlike_files_gives_its_largest_table(read):
    readme = "Sales by region\n" * 9
    files = {"README": readme, "codes.csv": "k,v\na,1\n", "doc.pdf": "%PDF-1.7", "sales.csv": SALES}
    outcome = read(zipped(files))
    assert (outcome.values, outcome.last["used"]["member"]) == (VALUES, "sales.csv")
    assert outcome.notices["part_chosen"]["columns"] == ["README", "codes.csv"]
    assert outcome.notices["files_without_table"]["names"] == ["doc.pdf"]
    assert [part["name"] for part in outcome.last["parts"]] == list(files)
    chosen = read(zipped(files), member="codes.csv")
    assert (chosen.values, chosen.notices) == ({"k": ["a"], "v": [1]}, {})
    assert read.refusal(zipped(files), member="x")[0] == "no_such_part"
    assert read.refusal(zipped({}))[0] == "no_table"


@pytest.mark.parametrize("bundle", [dict, zipped])
def test_like_files_make_one_table(read, bundle):
    files = {
        "1.csv": SALES,
        "2.csv.gz": gzip.compress(b"Units;Region\n5;East\n"),
        "3.jsonl": '{"region": "West", "units": 6}\n',
        "4.parquet": parquet(region=["Mid"], units=[7]),
        "5.csv": "region,units\n",
    }
    outcome = read(bundle(files))
    assert outcome.values == {
        "region": ["North", "South", "East", "West", "Mid"],
        "units": [3, 4, 5, 6, 7],
        "source": ["1.csv", "1.csv", "2.csv.gz", "3.jsonl", "4.parquet"],
    }
    assert outcome.notices == {}
    assert read(bundle(files), kind="preview").rows == outcome.rows


def test_differences_between_files_are_reported(read):
    outcome = read(
        {
            "a.csv": "id,source\n1,web\n",
            "b.csv": "id,source,note\n2,app,é\n".encode("cp1252"),
            "c.csv": "x,y\n1,2\n",
            "d.csv": "",
        }
    )
    assert outcome.rows == [[1, "web", None, "a.csv"], [2, "app", "é", "b.csv"]]
    assert list(outcome.types)[-1] == "source_file"
    assert outcome.notices == {
        "files_without_table": {"names": ["d.csv"], "count": 1},
        "files_unlike": {"names": ["c.csv"], "count": 1},
        "columns_differ": {"columns": ["note"], "count": 1, "names": ["a.csv"], "files": 1},
        "encoding_assumed": {"encoding": "windows-1252", "file": "b.csv", "more_files": 0},
    }


def late(usual, last):
    return "k,x\n" + f"a,{usual}\n" * 30_000 + f"a,{last}\n"


@pytest.mark.parametrize(
    ("first", "second", "ends"),
    [
        ("k,x\na,1.50\n", late(2, "oops"), ["1.50", "oops"]),
        ("k,x\na,1\n", late(2, 2.5), [1.0, 2.5]),
        ("k,x\na,\n", late("", 7), [None, 7]),
        (
            "k,x\na,03/04/2024\n",
            late("01/01/2024", "31/01/2024"),
            [date(2024, 4, 3), date(2024, 1, 31)],
        ),
        (
            "k,x\na,03/04/2024\n",
            late("01/01/2024", "01/31/2024"),
            [date(2024, 3, 4), date(2024, 1, 31)],
        ),
        ('{"x": 1.50}\n', late(2, "oops"), ["1.50", "oops"]),
        ("k,x\na,1.50\n", parquet(x=["b"]), ["1.50", "b"]),
        (parquet(x=[2**53 + 1]), parquet(x=[0.5]), [str(2**53 + 1), "0.5"]),
        (
            "k,x\na,2024-01-02\n",
            parquet(x=[datetime(2024, 1, 2, 3)]),
            [datetime(2024, 1, 2), datetime(2024, 1, 2, 3)],
        ),
    ],
    ids=range(9),
)
def test_a_type_holds_for_every_row_of_every_file(read, first, second, ends):
    values = read({"1": first, "2": second}).values["x"]
    assert [(each, type(each)) for each in (values[0], values[-1])] == [(e, type(e)) for e in ends]


def test_options_reach_the_files_that_they_fit(read):
    files = {"a.csv": "id|n\n1|2\n", "b.parquet": parquet(id=[3], extra=[4])}
    outcome = read(files, separator="pipe", **{"type.extra": "text"})
    assert outcome.rows == [[1, 2, None, "a.csv"], [3, None, "4", "b.parquet"]]
    assert read.refusal(files, **{"type.other": "text"})[1] == {"column": "other"}


def test_faults_name_their_file(read):
    cut = '{"region": "West", "units": 1}\n{"region": "Ea'
    [skipped] = read({"a.csv": SALES, "b.jsonl": cut}).last["skipped"]
    assert (skipped["file"], skipped["first"], skipped["reason"]) == ("b.jsonl", 2, "cut_off")
    code, details = read.refusal({"a.csv": SALES, "b.csv.gz": gzip.compress(SALES)[:-9]})
    assert (code, details["file"]) == ("damaged", "b.csv.gz")


def test_a_decimal_comma_lent_to_another_dialect_is_a_guess(read):
    german = "item;kg\na;1,5\nb;2,25\n"
    assert not read({"a.csv": german, "b.csv": "item;kg\nc;1.125\n"}).notices
    mixed = read({"a.csv": german, "b.csv": "item,kg\nc,1.125\n"})
    assert mixed.notices["decimal_mark_guessed"]["columns"] == ["kg"]
