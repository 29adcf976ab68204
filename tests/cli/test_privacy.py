"""assay ask --hide and --schema-only"""

import pytest

from support.claude_server import answer, reply, run_python

PEOPLE = "name,e.mail,score\nAda,zq7first@example.org,1\nBo,zq7second@example.org,2\n"
NOTICE = "assay: Claude is sent your questions"


@pytest.fixture(autouse=True)
def people(assay):
    assay.file("people.csv", PEOPLE)


def sent(server):
    return b"\n".join(server.bodies).decode()


@pytest.mark.parametrize(
    ("flags", "claude_sees", "user_sees"),
    [
        ([], {"Ada", "zq7"}, {"Ada", "zq7"}),
        (["--hide", "people.e.mail"], {"Ada"}, {"Ada"}),
        (["--schema-only"], set(), {"Ada", "zq7"}),
    ],
)
def test_what_each_side_sees(assay, server, flags, claude_sees, user_sees):
    server.enqueue(reply(run_python("print(load('people').to_csv())")), answer("Done."))
    result = assay("ask", "Who?", "--data", "people.csv", "--json", *flags)
    [step] = result.json()["steps"]
    assert {value for value in ("Ada", "zq7") if value in sent(server)} == claude_sees
    assert {value for value in ("Ada", "zq7") if value in step["stdout"]} == user_sees
    assert result.err.startswith(NOTICE)
    assert ("people.e.mail looks like e-mail addresses" in result.err) == (not flags)
    assert assay.kept() == []


@pytest.mark.parametrize("hides", [False, True])
def test_hiding_covers_a_file_whose_name_was_taken(assay, server, hides):
    assay.run("1", "--project=project", "--data=people.csv")
    assay.file("people.tsv", "name\te.mail\nCy\tzq7later@example.org\n")
    server.enqueue(answer("Yes."))
    flags = ["--hide=people.e.mail"] if hides else []
    assert assay("ask", "Who?", "--project=project", "--data=people.tsv", *flags).status == 0
    assert "people_2" in sent(server)
    assert ("zq7later" in sent(server)) != hides


def test_schema_only_prints_the_results_that_claude_cannot_quote(assay, server):
    server.enqueue(reply(run_python("print(load('people').score.sum())")), answer("See above."))
    shown = assay("ask", "How much?", "--data", "people.csv", "--schema-only")
    assert (shown.status, shown.out) == (0, "3\nSee above.\n")


def test_a_project_keeps_the_settings_until_they_are_undone(assay, server):
    def ask(*flags):
        server.enqueue(answer("Yes."))
        shown = assay("ask", "Who?", "--project", assay.project, *flags)
        assert shown.status == 0, shown
        return shown.err, server.bodies[-1].decode()

    err, request = ask("--data", "people.csv")
    assert NOTICE in err
    assert "zq7" in request
    err, request = ask("--continue", "--hide", "people.e.mail", "--schema-only")
    assert NOTICE not in err
    assert "cannot be recalled" in err
    assert "zq7" not in request
    assert "Ada" not in ask()[1]
    request = ask("--no-schema-only")[1]
    assert "Ada" in request
    assert "zq7" not in request
    assert "zq7" in ask("--unhide", "people.e.mail")[1]


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        (["--hide", "email"], "TABLE.COLUMN"),
        (["--hide", "peeple.name"], "The tables are: people"),
        (["--hide", "people.name", "--hide", "people.Email"], "name, e.mail, score"),
        (["--hide", "people.name", "--unhide", "people.name"], "both"),
        (["--schema-only", "--no-schema-only"], "either"),
    ],
)
def test_a_mistake_sends_nothing(assay, server, flags, named):
    assay("ask", "Who?", "--data", "people.csv", *flags).assert_refused(named)
    assert server.requests == []


def test_a_secret_in_the_question_raises_a_warning(assay, server):
    server.enqueue(answer("Yes."))
    shown = assay("ask", "Use ghp" + "_a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8")
    assert shown.status == 0
    assert "Your question seems to hold" in shown.err
