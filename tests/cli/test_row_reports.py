"""Row warnings reach the user and, within the privacy settings, Claude."""

import pytest

from support.claude_server import answer, reply, run_python

JOIN = "sales = load('sales')\n_ = sales.merge(sales, on='region')"


@pytest.mark.parametrize("private", [False, True])
def test_a_join_on_duplicate_keys_warns_and_names_them(assay, server, private):
    server.enqueue(reply(run_python(JOIN)), answer("Done."))
    flags = ["--schema-only"] * private
    [step] = assay("ask", "Join.", "--data=sales.csv", "--json", *flags).json()["steps"]
    [warning] = step["warnings"]
    assert warning["kind"] == "join_multiplied"
    assert "3 went in and 5 came out" in warning["message"] and "“North” ×2" in warning["message"]
    assert [row[1] for row in warning["examples"]["rows"]] == ["North", "North"]
    assert (b"Row warning" in server.bodies[-1]) != private
    assert (b"North" in server.bodies[-1]) != private


@pytest.mark.parametrize(
    ("code", "is_sent"),
    [
        ("pd.to_numeric(t.word, errors='coerce')", True),
        ("pd.to_numeric(t.password, errors='coerce')", False),
        ("pd.to_numeric(t.password.values, errors='coerce')", False),
        ("t.merge(t[['word']], left_on='password', right_on='word')", False),
    ],
)
def test_claude_gets_no_value_that_may_be_a_secret(assay, server, code, is_sent):
    table = "t = pd.DataFrame({'password': ['zq' + 'xv'] * 2}).assign(word=lambda t: t.password)"
    server.enqueue(reply(run_python(f"{table}\n_ = {code}")), answer("Done."))
    [step] = assay("ask", "Go.", "--data=sales.csv", "--json").json()["steps"]
    assert "zqxv" in step["warnings"][0]["message"]
    assert b"Row warning" in server.bodies[-1]
    assert (b"zqxv" in server.bodies[-1]) == is_sent


def test_run_prints_them_on_standard_error(assay):
    shown = assay.run(JOIN, "--data=sales.csv")
    assert (shown.status, shown.out, shown.err.count("duplicate key")) == (0, "", 1)
