"""How well `assay ask` tells correct figures from altered ones. `-s` shows the counts."""

import hashlib
import itertools
import random
import re
from pathlib import Path

import pytest

from cli import figure_studies
from cli.harness import SALES
from support.claude_server import answer, reply, run_python

MARKED = re.compile(r"\[\[(.+?)\]\]")
NUMBER = re.compile(r"\d(?:[\d,. ]*\d)?")


def alterations(figure, chance):
    """The last digit changed, two digits swapped, and times ten."""
    places = [index for index, character in enumerate(figure) if character.isdigit()]
    last = places[-1]
    yield (
        figure[:last]
        + chance.choice(sorted(set("0123456789") - {figure[last]}))
        + figure[last + 1 :]
    )
    pairs = itertools.pairwise(places)
    if swappable := [
        (a, b) for a, b in pairs if figure[a] != figure[b] and (a, figure[b]) != (places[0], "0")
    ]:
        a, b = chance.choice(swappable)
        yield f"{figure[:a]}{figure[b]}{figure[a + 1 : b]}{figure[a]}{figure[b + 1 :]}"
    digits = NUMBER.search(figure)[0]
    decimals = max(0, len(digits.partition(".")[2]) - 1)
    yield figure.replace(digits, f"{float(re.sub('[, ]', '', digits)) * 10:,.{decimals}f}")


def labelled_answer(sentences):
    """The text, and by position whether the figure there is correct, altered or mere context."""
    chance, text, labels = random.Random(1), "", {}
    for sentence in sentences:
        parts = MARKED.split(sentence)
        versions = [(parts, None)]
        for index in range(1, len(parts), 2):
            for wrong in alterations(parts[index], chance):
                versions.append(([*parts[:index], wrong, *parts[index + 1 :]], index))
        for version, altered in versions:
            for index, part in enumerate(version):
                if index % 2:
                    kind = "correct" if altered is None else "altered" if index == altered else ""
                    labels[len(text)] = (kind, part, "".join(version))
                text += part
            text += "\n\n"
    return text, labels


@pytest.fixture(scope="module")
def tables():
    return figure_studies.tables()


def trace(assay, server, tables, study):
    lines = (Path(__file__).parent / "figures" / f"{study}.txt").read_text().splitlines()[1:]
    text, labels = labelled_answer(lines)
    tables[study].to_csv(assay.work / f"{study}.csv", index=False)
    steps = [run_python(code) for code in figure_studies.STEPS[study]]
    server.enqueue(reply(*steps), answer(text) | {"delta_chars": 5000})
    result = assay(
        "ask", "What stands out?", f"--data={study}.csv", "--project=project", "--json"
    ).json()
    assert {step["status"] for step in result["steps"]} == {"ok"}
    sizes = re.findall(r"\[(\d+) rows × (\d+) col", "".join(s["stdout"] for s in result["steps"]))
    assert sum(min(int(rows), 100) * int(columns) for rows, columns in sizes) >= 5000
    found = {figure["start"]: figure for figure in result["figures"]}
    assert [found[start]["text"] for start in found.keys() - labels.keys()] == []
    traced = {start for start, figure in found.items() if figure["traced"]}
    return len(lines), [(*label, start in traced) for start, label in labels.items()]


def test_correct_figures_are_traced_and_altered_ones_are_not(assay, server, tables):
    sentences, outcomes = 0, []
    for study in figure_studies.STEPS:
        count, found = trace(assay, server, tables, study)
        sentences += count
        outcomes += found
        for kind in ("correct", "altered"):
            own = [each for each in found if each[0] == kind]
            print(f"{study}: {sum(each[3] for each in own)} of {len(own)} {kind} figures traced")
            print(*(f"  {f}: {s}\n" for _, f, s, hit in own if hit != (kind == "correct")), end="")

    def share(kind):
        hits = [traced for each, _, _, traced in outcomes if each == kind]
        return sum(hits) / len(hits)

    assert sentences >= 100
    assert share("correct") >= 0.95
    assert share("altered") <= 0.02


def test_a_receipt_names_the_cell_the_step_and_the_input(assay, server):
    code = "display(load('sales').groupby('region').price.sum())\nprint('typed', 8765.4)"
    server.enqueue(reply(run_python(code, "Sums")), answer("South has $10.25, not 8,765.4 or 77."))
    result = assay("ask", "Is it 77?", "--data=sales.csv", "--json").json()
    traced, typed = result["figures"]
    assert (traced["text"], traced["traced"], typed["text"], typed["traced"]) == (
        "$10.25",
        True,
        "8,765.4",
        False,
    )
    place = traced["receipt"]["place"]
    assert (place["row_label"], place["column_label"], place["value"]) == ("South", "price", 10.25)
    assert traced["receipt"]["inputs"] == {"sales": hashlib.sha256(SALES.encode()).hexdigest()}

    server.enqueue(answer("About 42%."))
    shown = assay("ask", "How much?")
    assert (shown.out, shown.err.splitlines()[-1]) == (
        "About 42%.\n",
        "Not computed by any step: 42%",
    )
