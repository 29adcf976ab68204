"""assay export"""

import csv
import hashlib
import re
import shutil
import subprocess
import sys
import xml.etree.ElementTree as ET
import zipfile
from html.parser import HTMLParser

import nbformat
import openpyxl
import pyarrow.parquet as pq
import pytest
from nbclient import NotebookClient

from cli.harness import Assay
from support.claude_server import ClaudeServer, answer, reply, run_python

MARKUP = "<img src=x onerror=alert(1)>"
FORMULA = '=HYPERLINK("x")'
ORDERS = (
    "id,day,customer,email,amount\n"
    f"001,2025-03-01,{MARKUP},zq7a@example.org,1200.50\n"
    '002,2025-03-02,"=HYPERLINK(""x"")",zq7b@example.org,34.25\n'
    "003,2025-03-02,東京,zq7c@example.org,\n"
)
STEPS = [
    "orders = load('orders').dropna(subset=['amount'])\nbase = orders.amount.sum()\nundefined_name",
    "print('total', base)\nprint('drawn', np.random.default_rng().integers(10**9))\n"
    "chart(orders, 'customer', 'amount', kind='bar', agg='sum')\n_ = orders.amount.plot()",
    "display(pd.DataFrame({'n': np.arange(250)}))\nsql('SELECT * FROM orders ORDER BY id')",
]
ANSWER = f"The total is **$1,234.75**, up 19%. ![x](http://127.0.0.1:1/x.png) {MARKUP}"


@pytest.fixture(scope="module")
def analyst(tmp_path_factory):
    """One project for all formats. Its first turn is older than the hiding."""
    with ClaudeServer() as server:
        user = Assay(tmp_path_factory.mktemp("export"), server.url)
        user.file("orders.csv", ORDERS)
        server.enqueue(reply(run_python("load('orders').email")), answer("One is zq7a."))
        assert user("ask", "Who is zq7?", "--data=orders.csv", "--project=project").status == 0
        steps = [run_python(code, f"Part {name}") for name, code in zip("ABC", STEPS, strict=True)]
        server.enqueue(reply(*steps), answer(ANSWER))
        asked = user(
            "ask", "How much?", "--project=project", "--continue", "--hide=orders.email", "--json"
        ).json()
        user.printed = asked["steps"][1]["stdout"].splitlines()[:2]
        yield user
        user.close()


def export(user, name, *flags):
    done = user("export", "--project=project", f"--to={name}", "--json", *flags).json()
    assert done["files"][0] == str(user.work / name)
    return user.work / name


def unpacked(path):
    with zipfile.ZipFile(path) as archive:
        return b"".join(map(archive.read, archive.namelist()))


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(path.read_text())

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def all(self, tag):
        return [attributes for each, attributes in self.tags if each == tag]


def test_the_web_page_is_whole_and_inert(analyst):
    page = Page(export(analyst, "out.html"))
    assert [image["src"][:22] for image in page.all("img")] == ["data:image/png;base64,"] * 2
    assert not page.all("script") and not page.all("link")
    assert not [name for _, attributes in page.tags for name in attributes if name.startswith("on")]
    [link] = [each["href"] for each in page.all("a") if each["class"] == "traced"]
    assert [f"#{card['id']}" for card in page.all("aside")] == [link]
    assert hashlib.sha256(ORDERS.encode()).hexdigest() in page.text
    for words in (
        MARKUP,
        "東京",
        "Not computed by any step: 19%",
        "print('total', base)",
        "100 of 250",
    ):
        assert words in page.text
    assert "only its start took effect" in page.text and "NameError" not in page.text
    assert "print(" not in Page(export(analyst, "out.html", "--no-code")).text


@pytest.mark.parametrize("name", ["h.html", "h.xlsx", "h.ipynb", "h.py", "h.assay"])
def test_hidden_columns_stay_out_unless_asked_for(analyst, name):
    def content(*flags):
        path = export(analyst, name, *flags, *["--with-data"] * name.endswith("assay"))
        found = unpacked(path) if name.endswith("xlsx") else path.read_bytes()
        if (data := path.with_name(f"{name}.data.zip")).exists():
            with zipfile.ZipFile(data) as archive, archive.open("tables/orders.parquet") as table:
                found += str(pq.read_table(table).to_pydict()).encode()
        return found

    assert not re.search(b"zq7|email", content())
    assert b"zq7" in content("--include-hidden")


def test_the_workbook_has_typed_sheets_a_chart_and_its_method(analyst):
    path = export(analyst, "out.xlsx")
    book = openpyxl.load_workbook(path)
    assert book.sheetnames[0] == "Summary" and book.sheetnames[-2:] == ["Code", "Method"]
    assert book["Part C"].max_row == 251
    _, first, second, _ = book["Part C (2)"].iter_rows(values_only=True)
    assert (first[0], first[1].day, first[2], first[3], second[2]) == (
        "001",
        1,
        MARKUP,
        1200.5,
        FORMULA,
    )
    assert not [
        cell for sheet in book for row in sheet.rows for cell in row if cell.data_type == "f"
    ]
    assert b"barChart" in unpacked(path)
    method = str(list(book["Method"].values))
    for words in (
        hashlib.sha256(ORDERS.encode()).hexdigest(),
        "separator=comma",
        "pandas ",
        "dropna dropped 1 row",
    ):
        assert words in method


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_the_workbook_opens_in_libreoffice(analyst, tmp_path):
    every_sheet = "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,false,true,false,false,false,-1"
    command = ["soffice", "--headless", "--convert-to", every_sheet, export(analyst, "lo.xlsx")]
    subprocess.run(command, cwd=tmp_path, env=analyst.env, check=True, capture_output=True)
    rows = list(csv.reader((tmp_path / "lo-Part C (2).csv").open()))
    assert rows[2] == ["002", "2025-03-02", FORMULA, "34.25"]


def test_the_pdf_has_numbered_pages_with_repeated_headers(analyst):
    text = subprocess.check_output(
        ["pdftotext", "-layout", export(analyst, "out.pdf"), "-"], text=True
    )
    pages = text.split("\f")[:-1]
    assert len(pages) > 2
    for number, page in enumerate(pages, 1):
        assert page.replace(" ", "").rstrip().endswith(f"{number}/{len(pages)}")
    assert sum(page.split()[0] == "n" for page in pages) >= 1
    assert [int(row) for row in re.findall(r"^ *(\d+)$", text, re.MULTILINE)] == list(range(100))
    assert "$1,234.75" in text and "Traced figures" in text


def test_a_brief_pdf_leaves_out_code_long_tables_and_the_method(analyst):
    path = export(analyst, "brief.pdf", "--brief")
    text = subprocess.check_output(["pdftotext", "-layout", path, "-"], text=True)
    assert "$1,234.75" in text and "1200.50" in text
    assert re.search("Long tables left out: .*Part C", text)
    assert not re.search(r"arange|drawn|Method|Traced figures|^ *99$", text, re.MULTILINE)
    refused = analyst("export", "--project=project", "--to=brief.xlsx", "--brief")
    refused.assert_refused("only to a PDF")


def test_the_notebook_runs_without_assay_to_the_same_values(analyst, tmp_path):
    path = export(analyst, "out.ipynb")
    for file in analyst.work.glob("out.ipynb*"):
        shutil.copy(file, tmp_path)
    notebook = nbformat.read(path, as_version=4)
    nbformat.validate(notebook)

    def printed():
        outputs = (output for cell in notebook.cells for output in cell.get("outputs", []))
        return "".join(output.get("text", "") for output in outputs).splitlines()[:2]

    assert printed() == analyst.printed
    assert "<img" not in "".join(cell.source for cell in notebook.cells)
    NotebookClient(notebook, resources={"metadata": {"path": str(tmp_path)}}).execute()
    assert printed() == analyst.printed
    assert "1200.5" in str(notebook.cells)


def test_the_script_runs_without_assay_to_the_same_values(analyst, tmp_path):
    command = [sys.executable, "-I", export(analyst, "out.py")]
    printed = subprocess.check_output(command, cwd=tmp_path, text=True)
    assert printed.splitlines()[:2] == analyst.printed
    assert len(list(tmp_path.glob("*.png"))) == 2


def test_the_last_table_as_csv_and_parquet(analyst):
    rows = list(csv.reader(export(analyst, "out.csv").open(encoding="utf-8-sig")))
    assert rows[2] == ["002", "2025-03-02", f"'{FORMULA}", "34.25"]
    assert pq.read_table(export(analyst, "out.parquet"))["customer"].to_pylist() == [
        MARKUP,
        FORMULA,
        "東京",
    ]


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        (["--to=out.docx"], ".ipynb"),
        ([], "--to is missing"),
        (["--to=orders.csv"], "source of the table"),
        (["--to=project/out.html"], "inside the project"),
        (["--to=nowhere/out.html"], "could not be written"),
        (["--to=nowhere/out.xlsx"], "could not be written"),
        (["--to=out.py", "--no-code"], "does not apply"),
        (["--to=out.pdf", "--with-data"], "only to a recipe"),
        (["--to=out.pdf", "--report"], "report is empty"),
        (["--to=out.pdf", "--project=absent"], "no project"),
    ],
)
def test_a_mistake_writes_nothing(analyst, flags, named):
    before = {path: path.read_bytes() for path in analyst.work.iterdir() if path.is_file()}
    analyst("export", "--project=project", *flags).assert_refused(named)
    assert {path: path.read_bytes() for path in analyst.work.iterdir() if path.is_file()} == before
    assert not (analyst.work / "absent").exists()


def test_text_stays_text_in_drawings_comments_and_links(assay, server):
    code = "chart('sales', 'region', title='a\\x0bb')\n_ = plt.plot([1, 2]), plt.title('c\\x0bd')"
    prose = '/// script\ndependencies = ["x"]\n///\n\n!ls\n\n[safe](https://example.org/x)'
    server.enqueue(reply(run_python(code, "Chart")), answer(prose))
    assert assay("ask", "Draw.", "--data=sales.csv", "--project=project").status == 0
    with zipfile.ZipFile(export(assay, "out.xlsx")) as book:
        drawings = [name for name in book.namelist() if re.match(r"xl/drawings/\w+\.xml", name)]
        assert len([ET.fromstring(book.read(name)) for name in drawings]) == 2
    script = export(assay, "out.py").read_text()
    assert "/// script" in script and "\n# %% " in script
    assert not re.search(r"^# *(///|!ls)", script, re.MULTILINE)
    notebook = export(assay, "out.ipynb").read_text()
    assert "example.org/x" in notebook and "](https" not in notebook


def test_a_failed_export_leaves_the_old_file(assay):
    assay.run("pd.DataFrame([range(17_000)])", "--project=project")
    assay.file("old.xlsx", "old")
    assay("export", "--project=project", "--to=old.xlsx").assert_refused("16,384")
    assert (assay.work / "old.xlsx").read_text() == "old"
    assert not list(assay.work.glob(".assay-*"))
