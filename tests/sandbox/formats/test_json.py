import json
from datetime import date
from decimal import Decimal

import pytest

from assay_data.formats import gathered, json_reader, json_syntax

PEOPLE = {"name": ["Ann", "Bo"], "age": [31, 4]}
RECORDS = '[{"name": "Ann", "age": 31}, {"name": "Bo", "age": 4}]'
SHAPES = [
    RECORDS,
    "\ufeff// exported today\n" + RECORDS,
    json.dumps(json.loads(RECORDS), indent=2),
    '{"name": "Ann", "age": 31}\r\n\r\n{"age": 4, "name": "Bo"}',
    '{\n "name": "Ann",\n "age": 31\n}\n{\n "name": "Bo",\n "age": 4\n}\n',
    '[\n{"name": "Ann", "age": 31},\n{"name": "Bo", "age": 4}\n]',
    '[{"name": "Ann", "age": 31}\n,{"name": "Bo", "age": 4}]',
    f'{{"result": {{"people": {RECORDS}}}}}',
    json.dumps(PEOPLE),
    json.dumps({"data": PEOPLE}),
    '{"name": {"0": "Ann", "1": "Bo"}, "age": {"0": 31, "1": 4}}',
    '{"columns": ["name", "age"], "index": [0, 1], "data": [["Ann", 31], ["Bo", 4]]}',
    '{"columns": ["name", "age"], "data": [["Ann", 31], ["Bo", 4]]}',
    '[["name", "age"], ["Ann", 31], ["Bo", 4]]',
    '["name", "age"]\n["Ann", 31]\n["Bo", 4]\n',
]


@pytest.fixture
def tiny_buffers(monkeypatch):
    """Makes small documents take the paths of large ones."""
    monkeypatch.setattr(json_reader, "_CHUNK_BYTES", 3)
    monkeypatch.setattr(json_reader, "_BATCH_ROWS", 1)
    monkeypatch.setattr(json_syntax, "SMALL_VALUE_LENGTH", 24)
    monkeypatch.setattr(gathered, "_IN_MEMORY_BYTES", 20)


def lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


def column(read, cells, **options):
    return read("[" + ",".join(f'{{"x": {cell}}}' for cell in cells) + "]", **options)


@pytest.mark.parametrize("content", SHAPES)
@pytest.mark.parametrize("streamed", [False, True])
def test_shapes(read, request, content, streamed):
    if streamed:
        request.getfixturevalue("tiny_buffers")
    outcome = read(content, "people.json")
    assert (outcome.values, outcome.notices, outcome.last["format"]) == (PEOPLE, {}, "json")


@pytest.mark.parametrize(
    ("content", "values"),
    [
        (
            '{"a": {"n": 1, "s": "x"}, "b": {"n": 2, "s": "y"}}',
            {"key": ["a", "b"], "n": [1, 2], "s": ["x", "y"]},
        ),
        (
            '{"n": {"a": 1, "b": 2}, "s": {"a": "x", "b": "y"}}',
            {"index": ["a", "b"], "n": [1, 2], "s": ["x", "y"]},
        ),
        ('{"id": 1, "tags": ["a", "b"]}', {"id": [1], "tags": ['["a","b"]']}),
        ("[[1, 2], [3, 4, 5]]", {"column_1": [1, 3], "column_2": [2, 4], "column_3": [None, 5]}),
        (
            '[["name", "code", "2020"], ["a", "b", "c"]]',
            {"name": ["a"], "code": ["b"], "2020": ["c"]},
        ),
        ('[{"page": 1}, [{"n": 5}, {"n": 6}]]', {"n": [5, 6]}),
        ("[1, null, 3]", {"value": [1, None, 3]}),
        ('[{"a": 1}, null, 7, {}]', {"a": [1, None, None, None], "value": [None, None, 7, None]}),
    ],
)
def test_other_shapes(read, content, values):
    assert read(content).values == values


def test_text_that_only_starts_like_json_is_delimited(read):
    assert read("[id],[name]\n1,Ann\n").last["format"] == "text"
    assert read("[1],b\n[2],c\n").last["format"] == "text"
    assert read("a,b\n1,2\n", "misnamed.json").last["format"] == "text"


@pytest.mark.parametrize("streamed", [False, True])
def test_what_surrounds_the_rows_is_named_and_can_be_chosen(read, request, streamed):
    if streamed:
        request.getfixturevalue("tiny_buffers")
    content = f'{{"page": 1, "people": {RECORDS}, "links": [{{"to": "next"}}]}}'
    outcome = read(content)
    assert outcome.values == PEOPLE
    assert outcome.notices["json_members_left_out"]["columns"] == ["page", "links"]
    assert outcome.last["parts"] == [{"name": "people"}, {"name": "links"}]
    assert read(content, sheet="links").values == {"to": ["next"]}
    assert read.refusal(content, sheet="other")[0] == "no_such_part"


@pytest.mark.usefixtures("tiny_buffers")
def test_objects_are_flattened_and_arrays_kept_as_written(read):
    outcome = read(
        '{"user": null, "n": 1}\n'
        '{"user": {"name": "Ann", "home": {"city": "Oslo"}}, "n": 2, "tags": [1.10, {"é": null}]}\n'
    )
    assert outcome.table.to_pylist() == [
        {"user.name": None, "user.home.city": None, "n": 1, "tags": None},
        {"user.name": "Ann", "user.home.city": "Oslo", "n": 2, "tags": '[1.10,{"é":null}]'},
    ]


def test_an_object_used_as_a_map_stays_text(read):
    outcome = read(lines(*({"id": n, "scores": {f"k{n}": n}} for n in range(1_100))))
    assert outcome.rows[1] == [1, '{"k1":1}']


def test_no_value_is_lost_to_a_repeated_key(read):
    outcome = read('[{"a": 1, "a": 2, "A": 3, "b.c": 4, "b": {"c": 5}}]')
    assert outcome.rows == [[1, 2, 3, 4, 5]]
    assert outcome.notices.keys() == {"keys_repeated", "columns_renamed"}


@pytest.mark.usefixtures("tiny_buffers")
@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["9223372036854775807", "-1"], [2**63 - 1, -1]),
        (["1", "123456789012345678901234567890"], ["1", "123456789012345678901234567890"]),
        (["9007199254740993", "0.5"], [Decimal(2**53 + 1), Decimal("0.5")]),
        (["1", "1.234", "1e3", "0.30000000000000004"], [1.0, 1.234, 1000.0, 0.1 + 0.2]),
        (["1.5", "-Infinity", "NaN"], [1.5, float("-inf"), None]),
        (["1.50", "1e999"], ["1.50", "1e999"]),
        (["1.50", "2", '"late"'], ["1.50", "2", "late"]),
        (["1.5", '"n/a"'], [1.5, None]),
        (["true", "null", "false"], [True, None, False]),
        (['"2024-02-29"', "null"], [date(2024, 2, 29), None]),
        (['"007"', '"12"'], ["007", "12"]),
        (['""', '" a "', '"NA"', '"null"', "null"], ["", " a ", "NA", "null", None]),
        (['"a\\u0000\\n"', '"\\ud83d"'], ["a\0\n", "\\ud83d"]),
        (['"Total"', '"x"', '"#"'], ["Total", "x", "#"]),
    ],
)
def test_values(read, cells, values):
    assert column(read, cells).values == {"x": values}


def test_digits_beyond_a_double_are_never_dropped_in_silence(read):
    outcome = column(read, ["0.12345678901234567890123"])
    assert outcome.notices or outcome.rows == [["0.12345678901234567890123"]]


def test_markers_mean_missing_only_among_typed_values(read):
    outcome = read(lines({"n": 1, "note": "fine"}, {"n": "N/A", "note": "N/A"}))
    assert outcome.rows == [[1, "fine"], [None, "N/A"]]
    assert outcome.notices["marker_is_missing"]["columns"] == ["n"]


def test_quoted_numbers(read):
    outcome = read(lines({"id": "12", "price": "9.90", "n": 1}))
    assert outcome.rows == [["12", 9.9, 1]]
    assert outcome.notices["numbers_from_text"]["columns"] == ["price"]
    assert read(lines({"id": "12", "price": "9.90"})).rows == [[12, 9.9]]


def test_strings_in_a_regional_style_leave_real_numbers_alone(read):
    content = lines({"units": "1.657", "price": "12,5", "weight": 1.234})
    assert read(content).rows == [[1657, 12.5, 1.234]]
    assert read(content, decimal="comma", **{"type.weight": "exact"}).rows == [[1657, 12.5, 1.234]]


def test_types_can_be_chosen(read):
    assert column(read, ["1.10", "2"], **{"type.x": "text"}).rows == [["1.10"], ["2"]]
    assert column(read, ["1.10", "2"], types="text").rows == [["1.10"], ["2"]]
    assert str(column(read, ["1.10"], **{"type.x": "exact"}).values["x"][0]) == "1.10"
    assert column(read, ['"03/04/2024"'], dates="dmy").rows == [["2024-04-03"]]
    assert column(read, ["-99", "2"], missing="-99").rows == [[None], [2]]
    assert read.refusal(RECORDS, **{"type.y": "text"}) == ("unknown_column", {"column": "y"})
    assert read.refusal(RECORDS, header="1")[0] == "option_does_not_apply"


def test_each_bad_line_is_listed(read):
    outcome = read('oops\n{"a": 1}\n{"a": 2} x\n{"a": }\n\n{"a": 3}\n{"a": 4, "b', "log.jsonl")
    assert outcome.values == {"a": [1, 3]}
    assert [(s["first"], s["last"], s["reason"]) for s in outcome.last["skipped"]] == [
        (1, 1, "malformed"),
        (3, 4, "malformed"),
        (7, 7, "cut_off"),
    ]
    assert outcome.notices == {"json_lines_set_aside": {"line": 1, "count": 4}}


@pytest.mark.parametrize(
    ("content", "code", "line"),
    [
        ('[\n{"a": 1},\n{"a": 2', "json_cut_off", 3),
        ('[\n{"a": 1},\n{"a": "x', "json_cut_off", 3),
        ('[\n{"a": 1}\n{"a": 2}]', "bad_json", 3),
        ('{\n"rows": [{"a": 1}],\n\n"b": nope}', "bad_json", 4),
        ('[{"a": 1}] and more', "bad_json", 1),
        ("[" * 5_000, "bad_json", 1),
    ],
)
def test_a_broken_document_is_refused_with_its_line(read, content, code, line):
    assert read.refusal(content, "d.json") == (code, {"line": line})


@pytest.mark.parametrize("content", ["[]", "{}", '{"data": []}', "[{}]"])
def test_nothing_to_read(read, content):
    assert read.refusal(content)[0] == "no_table"


def test_a_value_past_the_limit_is_refused(read, monkeypatch):
    monkeypatch.setattr(json_syntax, "MAX_VALUE_LENGTH", 100_000)
    assert read.refusal(json.dumps([{"a": "x" * 900_000}]))[0] == "json_too_large"


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_other_encodings(read, encoding):
    assert read('[{"name": "Müller"}]'.encode(encoding)).rows == [["Müller"]]


def test_a_late_key_and_a_late_surprise(read):
    early = ({"id": n, "day": "2024-01-31"} for n in range(70_000))
    content = lines(*early, {"id": "x", "new": True})
    outcome = read(content)
    assert outcome.types == {"id": "text", "day": "date", "new": "boolean"}
    assert (outcome.rows[1], outcome.last["last_row"]) == (
        ["1", "2024-01-31", None],
        ["x", None, True],
    )
    preview = read(content, kind="preview")
    assert (preview.last["partial"], preview.types) == (True, {"id": "integer", "day": "date"})


def test_a_real_number_never_takes_a_strings_decimal_comma(read):
    outcome = read('[{"kg": 1.234}, {"kg": "1,5"}, {"kg": 2.125}]')
    assert outcome.values["kg"] == ["1.234", "1,5", "2.125"]


def test_row_labels_beside_objects(read):
    outcome = read('{"columns": ["a"], "index": [5, 6], "data": [{"a": 1}, {"a": 2}]}')
    assert outcome.values == {"index": [5, 6], "a": [1, 2]}


def test_large_amounts_keep_their_cents(read):
    outcome = read('[{"sum": 99999999999999.99}, {"sum": 1.5}]')
    assert outcome.values["sum"][0] == Decimal("99999999999999.99")


def test_a_header_among_words_is_a_guess(read):
    assert "header_looks_like_data" in read('[["Ann", "Paris"], ["Bo", "Rome"]]').notices
