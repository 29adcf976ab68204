"""Saving a recipe, and assay rerun"""

import hashlib
import json
import re
from pathlib import Path

import pytest

from cli.harness import Assay
from support.claude_server import ClaudeServer, answer, reply, run_python
from support.package_index import Site

FIXTURES = Path(__file__).parent / "recipes"
PASSPHRASE = "correct horse"
JANUARY = "day;region;amount\n13/01/2025;North;1.200,50\n14/01/2025;South;34,25\n"
FEBRUARY = "day;region;amount\n03/02/2025;South;34,25\n04/02/2025;North;2.410,00\n"
STEPS = [
    "sales = load('sales')\nundefined_name",
    "print('month', sales.day.map(lambda day: day.month).max())\n"
    "sales.groupby('region').amount.sum()",
]


@pytest.fixture(scope="module")
def author(tmp_path_factory):
    with ClaudeServer() as server:
        user = Assay(tmp_path_factory.mktemp("recipes"), server.url)
        user.file("sales.csv", JANUARY)
        user.file("phrase", PASSPHRASE + "\n")
        steps = [run_python(code, "Totals") for code in STEPS]
        server.enqueue(reply(*steps), answer("North sold €1.2k and South €34.25."))
        assert user("ask", "Who sold what?", "--data=sales.csv", "--project=project").status == 0
        for name, flags in {
            "bare": [],
            "full": ["--with-data"],
            "locked": ["--with-data", "--passphrase-file=phrase"],
        }.items():
            assert user("export", "--project=project", f"--to={name}.assay", *flags).status == 0
        yield user.work
        user.close()


@pytest.fixture(autouse=True)
def no_model_and_no_trace(assay, server):
    del assay.env["ANTHROPIC_API_KEY"]
    yield
    assert server.exchanges == []
    assert assay.kept() == []


def rerun(assay, recipe, content, *flags, status=0):
    data = f"--data=sales={assay.file('new.csv', content)}"
    return assay("rerun", recipe, data, "--json", *flags).json(status)


def changed(assay, recipe, change):
    """A recipe as someone else may have written it."""
    body = json.loads(recipe.read_bytes().split(b"\n")[2])
    change(body)
    line = json.dumps(body).encode() + b"\n"
    header = json.dumps({"version": 1, "sha256": hashlib.sha256(line).hexdigest()})
    return assay.file("other.assay", b"ASSAY RECIPE\n" + header.encode() + b"\n" + line)


def test_the_same_data_confirms_each_figure(assay, author):
    for done in (
        assay("rerun", author / "full.assay", "--json").json(),
        rerun(assay, author / "bare.assay", JANUARY),
    ):
        assert (done["status"], done["same_data"], done["changes"]) == ("ok", True, [])
        assert [(each["after"], each["same"]) for each in done["figures"]] == [
            ("€1.2k", True),
            ("€34.25", True),
        ]


def test_new_data_gives_figures_before_and_after(assay, author):
    done = rerun(assay, author / "full.assay", FEBRUARY + "05/02/2025;West;7,00\n")
    assert (done["status"], done["same_data"]) == ("ok", False)
    assert [
        tuple(each[key] for key in ("label", "before", "after")) for each in done["changes"]
    ] == [
        ("Totals · North · amount", "€1.2k", "€2.4k"),
        # The day still comes first, which these dates alone would not tell.
        ("Totals · month", "1", "2"),
        ("Totals · Number of rows", "2", "3"),
        ("Totals · West · amount", None, "7.00"),
    ]


def test_it_stops_at_a_missing_column_until_that_is_mapped(assay, author):
    recipe, renamed = author / "bare.assay", FEBRUARY.replace("amount", "total")
    stopped = rerun(assay, recipe, renamed, status=2)
    assert (stopped["status"], stopped["changes"]) == ("mismatch", [])
    assert stopped["mismatches"] == [
        {"table": "sales", "column": "amount", "expected": "decimal", "found": None}
    ]
    assert (
        rerun(assay, recipe, renamed, "--map=sales.amount=total")["changes"][0]["after"] == "€2.4k"
    )
    without = rerun(assay, recipe, renamed, "--map=sales.amount=", status=1)
    assert without["status"] == "error" and "AttributeError" in without["error"]


def test_it_stops_at_a_retyped_column(assay, author):
    recipe = author / "bare.assay"
    worded = "day;region;amount;net\n13/02/2025;North;lots;5,50\n14/02/2025;South;few;1,25\n"
    assert rerun(assay, recipe, worded, status=2)["mismatches"][0]["found"] == "text"
    assay("rerun", recipe, "--data=sales=new.csv", "--map=sales.amount=amount").assert_refused(
        "lots"
    )
    assert rerun(assay, recipe, worded, "--map=sales.amount=net")["figures"][1]["after"] == "€1.25"
    assert rerun(assay, recipe, "day;region;amount\n13/02/2025;North;5\n")["status"] == "ok"


def test_encryption(assay, author):
    locked = author / "locked.assay"
    assert b"North" in (author / "full.assay").read_bytes()
    assert b"North" not in locked.read_bytes() and b"sales" not in locked.read_bytes()
    assay("rerun", locked).assert_refused("encrypted")
    assay("rerun", locked, "--passphrase-file", assay.file("wrong", "wrong horse")).assert_refused(
        "wrong"
    )
    assert assay("rerun", locked, "--passphrase-file", author / "phrase").status == 0


@pytest.mark.parametrize("name", ["version1.assay", "version1-encrypted.assay"])
def test_version_1_still_runs(assay, name):
    flags = ["--passphrase-file", assay.file("phrase", PASSPHRASE)]
    done = assay("rerun", FIXTURES / name, *flags, "--json").json()
    assert [each["after"] for each in done["figures"] if each["same"]] == ["€1.2k", "€34.25"]


def test_a_forged_result_is_not_confirmed(assay, author):
    def forge(body):
        body["items"] = json.loads(json.dumps(body["items"]).replace("34.25", "94.25"))

    done = rerun(assay, changed(assay, author / "bare.assay", forge), JANUARY)
    assert done["same_data"]
    assert done["changes"] == [
        {"label": "Totals · South · amount", "before": "€94.25", "after": "€34.25"}
    ]


def test_a_recipe_gets_no_larger_profile_and_no_package_unasked(assay, author):
    def demand(body):
        body |= {"profile": "large", "packages": ["lone==1.0"]}
        body["items"][1]["code"] = "import lone\nkept = b'x' * (700 << 20)"
        del body["items"][1]["statements"], body["items"][2:]

    recipe = changed(assay, author / "bare.assay", demand)
    with Site() as index:
        assay.env |= {"PIP_INDEX_URL": index.url, "HTTPS_PROXY": index.origin}
        assert "ModuleNotFoundError" in rerun(assay, recipe, JANUARY, status=1)["error"]
        assert index.connections == 0
        assert "memory limit" in rerun(assay, recipe, JANUARY, "--install=lone", status=1)["error"]
        assert rerun(assay, recipe, JANUARY, "--install=lone", "--profile=large")["status"] == "ok"


@pytest.fixture
def colleague(tmp_path):
    """Another user, with a Claude of their own."""
    with ClaudeServer() as server:
        (tmp_path / "colleague").mkdir()
        user = Assay(tmp_path / "colleague", server.url)

        def save(code, text, *flags):
            server.enqueue(reply(run_python(code, "Totals")), answer(text))
            assert user("ask", "How much?", "--project=project", *flags).status == 0
            assert user("export", "--project=project", "--to=r.assay", "--with-data").status == 0
            return user.work / "r.assay"

        user.save = save
        yield user
        user.close()


def test_a_rerun_does_not_see_the_columns_that_were_hidden(assay, colleague):
    staff = "region,amount,salary\nN,1200,77123\nN,1200,88123\nS,3450,99123\n"
    colleague.file("sales.csv", staff)
    recipe = colleague.save(
        "d = load('sales').drop_duplicates()\nprint('total', d.amount.sum())\nd",
        "The total is 4,650.",
        "--data=sales.csv",
        "--set=rename.salary=pay",
        "--set=type.salary=text",
        "--hide=sales.pay",
    )
    assert not re.search(rb"salary|\bpay\b", recipe.read_bytes())
    done = rerun(assay, recipe, staff)
    assert (done["same_data"], done["changes"]) == (True, [])
    assert [each["after"] for each in done["figures"] if each["same"]] == ["4,650"]
    assert "77123" not in json.dumps(done)


def test_tables_whose_names_are_computed_go_with_it(assay, colleague):
    for month in "abc":
        colleague.file(f"sales_{month}.csv", "amount\n1200\n3450\n")
    recipe = colleague.save(
        "stem = 'sales'\nfirst, second = load(stem + '_a'), sql(f'FROM {stem}_b')\n"
        "print('total', first.amount.sum() + second.amount.sum())",
        "The total is 9,300.",
        *(f"--data=sales_{month}.csv" for month in "abc"),
    )
    inputs = json.loads(recipe.read_bytes().split(b"\n")[2])["inputs"]
    assert [each["name"] for each in inputs] == ["sales_a", "sales_b"]
    assert [each["same"] for each in assay("rerun", recipe, "--json").json()["figures"]] == [True]


def test_its_results_have_the_limits_of_a_kernels(assay, author):
    def widen(body):
        table = body["items"][2]["outputs"][-1]["content"]["table"]
        table["rows"] += [["South", "34.25"]] * 100
        table["row_count"] = len(table["rows"])
        body["items"][2]["outputs"][-1]["content"]["text"] = "a table"

    assert rerun(assay, changed(assay, author / "bare.assay", widen), JANUARY)["figures"] == []

    def flood(body):
        body["items"][2]["outputs"] *= 2501

    assay("rerun", changed(assay, author / "bare.assay", flood)).assert_refused("5,000 printouts")


def test_a_damaged_recipe_is_refused(assay, author):
    whole = (author / "full.assay").read_bytes()
    for content, named in [
        (b"a,b\n", "not a recipe"),
        (whole[:-9], "cut short"),
        (whole.replace(b'"version":1', b'"version":2', 1), "newer version"),
    ]:
        assay("rerun", assay.file("bad.assay", content)).assert_refused(named)
    escaping = changed(
        assay, author / "bare.assay", lambda body: body["inputs"][0].update(name="../x")
    )
    assay("rerun", escaping).assert_refused("damaged")


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        ([], "“sales” needs a file"),
        (["--data=sales.csv"], "TABLE=FILE"),
        (["--data=other=sales.csv"], "The tables are: sales"),
        (["--data=sales=absent.csv"], "absent.csv"),
        (["--data=sales=sales.csv", "--map=sales.nope=units"], "expects no column"),
        (["--data=sales=sales.csv", "--map=sales.amount=nope"], "has no column"),
        (["--profile=custom"], "no profile named"),
    ],
)
def test_a_mistake_runs_nothing(assay, author, flags, named):
    assay("rerun", author / "bare.assay", *flags).assert_refused(named)
