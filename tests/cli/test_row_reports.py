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


def test_run_prints_them_on_standard_error(assay):
    shown = assay.run(JOIN, "--data=sales.csv")
    assert (shown.status, shown.out, shown.err.count("duplicate key")) == (0, "", 1)
