import gzip
import io
import os
import random
import subprocess
import sys
import tarfile
import zipfile
from concurrent.futures import CancelledError
from types import SimpleNamespace

import pytest

LONG = "id,name\n" + "1,some name\n" * 400_000


def tar():
    file = io.BytesIO()
    with tarfile.open(fileobj=file, mode="w:gz") as archive:
        archive.addfile(tarfile.TarInfo("a.csv"))
    return file.getvalue()


def word_document():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("word/document.xml", "<w/>")
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "code", "named"),
    [
        (b"", "empty", None),
        (b"\xef\xbb\xbf", "empty", None),
        (gzip.compress(b""), "empty", None),
        (bytes(5_000), "binary", None),
        (random.Random(1).randbytes(5_000), "binary", None),
        (b"%PDF-1.7\n", "other_format", "PDF"),
        (b"\x89PNG\r\n", "other_format", "PNG"),
        (b"\n<!DOCTYPE html><p>Sign in", "other_format", "HTML"),
        (b'<?xml version="1.0"?><rows/>', "other_format", "XML"),
        (b"<rows>\n<row>1</row></rows>", "other_format", "XML"),
        (tar(), "other_format", "tar"),
        (word_document(), "other_format", "Word"),
    ],
    ids=range(12),
)
def test_what_is_no_table_is_refused_by_name(read, content, code, named):
    found, details = read.refusal(content, "data.csv")
    assert (found, details.get("format")) == (code, named)


@pytest.mark.parametrize("name", ["PAR1", "ARROW1", "BZh9", "PK", "<id>", "{id}", "ORC", "GIF89a"])
def test_a_column_name_is_not_taken_for_a_signature(read, name):
    assert read(f"{name},n\nx,1\n").values == {name: ["x"], "n": [1]}


def test_first_rows_come_before_the_end_and_a_second_pass_replaces_the_first(read):
    outcome = read(LONG + "x,last\n")
    first = next(message for message in outcome.messages if message["type"] == "first_rows")
    assert (len(first["rows"]), first["rows"][0][1]) == (100, "some name")
    assert (outcome.rows[0], outcome.last["last_row"]) == (["1", "some name"], ["x", "last"])
    assert outcome.table.num_rows == 400_001


@pytest.mark.parametrize(
    "content", [LONG, gzip.compress(LONG.encode()), '{"a": 1}\n' * 400_000], ids=range(3)
)
def test_cancelling(read, content):
    read.on_message = lambda job, _: job.cancel()
    with pytest.raises(CancelledError):
        read(content)


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_preview_reads_only_the_start(read, pack):
    outcome = read(pack(LONG.encode() + b"x,last\n"), kind="preview")
    assert (outcome.last["partial"], outcome.types["id"]) == (True, "integer")
    assert outcome.last["head"][:2] == ["id,name", "1,some name"]
    assert not read("a\n1\n", kind="preview").last["partial"]


def test_a_disk_without_room(read, monkeypatch):
    disk = SimpleNamespace(f_blocks=1, f_frsize=1, f_bavail=100)
    monkeypatch.setattr(os, "fstatvfs", lambda _: disk)
    assert read.refusal(LONG) == ("no_space", {"needed": len(LONG), "free": 100})
    disk.f_bavail = 100_000
    assert read.refusal(gzip.compress(LONG.encode()))[0] == "disk_full"


def test_options_are_checked(read):
    assert read.refusal("a\n1\n", colour="red")[0] == "not_an_option"
    assert read.refusal("a\n1\n", sheet="1")[0] == "option_does_not_apply"


def test_plain_text_needs_none_of_the_other_libraries():
    script = "import sys, assay_data.importing; print(*sys.modules)"
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    loaded = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    heavy = {"chardet", "python_calamine", "sqlite3", "pyarrow.parquet"}
    assert heavy.isdisjoint(loaded.split())
