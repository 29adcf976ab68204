"""Folders, several files, parts and --set, as the commands take them."""

import gzip

STATEMENT = "Bank of Example\n\nday;amount\n03/04/2025;1,50\n05/06/2025;2,25\n"


def test_json_tells_what_was_used_and_set_aside(assay):
    file = assay.file("bank.csv.gz", gzip.compress(STATEMENT.encode()))
    table = assay("import", file, "--set", "dates=mdy", "--json").json()
    assert (table["name"], table["format"], table["parts"]) == ("bank", "text", [])
    assert table["rows"][0] == ["2025-03-04", 1.5]
    assert table["options"].items() >= {"separator": "semicolon", "dates": "mdy"}.items()
    assert table["skipped_count"] == 2
    assert table["skipped"][0].items() >= {"first": 1, "text": "Bank of Example"}.items()
    shown = assay("import", file).out.splitlines()
    assert any(line.startswith("Set aside: Line") and "Bank of Example" in line for line in shown)


def test_a_folder_or_several_files_are_one_table(assay):
    files = [assay.file(f"Shop/sales_{n}.csv", f"n,kind\n{n},a\n") for n in (10, 9)]
    for arguments, name, numbers in [(["Shop"], "shop", [9, 10]), (files, "sales", [10, 9])]:
        table = assay("import", *arguments, "--json").json()
        column = [each["name"] for each in table["columns"]].index("n")
        assert (table["name"], [row[column] for row in table["rows"]]) == (name, numbers)
    assay("import", files[0], "gone.csv").assert_refused("gone.csv", "does not exist")
    assert assay.kept() == []


def test_set_belongs_to_the_data_before_it_and_stays_in_the_project(assay):
    a, b = (assay.file(name, "day,a=b\n03/04/2025,1\n") for name in ("a.csv", "b.csv"))
    code = "for name in 'ab': print(sql(f'FROM {name}').astype(str).values.tolist())"
    expected = "[['2025-04-03', '1']]\n[['2025-03-04', '1.0']]\n"
    first = ["--data", a, "--set", "dates=dmy"]
    second = ["--data", b, "--set", "dates=mdy", "--set", "type.a=b=decimal"]
    assert assay.run(code, *first, *second, "--project", "p").out == expected
    assert assay.run(code, "--data", a, "--data", b, "--project", "p").out == expected
    assay.run(code, "--set", "dates=dmy", "--data", a).assert_refused("must follow the --data")
