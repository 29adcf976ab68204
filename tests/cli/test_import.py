"""assay import"""

import gzip
import hashlib
import os
import pty
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pandas as pd
import pytest

from cli.harness import SALES

EVERY_TYPE = (
    "name,count,share,paid,day,moment,clock\n"
    '"Zoë, Z.",9007199254740993,0.1,true,2025-03-01,2025-03-01 09:30:00,09:30\n'
    "Bo,,,,,,\n"
    "007,-2,1e-3,FALSE,1999-12-31,2025-03-01T09:30:00.25,23:59:59\n"
)


def numbers(count):
    return "n\n" + "".join(f"{n}\n" for n in range(count))


def test_every_field_and_type(assay):
    result = assay("import", assay.file("types.csv", EVERY_TYPE), "--json")
    table = result.json()
    types = ["text", "integer", "decimal", "boolean", "date", "datetime", "time"]
    names = EVERY_TYPE.split("\n")[0].split(",")
    rows = [
        ["Zoë, Z.", 9007199254740993, 0.1, True, "2025-03-01", "2025-03-01T09:30:00", "09:30:00"],
        ["Bo", *[None] * 6],
        ["007", -2, 0.001, False, "1999-12-31", "2025-03-01T09:30:00.25", "23:59:59"],
    ]
    expected = {
        "name": "types",
        "row_count": 3,
        "columns": [
            {"name": n, "type": t, "missing": int(n != "name")}
            for n, t in zip(names, types, strict=True)
        ],
        "rows": rows,
        "last_row": rows[-1],
        "notices": [],
        "sha256": hashlib.sha256(EVERY_TYPE.encode()).hexdigest(),
    }
    assert {key: table[key] for key in expected} == expected
    assert result.err == ""
    assert assay.kept() == []


def test_plain_output(assay):
    shown = assay("import", "sales.csv")
    assert (shown.status, shown.err) == (0, "")
    assert shown.out == (
        "sales: 3 rows, 3 columns\n\n"
        "region  units    price\n"
        "text    integer  decimal\n"
        "North   3        2.5\n"
        "South   4        10.25\n"
        "North   5\n"
    )


@pytest.mark.parametrize(
    ("flags", "shown"), [([], 20), (["--rows", "0"], 0), (["--rows=35"], 35), (["--rows=99"], 50)]
)
def test_rows(assay, flags, shown):
    table = assay("import", assay.file("n.csv", numbers(50)), "--json", *flags).json()
    assert table["rows"] == [[n] for n in range(shown)]
    assert (table["row_count"], table["last_row"]) == (50, [49])


def test_a_header_alone(assay):
    table = assay("import", assay.file("h.csv", "a,b\n"), "--json").json()
    assert (table["row_count"], table["rows"], table["last_row"]) == (0, [], None)


def test_a_guess_is_reported_and_can_be_overridden(assay):
    name = assay.file("cities.csv", "city;n\nОмск;1\n".encode("cp1251"))
    [notice] = assay("import", name, "--json").json()["notices"]
    assert notice["kind"] == "encoding_assumed"
    assert notice["message"] in assay("import", name).out

    flags = ["--set", "encoding=windows-1251", "--set", "separator=semicolon"]
    table = assay("import", name, "--json", *flags).json()
    assert (table["rows"], table["notices"]) == ([["Омск", 1]], [])


def test_a_folder_with_every_format(assay):
    folder = assay.work / "sales"
    folder.mkdir()
    frame = pd.DataFrame({"city": ["Köln"], "units": [3]})
    frame.to_csv(folder / "1.csv.gz", index=False, encoding="cp1252")
    frame.to_excel(folder / "2.xlsx", index=False)
    frame.to_feather(folder / "3.feather")
    frame.to_json(folder / "4.json", orient="records")
    frame.assign(note="late").to_parquet(folder / "5.parquet")
    with closing(sqlite3.connect(folder / "6.sqlite")) as database:
        # The rows stay in the log while the database is open.
        database.execute("PRAGMA journal_mode=WAL")
        frame.to_sql("sales", database, index=False)
        table = assay("import", "sales", "--json").json()
    assert [row[:2] for row in table["rows"]] == [["Köln", 3]] * 6
    assert table["last_row"] == ["Köln", 3, None, "6.sqlite"]
    differing, guessed = (notice["message"] for notice in table["notices"])
    assert "no values for “note”" in differing
    assert guessed.startswith("1.csv.gz: The file is not UTF-8")
    assert assay.kept() == []


def test_a_fault_in_a_zip_names_its_member(assay):
    assay.file("inner/broken.json", '[{"a": 1}, nope]')
    shutil.make_archive(assay.work / "export", "zip", assay.work / "inner")
    assay("import", "export.zip").assert_refused("export.zip/broken.json", "not valid JSON")


@pytest.mark.parametrize("language", ["C.UTF-8", "C"])
def test_a_path_with_spaces_and_unicode(assay, language):
    assay.env |= {"LANG": language, "ASSAY_HOME": str(assay.home / "mój dom %1?#")}
    name = assay.file("my données/Été 売上 (Q1).csv", SALES)
    assert assay("import", name, "--json").json()["name"] == "été_売上_q1_"


def test_a_name_that_looks_like_a_flag(assay):
    assert assay("import", "--json", "--", assay.file("-a.csv", SALES)).json()["row_count"] == 3


@pytest.mark.parametrize(
    ("content", "named"),
    [
        (b"", "empty"),
        (b"PK\x03\x04" + bytes(60), "bad.csv"),
        (bytes(range(256)) * 4, "bad.csv"),
        (b"%PDF-1.7\n", "PDF"),
        (b'[\n{"a": 1},\n{"a": ]', "Line 3"),
        (gzip.compress(SALES.encode())[:-9], "damaged or incomplete"),
    ],
    ids=["empty", "archive", "binary", "pdf", "json", "cut off"],
)
def test_a_bad_file_is_refused(assay, content, named):
    assay("import", assay.file("bad.csv", content), "--json").assert_refused(named)
    assert assay.kept() == []


def test_what_is_no_file_is_refused(assay):
    os.mkfifo(assay.work / "queue.csv")
    assay("import", "queue.csv").assert_refused("queue.csv")
    assay("import", "absent.csv").assert_refused("absent.csv")
    (assay.work / "bare").mkdir()
    assay("import", "bare").assert_refused("bare")
    assay("import", "").assert_refused("FILE")
    assert assay.kept() == []


@pytest.mark.parametrize(
    ("flag", "value", "named"),
    [
        ("--rows", "-1", "--rows"),
        ("--rows", "many", "--rows"),
        ("--rows", "10001", "10000"),
        ("--set", "separator", "KEY=VALUE"),
        ("--set", "colour=red", "colour"),
        ("--set", "separator=ab", "separator"),
        ("--set", "encoding=klingon", "klingon"),
    ],
)
def test_a_bad_option_is_refused(assay, flag, value, named):
    assay("import", "sales.csv", flag, value).assert_refused(named)


def test_a_terminal_gets_no_control_characters_from_a_file(assay):
    name = assay.file("loud.csv", "word,n\nplain,1\n" * 20 + "\x1b[31mred,2\n")
    assert "\x1b[31mred" in assay("import", name, "--rows=50").out
    screen, terminal = pty.openpty()
    status = assay("import", name, "--rows=50", stdout=terminal).status
    shown = b""
    while status == 0 and b"[31mred" not in shown:
        shown += os.read(screen, 65536)
    os.close(screen)
    os.close(terminal)
    assert status == 0
    assert b"\x1b" not in shown


def test_a_reader_that_leaves_early(assay):
    running = assay.start("import", "sales.csv", stdout=subprocess.PIPE)
    running.process.stdout.close()
    assert running.finish().status == 1
    assert assay.kept() == []


def test_a_result_that_cannot_be_written_is_a_failure(assay):
    with (assay.work / "sales.csv").open("rb") as read_only:
        assay("import", "sales.csv", stdout=read_only).assert_refused("standard output", status=1)
