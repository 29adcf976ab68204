import sqlite3
from concurrent.futures import CancelledError
from contextlib import closing

import pytest

from assay_data.formats import sqlite_reader

COUNTING = "CREATE VIEW v AS WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c) "


def database(script):
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(script)
        return connection.serialize()


def test_each_column_takes_the_type_of_all_its_values(read):
    outcome = read(
        database("""CREATE TABLE t (id INTEGER, price, day TEXT, zip TEXT, mixed, raw, note);
        INSERT INTO t VALUES (9007199254740993, 1, '2024-01-31', '10001', 1.5, x'00ff', ''),
            (2, 0.1 + 0.2, NULL, '20002', 'x', NULL, CAST(x'e9' AS TEXT))""")
    )
    assert outcome.rows == [
        [9007199254740993, 1.0, "2024-01-31", "10001", "1.5", "0x00ff", ""],
        [2, 0.1 + 0.2, None, "20002", "x", None, "0xe9"],
    ]
    assert outcome.types["day"] == "date"
    assert outcome.notices == {"bytes_as_hex": {"columns": ["raw", "note"], "count": 2}}


def test_tables_and_views_can_be_chosen(read):
    content = database("""CREATE TABLE empty (a, b); CREATE TABLE "o""dd; --" (n);
        INSERT INTO "o""dd; --" VALUES (1);
        CREATE VIEW twice AS SELECT n * 2 m FROM "o""dd; --" """)
    first = read(content)
    assert (first.values, first.notices["part_chosen"]["columns"]) == ({"n": [1]}, ["twice"])
    assert [part.get("rows") for part in first.last["parts"]] == [0, 1, None]
    assert read(content, sheet="twice").values == {"m": [2]}
    assert read(content, sheet="empty").values == {"a": [], "b": []}
    assert read.refusal(content, sheet="x")[0] == "no_such_part"


def test_rows_in_the_write_ahead_log_are_read(read, tmp_path):
    with closing(sqlite3.connect(tmp_path / "live")) as connection:
        connection.executescript("""PRAGMA journal_mode=WAL; CREATE TABLE t (n);
            INSERT INTO t VALUES (1); PRAGMA wal_checkpoint; INSERT INTO t VALUES (2)""")
        files = {name: (tmp_path / name).read_bytes() for name in ("live", "live-wal")}
    assert read(files).values == {"n": [1, 2]}
    assert read((tmp_path / "live").read_bytes()).values == {"n": [1, 2]}


def test_a_view_that_never_ends(read, monkeypatch):
    endless = database(COUNTING + "SELECT n FROM c")
    assert read(endless, kind="preview").last["partial"]
    monkeypatch.setattr(sqlite_reader, "MAX_VIEW_ROWS", 1_000)
    assert read.refusal(endless)[0] == "view_too_long"
    monkeypatch.setattr(sqlite_reader, "MAX_SECONDS_WITHOUT_ROWS", 0)
    assert read.refusal(database(COUNTING + "SELECT max(n) FROM c"))[0] == "view_too_slow"


def test_cancelling_stops_a_query(read):
    read.on_message = lambda job, _: job.cancel()
    with pytest.raises(CancelledError):
        read(database(COUNTING + "SELECT n FROM c WHERE n <= 100001"))


def test_damaged_and_empty_databases(read):
    content = database("CREATE TABLE t (n); INSERT INTO t VALUES (zeroblob(20000))")
    assert read.refusal(content[:-5_000])[0] == "damaged"
    assert read.refusal(database("CREATE TABLE t (n); DROP TABLE t"))[0] == "no_table"
