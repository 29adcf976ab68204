"""Separators, quotes, and what surrounds a table."""

import pytest

NAMES = ["item", "count", "price"]
ROWS = [["rope", 40, 3.5], ["chain", 12, 5.25], ["hooks", 75, 0.75]]
HEADER = "item,count,price\n"
BODY = "rope,40,3.5\nchain,12,5.25\nhooks,75,0.75\n"
TABLE = HEADER + BODY


@pytest.mark.parametrize(
    "text",
    [
        *(
            TABLE.replace(",", separator)
            for separator in [",", ";", "\t", "|", "^", "\x01", "||", ", ", " | "]
        ),
        *(TABLE.replace("\n", end) for end in ["\r\n", "\r", "\r\r\n", ",\n"]),
        TABLE.rstrip(),
        TABLE + "\n\n,,\n\x1a",
        "\ufeff\n\n" + TABLE,
        "sep=;\n" + TABLE.replace(",", ";"),
        HEADER + BODY.replace("\n", ",\n"),
        "".join(f",{line}\n" for line in TABLE.splitlines()),
        TABLE.replace(",", ";").replace(".", ","),
        "".join("'" + line.replace(",", "','") + "'\n" for line in TABLE.splitlines()),
        "".join('"' + line.replace(",", '", "') + '"\n' for line in TABLE.splitlines()),
        "".join(
            f"| {line.replace(',', ' | ')} |\n"
            for line in (HEADER + "---,---,---\n" + BODY).splitlines()
        ),
        "# " + TABLE,
    ],
)
def test_a_clean_table_in_any_dialect_needs_no_notice(read, text):
    found = read(text)
    assert (found.names, found.rows, found.notices) == (NAMES, ROWS, {})


def test_columns_lined_up_with_spaces(read):
    found = read('item   count  price\nrope      40    3.5\n"a b"     12   5.25 \n')
    assert (found.names, found.rows) == (NAMES, [ROWS[0], ["a b", 12, 5.25]])
    assert found.notices == {"separator_guessed": {"separator": "space"}}


@pytest.mark.parametrize(
    ("lines", "values"),
    [
        (["1,5", "2,25", "3,75"], [1.5, 2.25, 3.75]),
        (["1", "", "3", "4"], [1, None, 3, 4]),
        (["09:30", "10:15"], ["09:30:00", "10:15:00"]),
        (["Smith, Jo", "Doe, Al", "Roe, Ed"], None),
        (["a;b", "c;d;e", "f", "g;h;i;j"], None),
        (["12 Main St", "5 Oak Rd", "7 Elm Ave"], None),
        (["Buy toner", "Check it; log it", "Lock up"], None),
    ],
)
def test_one_column_is_not_split(read, lines, values):
    found = read("\n".join(["entry", *lines]))
    assert (found.names, found.columns) == (["entry"], [values or lines])


@pytest.mark.parametrize(
    ("raw", "text", "is_told"),
    [
        ('"a, ""b""\r\n\n1,2"', 'a, "b"\r\n\n1,2', False),
        ('24" x 8"', '24" x 8"', False),
        (" padded ", " padded ", False),
        ('="007"', "007", False),
        ("C:\\new\\", "C:\\new\\", False),
        ('"C:\\new\\"', "C:\\new\\", False),
        ('"say \\"hi\\", 24\\""', 'say "hi", 24"', False),
        ('"He said "hi" to me"', 'He said "hi" to me', True),
        ('"5" pipe', '"5" pipe', True),
        ('"a" and "b"', '"a" and "b"', True),
        ('"never closed', '"never closed', True),
    ],
)
@pytest.mark.parametrize("before", [1, 15_000])
def test_quotes_early_and_late(read, raw, text, is_told, before):
    found = read("id,note,n\n" + "1,plain,2\n" * before + f'2,{raw},3\n3,"x, y",4\n')
    assert found.rows[-2:] == [[2, text, 3], [3, "x, y", 4]]
    escapes = {"backslash_escapes": {}} if '\\"hi' in raw else {}
    assert found.notices == (
        {"stray_quotes": {"count": 1, "lines": [before + 2]}} if is_told else escapes
    )


@pytest.mark.parametrize(
    ("above", "reasons"),
    [
        ("Stock\n", ["title"]),
        ("Stock, all depots\nPrepared today\n\n", ["title", "title", "blank"]),
        ("Stock,,\nPeriod:,2024,\n,,\n", ["title", "title", "blank"]),
        ("Stock,,\nPeriod,2024-03-01,\n", ["title", "title"]),
        ("Account,Owner,Opened\n123,Al,2024-03-01\n\n", None),
        ("Bank,North,Branch 4\n\n", ["title", "blank"]),
        ("# made by a program, version 2, today\n#\n", ["comment", "comment"]),
        ("".join(f"# setting {n}\n" for n in range(300)), ["comment"] * 300),
    ],
)
def test_lines_above_the_table_are_listed(read, above, reasons):
    found = read(above + TABLE)
    assert (found.names, found.rows) == (NAMES, ROWS)
    assert found.report["skipped_count"] == above.count("\n")
    assert not reasons or [reason for _, _, reason in found.skipped] == reasons
    assert set(found.notices) & {"title_lines", "comment_lines"}


def test_titles_over_two_columns_and_over_text(read):
    assert read("Name,Sales\nDate,2024-03-01\n\nitem,n\na,1\nb,2\nc,3\n").names == ["item", "n"]
    assert read("Our plants\n\nplant,habitat\nFern,wood\nThrift,cliff\n").names == [
        "plant",
        "habitat",
    ]


@pytest.mark.parametrize(
    ("header", "names"),
    [
        (
            ",North,,South,\nitem,in,out,in,out\n",
            ["item", "North in", "North out", "South in", "South out"],
        ),
        (
            ",2023,,2024,\nitem,in,out,in,out\n",
            ["item", "2023 in", "2023 out", "2024 in", "2024 out"],
        ),
        ("item,a,a,b,b\n,2023,2024,2023,2024\n", ["item", "a 2023", "a 2024", "b 2023", "b 2024"]),
        ("item,a,b,c,d\n,(kg),(m),(s),(%)\n", ["item", "a (kg)", "b (m)", "c (s)", "d (%)"]),
        (
            "id,Q1,Q2,Q3,Q4\nWho,Age,Pets,Cars,Kids\n"
            + ",".join(['"{""ImportId"":1}"'] * 5)
            + "\n",
            ["id Who", "Q1 Age", "Q2 Pets", "Q3 Cars", "Q4 Kids"],
        ),
        ("item,2021,2022,2023,2024\n", ["item", "2021", "2022", "2023", "2024"]),
        ("item,1,2,3,4\n", ["item", "1", "2", "3", "4"]),
        ("item,2024-01-01,2024-02-01,10,20\n", ["item", "2024-01-01", "2024-02-01", "10", "20"]),
        (",a,A,a_2,a\n", ["column_1", "a", "A_3", "a_2", "a_4"]),
        ('#, a ,"b\nc",NA,d\n', ["#", "a", "b c", "NA", "d"]),
        ("", [f"column_{n}" for n in range(1, 6)]),
    ],
)
def test_headers(read, header, names):
    found = read(header + "x,50,6,70,8\ny,9,100,11,12\nz,13,14,150,16\n")
    assert (found.names, found.columns[1]) == (names, [50, 9, 13])


def test_a_row_of_questions_is_part_of_the_header(read):
    found = read("Q1,Q2\nHow old?,Where?\n34,Rome\n41,Oslo\n")
    assert (found.names, found.types) == (["Q1 How old?", "Q2 Where?"], ["integer", "text"])


def test_a_first_row_with_a_word_for_a_value_is_data(read):
    found = read(HEADER + "bolt,pending,pending\n" + BODY)
    assert (found.names, found.rows[0]) == (NAMES, ["bolt", "pending", "pending"])


def test_a_first_row_that_counts_up_is_a_header_only_where_one_is_due(read):
    assert set(read("x,1,2,3,4\ny,9,6,7,8\nz,5,3,1,7\n").notices) == {"header_looks_like_data"}
    found = read("area,Plan,Plan,Fact,Fact\n,Q1,Q2,Q1,Q2\nNorth,1,2,3,4\nSouth,,6,7,8\n")
    assert (found.names[1], found.rows[0]) == ("Plan Q1", ["North", 1, 2, 3, 4])


def test_text_without_a_header_is_known_by_its_repeats(read):
    found = read("red,small\nblue,large\nred,large\nblue,small\n")
    assert (len(found.rows), set(found.notices)) == (4, {"no_header"})


def test_row_names_without_a_header_cell(read):
    found = read('"a","b"\n"r1",1,2\n"r2",3,4\n')
    assert (found.names, found.rows[0]) == (["column_1", "a", "b"], ["r1", 1, 2])


@pytest.mark.parametrize(
    ("below", "reasons"),
    [
        ("Total,127,9.5\n", ["total"]),
        ("Grand total:,,9.50\n", ["total"]),
        ("Total (3 items),127,9.5\n", ["total"]),
        (",127,9.5\n", ["total"]),
        ("All items,127,3.2\nEnd of report\n", ["total", "footer"]),
        ("合計,127,9.5\nAverage,42.3,3.17\n", ["total", "total"]),
        ("\nSumme,127,9.5\n\nSource: a, b\n", ["blank", "total", "blank", "footer"]),
        ("* provisional\n", ["footer"]),
        ("(3 rows affected)\n", ["footer"]),
        ("All prices are before any tax,,\n", ["footer"]),
        ("\nPrinted:,2024-03-01,\n", ["blank", "footer"]),
    ],
)
def test_lines_below_the_table_are_listed(read, below, reasons):
    found = read(TABLE + below)
    assert (found.rows, [reason for _, _, reason in found.skipped]) == (ROWS, reasons)
    assert set(found.notices) & {"total_set_aside", "footer_lines"}


@pytest.mark.parametrize(
    ("last", "row", "notices"),
    [
        ("Total care,4,39.5", ["Total care", 4, 39.5], set()),
        ("Total,4,39.5", ["Total", 4, 39.5], {"totals_kept"}),
        ("All purpose glue,4,1.5", ["All purpose glue", 4, 1.5], set()),
        ("The big red box,,", ["The big red box", None, None], set()),
        ("(other),,", ["(other)", None, None], set()),
        ("Notes,4,1.5", ["Notes", 4, 1.5], set()),
        ("nails,,", ["nails", None, None], set()),
        ("#12,4,1.5", ["#12", 4, 1.5], set()),
        ("nails,4", ["nails", 4, None], {"short_rows"}),
    ],
)
def test_a_last_row_of_data_is_kept(read, last, row, notices):
    found = read(TABLE + last)
    assert (found.rows, set(found.notices)) == ([*ROWS, row], notices)


@pytest.mark.parametrize("before", [5, 20_000])
def test_a_page_break_is_set_aside_and_a_short_row_is_not(read, before):
    rows = "2024-03-01,a,5\n"
    found = read(
        "day,k,n\n" + rows * before + "--- Page 2 ---\n" + rows + "2024-03-02\n" + rows * 3
    )
    assert (found.types[0], found.skipped) == ("date", [(before + 2, before + 2, "stray")])
    assert set(found.notices) == {"stray_lines", "short_rows"}


def test_a_total_is_found_after_a_late_change_of_type(read):
    found = read("id,amount\n" + "7,2\n" * 40_000 + "8,0.5\nTotal,80000.5\n")
    assert (found.types, found.skipped) == (["integer", "decimal"], [(40_003, 40_003, "total")])


def test_a_line_cut_off_in_a_value_is_listed(read):
    found = read("id,day,n\n1,2024-03-01,5\n2,2024-03-02,6\n3,2024-03-03,7\n4,2024-0")
    assert (found.types[1], found.skipped) == ("date", [(5, 5, "cut_off")])


def test_a_line_cut_off_within_quotes_is_listed(read):
    whole = "id,agent,n\n" + '1,"Fox (X11, Linux)",5\n' * 4
    found = read(whole + '2,"Fox (X1')
    assert (len(found.rows), found.skipped) == (4, [(6, 6, "cut_off")])
    assert list(found.notices) == ["last_line_cut_off"]
    assert read(whole + '2,"Fox"').rows[-1] == [2, "Fox", None]


def test_lines_within_the_table_are_listed_by_their_number(read):
    found = read(HEADER + '"two\nlines",1,1.5\n\n,,\n# checked\n' + "\ufeff" + TABLE)
    assert found.rows == [["two\nlines", 1, 1.5], *ROWS]
    assert found.skipped == [(4, 5, "blank"), (6, 6, "comment"), (7, 7, "repeated_header")]


def test_blank_lines_between_header_rows_are_listed(read):
    found = read("item,count\n\n,\nname,pieces\npins,4\n", {"skip": "0", "header": "2"})
    assert (found.rows, found.skipped) == ([["pins", 4]], [(2, 3, "blank")])


def test_a_late_long_row_adds_a_column(read):
    found = read(HEADER + BODY * 5_000 + "pins,1,2.5,,recount\n" + BODY)
    assert (found.names, found.rows[-4]) == ([*NAMES, "column_5"], ["pins", 1, 2.5, "recount"])
    assert found.notices == {"long_rows": {"count": 1, "lines": [15_002]}}


def test_only_the_list_of_lines_is_bounded(read):
    found = read(HEADER + (BODY + "\n") * 1_500, chunk_bytes=999)
    assert (len(found.skipped), found.report["skipped_count"]) == (1_000, 1_500)


def test_choices_override_the_layout(read):
    options = {"skip": "1", "header": "0", "footer": "1", "separator": "semicolon", "quote": "none"}
    found = read('a;b\n"x;1,5\nTotal;2,5\ny;3,5\n', options)
    assert (found.rows, found.notices) == (
        [['"x', 1.5], ["Total", 2.5]],
        {"totals_kept": {"count": 1, "lines": [3]}},
    )
    assert found.skipped == [(1, 1, "skipped"), (4, 4, "skipped")]
    assert len(read(TABLE + "Total,127,9.5\n", {"footer": "0"}).rows) == 4


def test_the_reported_options_give_the_same_table(read):
    text = "sep=;\nStock\n\n" + (TABLE + "Total,127,9.5\n\nSource: x\n").replace(",", ";").replace(
        ".", ","
    )
    guessed = read(text)
    assert read(text, guessed.report["used"]).rows == guessed.rows == ROWS


def test_all_text_is_verbatim(read):
    found = read('a,b,c\n1,"",NA\n 2,,007\n', {"types": "text"})
    assert found.rows == [["1", "", "NA"], [" 2", None, "007"]]


def test_a_sheet_counts_rows_and_trusts_its_points(read):
    found = read('"Two\nlines",\na,b\n1.234,"0,5"\n2.345,"1,5"\n\nSource: x,\n', sheet=True)
    assert found.rows == [[1.234, 0.5], [2.345, 1.5]]
    assert found.skipped == [(1, 1, "title"), (5, 5, "blank"), (6, 6, "footer")]


def test_a_preview_stops_early(read):
    found = read(HEADER + BODY * 10_000, limit_bytes=4_096)
    assert found.report["partial"]
    assert 100 < len(found.rows) < 1_000
    assert not read(TABLE, limit_bytes=4_096).report["partial"]


@pytest.mark.parametrize(
    ("text", "options", "code"),
    [
        ("", {}, "no_table"),
        (" \n\n", {}, "no_table"),
        (TABLE, {"skip": "9"}, "nothing_left"),
        (TABLE, {"colour": "red"}, "unknown_option"),
        (TABLE, {"separator": "ab"}, "bad_separator_option"),
        (TABLE, {"dates": "soon"}, "bad_option"),
        (TABLE, {"header": "6"}, "bad_count_option"),
        (TABLE, {"type.cost": "exact"}, "unknown_column"),
        (TABLE, {"missing": "x" * 64}, "bad_missing_option"),
    ],
)
def test_refusals(refusal, text, options, code):
    assert refusal(text, options)[0] == code


def test_the_limits(read, refusal):
    def wide(count):
        return ",".join(f"c{n}" for n in range(count)) + "\n" + ",".join(["1"] * count) + "\n"

    assert len(read(wide(16_384)).names) == 16_384
    assert refusal(wide(16_385)) == ("too_many_columns", {"found": 16_385, "limit": 16_384})
    assert refusal("x" * 4_097 + ",b\n1,2\n")[0] == "name_too_long"
    start = HEADER + BODY * 5_000
    assert len(read(start + "x" * 3_000_000 + ",1,2\n" + BODY).rows[-4][0]) == 3_000_000
    assert refusal(start + '"' + "x" * (33 << 20)) == (
        "row_too_long",
        {"line": 15_002, "limit": 32 << 20},
    )


@pytest.mark.parametrize("bad", [b"\xe9", b"\xc0\x80", b"\xed\xa0\x80", b"\xf4\x90\x80\x80"])
def test_text_that_is_not_utf8_is_placed(refusal, bad):
    good = (HEADER + "größe,1,2\n" * 15_000).encode()
    found = refusal(good + bad + b",1,2\n" + BODY.encode() * 50)
    assert found == ("not_utf8", {"line": 15_002, "offset": len(good)})
