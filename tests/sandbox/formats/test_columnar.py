import gzip
import io
import uuid
from datetime import UTC, date, datetime, time
from decimal import Decimal

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

MOMENT = datetime(2024, 3, 4, 9, 30)


def parquet(table, **options):
    file = io.BytesIO()
    pq.write_table(table, file, **options)
    return file.getvalue()


def arrow(table, begin=pa.ipc.new_file, compression=None):
    file = io.BytesIO()
    options = pa.ipc.IpcWriteOptions(compression=compression)
    with begin(file, table.schema, options=options) as writer:
        writer.write_table(table, max_chunksize=2)
    return file.getvalue()


@pytest.mark.parametrize(
    "write",
    [
        parquet,
        arrow,
        lambda table: arrow(table, compression="zstd"),
        lambda table: arrow(table, pa.ipc.new_stream),
        lambda table: gzip.compress(parquet(table)),
    ],
)
def test_a_table_is_taken_as_it_is(read, write):
    table = pa.table(
        {
            "code": ["12", "", "NA", None],
            "n": [3, None, -1, 2**62],
            "day": [date(2024, 1, 2), None, None, date(1850, 1, 1)],
        }
    )
    outcome = read(write(table))
    assert (outcome.table, outcome.notices) == (table, {})
    assert [(c["min"], c["max"], c["values"]) for c in outcome.last["columns"]] == [
        (None, None, ["", "12", "NA"]),
        (-1, 2**62, []),
        ("1850-01-01", "2024-01-02", []),
    ]


NESTED = pa.struct({"at": pa.timestamp("ns"), "tags": pa.list_(pa.decimal128(30, 2))})


@pytest.mark.parametrize(
    ("array", "values", "notice"),
    [
        (pa.array([1, -2], pa.int8()), [1, -2], None),
        (pa.array([1, 2, 2**64 - 1], pa.uint64()), [1, 2, Decimal(2**64 - 1)], None),
        (pa.array([0.1, float("inf")], pa.float32()), [0.1, float("inf")], None),
        (pa.array([0.5], pa.float16()), [0.5], None),
        (pa.array([0.5, float("nan")]), [0.5, None], "nan_is_missing"),
        (pa.array([Decimal("1.10")], pa.decimal32(5, 2)), [Decimal("1.10")], None),
        (pa.array([Decimal("1.10")], pa.decimal256(60, 2)), [Decimal("1.10")], None),
        (pa.array([1, 2, 10**50], pa.decimal256(60, 0)), ["1", "2", str(10**50)], None),
        (pa.array(["a", None, "a"]).dictionary_encode(), ["a", None, "a"], None),
        (pa.array(["a"], pa.large_string()), ["a"], None),
        (pa.array(["a"], pa.string_view()), ["a"], None),
        (pa.nulls(2), [None, None], None),
        (pa.array([b"ab"]), ["ab"], None),
        (pa.array([b"ab", b"", b"\xff"]), ["0x6162", "0x", "0xff"], "bytes_as_hex"),
        (pa.array([uuid.UUID(int=1).bytes], pa.uuid()), [str(uuid.UUID(int=1))], None),
        (pa.array([date(2024, 1, 2)], pa.date64()), [date(2024, 1, 2)], None),
        (pa.array([MOMENT], pa.timestamp("s")), [MOMENT], None),
        (
            pa.array([MOMENT], pa.timestamp("ms", "Asia/Tokyo")),
            [MOMENT.replace(tzinfo=UTC)],
            "converted_to_utc",
        ),
        (pa.array([time(9, 30)], pa.time32("s")), [time(9, 30)], None),
        (pa.array([108_000_250, -1], pa.duration("ms")), ["30:00:00.25", "-00:00:00.001"], None),
        (pa.array([[1], [], None, [None, 2]]), ["[1]", "[]", None, "[null,2]"], None),
        (pa.array([[("é", 1)], None], pa.map_(pa.string(), pa.int8())), ['{"é":1}', None], None),
        (
            pa.array([None, None, {"at": 1, "tags": [Decimal("1.10")]}], NESTED),
            [None, None, '{"at":"1970-01-01T00:00:00.000000001","tags":[1.10]}'],
            None,
        ),
    ],
    ids=lambda value: str(value.type) if isinstance(value, pa.Array) else "",
)
def test_other_types_are_converted_without_loss(read, array, values, notice):
    outcome = read(arrow(pa.table({"x": array})))
    assert outcome.values == {"x": values}
    assert list(outcome.notices) == ([notice] if notice else [])


def test_periods_of_pandas_are_not_shown_as_counts(read):
    frame = pd.DataFrame(
        {unit: pd.period_range("2024-03", periods=1, freq=unit) for unit in "DMQY"}
    )
    assert read(frame.to_parquet()).rows == [["2024-03-01", "2024-03", "2024Q1", "2024"]]


@pytest.mark.parametrize(
    ("array", "shown"),
    [
        (pa.array([datetime(9999, 12, 31)]), "9999-12-31T00:00:00"),
        (pa.array([1], pa.timestamp("ns")), "1970-01-01T00:00:00.000000001"),
    ],
)
def test_old_spark_timestamps(read, array, shown):
    content = parquet(pa.table({"x": array}), use_deprecated_int96_timestamps=True)
    assert read(content).rows == [[shown]]


def test_names_are_made_distinct(read):
    outcome = read(arrow(pa.table([[1], [2], [3], [4]], names=["a", "A", "", "A_2"])))
    assert outcome.values == {"a": [1], "A_3": [2], "column_3": [3], "A_2": [4]}
    assert outcome.notices["columns_renamed"]["count"] == 2


def test_types_can_be_chosen(read):
    table = pa.table(
        {"at": [MOMENT] * 3, "day": ["31.01.2024", None, "01.02.2024"], "p": [1.5] * 3}
    )
    outcome = read(arrow(table), **{"type.at": "text", "type.day": "date", "type.p": "exact"})
    assert outcome.table.to_pylist()[2] == {
        "at": "2024-03-04T09:30:00",
        "day": date(2024, 2, 1),
        "p": Decimal("1.5"),
    }
    assert read.refusal(arrow(table), **{"type.day": "integer"}) == (
        "row_does_not_fit",
        {"column": "day", "value": "31.01.2024", "row": 1},
    )


def test_no_rows_and_a_preview(read):
    table = pa.table({"n": range(5_000)})
    assert read(parquet(table[:0])).types == {"n": "integer"}
    preview = read(parquet(table), kind="preview")
    assert (preview.last["partial"], preview.last["row_count"]) == (True, 1_000)


@pytest.mark.parametrize("write", [parquet, arrow, lambda table: arrow(table, pa.ipc.new_stream)])
def test_a_cut_off_file_is_refused(read, write):
    assert read.refusal(write(pa.table({"a": ["x", "y", "z"]}))[:-20])[0] == "damaged"


def test_text_that_is_not_utf8_is_refused(read):
    content = arrow(pa.table({"a": ["marker"]})).replace(b"marker", b"mark\xff\xff")
    assert read.refusal(content)[0] == "damaged"
