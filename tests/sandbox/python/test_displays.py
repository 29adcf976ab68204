import base64
import struct

import pytest

PLOT = "fig, ax = plt.subplots(); ax.plot([1, 2])\n"


@pytest.mark.parametrize(
    ("ending", "count"),
    [
        ("", 1),
        ("plt.show()", 1),
        ("fig", 1),
        ("plt.hist([1])", 1),
        ("plt.show(); fig", 1),
        ("display(fig); plt.show()", 1),
        ("plt.savefig('a.png')", 1),
        ("plt.savefig('a.png'); plt.close()", 1),
        ("plt.savefig('a.png'); plt.savefig('a.svg'); plt.show()", 1),
        ("plt.show(); fig.savefig('a.png'); plt.savefig('b.png')", 1),
        ("import matplotlib; matplotlib.use('Agg'); plt.tight_layout(); plt.show()", 1),
        ("plt.colorbar(ax.imshow([[1]])); plt.subplots_adjust(top=.8)", 1),
        ("plt.savefig('a.png'); plt.clf(); plt.plot([3])", 2),
        ("plt.close()", 0),
        ("plt.close(); sns.clustermap(np.eye(3), figsize=(3, 3))", 1),
    ],
)
def test_each_figure_is_shown_once(kernel, ending, count):
    step = kernel.ok(PLOT + ending)
    assert len(step.figures) == len(step.displays) == count
    assert not step["warnings"]
    assert not kernel.ok("pass").displays


def test_figure_survives_a_later_error(kernel):
    step = kernel.run(PLOT + "1 / 0")
    assert (step["status"], len(step.figures)) == ("error", 1)


def test_figure_bundle(kernel):
    (figure,) = kernel.ok(PLOT + "ax.set(title='T', xlabel='X', ylabel='Y')").displays
    assert figure["data"]["text/plain"] == "Figure: T (x: X, y: Y)"
    assert figure["metadata"]["image/png"] == {"width": 720, "height": 420}
    assert struct.unpack(">II", base64.b64decode(figure["data"]["image/png"])[16:24]) == (1440, 840)
    assert "#0b7268" in figure["data"]["image/svg+xml"]


def test_huge_dense_figure_is_bounded(kernel):
    (figure,) = kernel.ok("plt.figure(figsize=(90, 9)); plt.plot(range(9999), '.')").displays
    assert figure["metadata"]["image/png"]["width"] <= 2000
    assert "image/svg+xml" not in figure["data"]


def test_cjk_font_survives_a_theme(kernel):
    installed = kernel.value("import matplotlib.font_manager as fm\nfm.get_font_names()")
    if "Noto Sans CJK" not in installed:
        pytest.skip("no CJK font is installed")
    step = kernel.ok("with plt.rc_context():\n sns.set_theme(); plt.title('東京'); plt.show()")
    assert "NotoSansCJK" in step.figures[0]["data"]["image/svg+xml"]
    assert (step["warnings"], step.stream("stderr")) == ([], "")


def test_multi_index_and_duplicate_names(kernel):
    table = kernel.ok(
        "pd.DataFrame({'a': ['x'], 'b': [1], 'v': [2.5]})"
        ".groupby(['a', 'b']).agg(['min', 'max']).iloc[:, [0, 0]]"
    ).table
    assert [tuple(column.values()) for column in table["columns"]] == [
        ("a", "text", True),
        ("b", "integer", True),
        ("v / min", "decimal", False),
        ("v / min", "decimal", False),
    ]
    assert table["rows"] == [["x", "1", "2.5", "2.5"]]


@pytest.mark.parametrize(
    ("code", "cell"),
    [
        ("pd.Series([0.1 + 0.2])", "0.3"),
        ("pd.Series([0.99999999])", "0.99999999"),
        ("pd.Series([1.234e-9])", "1.234e-09"),
        ("pd.Series([123456789.25])", "123456789.25"),
        ("pd.Series([np.nan])", None),
        ("pd.Series(pd.cut([1], [0, 2]))", "(0, 2]"),
        ("pd.DataFrame([[0.25]]).style.format('{:.0%}')", "25%"),
        ("__import__('pyarrow').table({'a': [7]})", "7"),
    ],
)
def test_cells(kernel, code, cell):
    assert kernel.ok(code).table["rows"] == [[cell]]


def test_large_table_is_bounded(kernel):
    step = kernel.ok("pd.DataFrame([['x' * 9999] * 70] * 300)")
    assert (step.table["row_count"], step.table["column_count"]) == (300, 70)
    assert (len(step.table["rows"]), len(step.table["columns"])) == (100, 50)
    assert len(step.texts[0]) < 12_000
    assert "20 columns not shown" in step.texts[0]
    assert kernel.ok("pd.DataFrame()").table["rows"] == []
