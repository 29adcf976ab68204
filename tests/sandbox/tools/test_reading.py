"""read, list, glob and grep."""

import io
import zipfile
import zlib

import pytest
from PIL import Image

from assay_tools import texts
from assay_tools.listing import compile_glob


def numbers(count):
    return "".join(f"line {number}\n" for number in range(1, count + 1))


def test_read_gives_ranges_and_says_how_to_go_on(tools):
    tools.put("log", numbers(300_000))
    first = tools.ok("read", path="log")
    shown = first["facts"]["lines"]
    assert first.lines[0] == "     1\tline 1"
    assert len(first.text) < 30_100
    assert (
        first.lines[-1] == f"[Lines 1 to {shown:,} of 300,000. Go on with start_line={shown + 1}.]"
    )
    middle = tools.ok("read", path="log", start_line=250_000, end_line=250_001)
    assert middle.lines[:-1] == ["250000\tline 250000", "250001\tline 250001"]
    assert tools.ok("read", path="log", start_line=-1).lines[0] == "300000\tline 300000"
    assert "It has 300,000 lines" in tools.ok("read", path="log", start_line=300_001).text
    tools.put("empty")
    assert tools.ok("read", path="empty").text == "[Empty file.]\n"


def test_an_endless_line_is_cut_and_counted_once(tools):
    tools.put("long", "first\n" + "é" * 3_000_000 + "\nlast")
    _, long, last = tools.ok("read", path="long").lines
    assert long.endswith("é… [line cut at 2,000 characters]")
    assert last == "     3\tlast"
    found = tools.ok("grep", pattern="last")
    assert found.lines == ["long:3:last", "[Of lines over 1 MB, only the start was searched.]"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_encodings_are_read_searched_and_kept_by_an_edit(tools, encoding):
    file = tools.put("a.txt", "Größe\r\nzwölf\r\n".encode(encoding))
    assert tools.ok("read", path="a.txt").lines == ["     1\tGröße", "     2\tzwölf"]
    assert tools.ok("grep", pattern="^GRÖßE$", ignore_case=True).lines == ["a.txt:1:Größe"]
    tools.ok("edit", path="a.txt", old_text="ße\nzw", new_text="ße\n€\nzw")
    assert file.read_bytes() == "Größe\r\n€\r\nzwölf\r\n".encode(encoding)


def test_blocks_may_end_anywhere(monkeypatch):
    text = "aé\r\n\r\n😀b\nend"
    for size in range(1, 20):
        monkeypatch.setattr(texts, "BLOCK_BYTES", size)
        for name in ("utf-8", "utf-16-le"):
            found = list(texts.blocks(io.BytesIO(text.encode(name)), texts.Encoding(name)))
            assert "".join(block for *_, block in found) == "aé\n\n😀b\nend\n"
            assert found[-1][1] == 4


@pytest.mark.parametrize(
    ("name", "options"),
    [(name, {}) for name in ("PNG", "JPEG", "GIF", "BMP", "WebP")] + [("WebP", {"lossless": True})],
)
def test_an_image_is_described(tools, name, options):
    Image.new("RGB", (321, 45)).save(tools.temporary / "picture", name, **options)
    assert f"an image ({name}, 321 x 45 pixels)" in tools.ok("read", path="picture").text


def test_other_binaries_are_described(tools):
    page = Image.new("1", (9, 9))
    page.save(tools.temporary / "plain.pdf", save_all=True, append_images=[page, page])
    packed = zlib.compress(b"<</Count 12/Kids[3 0 R]/Type/Pages>>")
    tools.put("packed.pdf", b"%PDF-1.5\n<</Type/ObjStm/N 1>>stream\n" + packed)
    with zipfile.ZipFile(tools.temporary / "a.zip", "w") as archive:
        archive.writestr("inner.csv", "a")
    tools.put("cut.jpg", b"\xff\xd8\xff\xe0\0")
    tools.put("cut.zip", b"PK\x03\x04\0\0")
    tools.put("blob", bytes(range(256)))
    expected = {
        "plain.pdf": "(PDF, 3 pages)",
        "packed.pdf": "(PDF, 12 pages)",
        "a.zip": "(ZIP, 1 entry: inner.csv)",
        "cut.jpg": "an image (JPEG)",
        "cut.zip": "an archive (ZIP)",
        "blob": "a binary file (unknown format), of 256 bytes",
    }
    for path, words in expected.items():
        assert words in tools.ok("read", path=path).text


@pytest.mark.parametrize(
    ("pattern", "matching", "other"),
    [
        ("*.sql", ".a.sql", "q/a.sql"),
        ("**/*.sql", "a.sql", "a.sqlx"),
        ("q/**", "q/a/b", "qq/a"),
        ("*.{csv,t?v}", "a.tsv", "a.txt"),
        ("[!a-c],(1)[", "d,(1)[", "b,(1)["),
        (r"\[a]", "[a]", "a"),
    ],
)
def test_glob_patterns(pattern, matching, other):
    assert compile_glob("", pattern).fullmatch(matching)
    assert not compile_glob("", pattern).fullmatch(other)


def test_listings_are_sorted_and_say_when_they_are_cut(tools):
    for number in range(1001):
        tools.put(f"many/{number:04}")
    tools.put("two\nlines")
    assert tools.ok("list").lines == ["many/", "two\\nlines\t0 bytes"]
    cut = tools.ok("glob", pattern="many/*")
    assert cut["facts"] == {"count": 1000, "truncated": True}
    assert cut.lines[-2:] == [
        "many/0999\t0 bytes",
        "[Only the first 1,000 are shown. Narrow the pattern.]",
    ]
    assert tools.ok("glob", pattern="gone/*")["facts"] == {"count": 0, "truncated": False}


def test_grep_filters_and_gives_context(tools):
    tools.put("q/deep/a.sql", "1\n2\nhit\n4\nhit\n6\n7\n8\nhit\n")
    tools.put("q/b.txt", "x" * 5000 + "hit")
    tools.put("q/c.sql", b"hit\0\0\0\1\2")
    found = tools.ok("grep", pattern="hit", glob="*.sql", context=1)
    assert [line.removeprefix("q/deep/a.sql") for line in found.lines] == [
        *("-2-2", ":3:hit", "-4-4", ":5:hit", "-6-6", "--", "-8-8", ":9:hit"),
        "[Skipped 1 binary file.]",
    ]
    assert found["facts"] == {"count": 3, "files": 1, "truncated": False}
    assert tools.ok("grep", pattern=r"t(?!\s)", path="q", glob="deep/*")["facts"]["count"] == 3
    assert tools.ok("grep", pattern="none|HIT", ignore_case=True)["facts"]["files"] == 2
    assert tools.ok("grep", pattern="hit", path="q/b.txt").lines == [f"q/b.txt:1:…{'x' * 397}hit"]


def test_grep_counts_lines_across_blocks_and_stops_at_its_limit(tools):
    text = numbers(200_000)
    tools.put("log", text)
    first = text.count("\n", 0, texts.BLOCK_BYTES) + 1
    for number in (first - 1, first):
        assert tools.ok("grep", pattern=f" {number}$", context=1).lines == [
            f"log-{number - 1}-line {number - 1}",
            f"log:{number}:line {number}",
            f"log-{number + 1}-line {number + 1}",
        ]
    every = tools.ok("grep", pattern="line")
    assert every["facts"] == {"count": 500, "files": 1, "truncated": True}
    assert every.lines[-1].startswith("[Stopped after 500 matches.")


def test_windows_text_with_a_plain_start_is_read_and_found(tools):
    tools.put("f", b"a plain line\n" * 1000 + "Müller\n".encode("cp1252"))
    assert "f:1001:Müller" in tools.ok("grep", pattern="Müller").text
    assert "Müller" in tools.ok("read", path="f", start_line=-1).text
