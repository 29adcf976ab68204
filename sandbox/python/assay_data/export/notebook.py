"""A document as a Jupyter notebook (format 4.5), with the outputs that its steps had."""

import html
import json
import platform
import re
from collections.abc import Iterator

from assay_data.export import archive, files, program
from assay_data.jobs import Job
from assay_wire import Message

_METADATA = {
    "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
    "language_info": {"name": "python", "version": platform.python_version()},
}
_PREFIXES = {"heading": "## ", "question": "### ", "warning": "> ⚠ ", "omission": "> "}
_MARKUP = re.compile(r"[\\`*_\[\]<>&$|~#!:@]")
_TAG_OR_LINK = re.compile(r"(?<=<)(?=[A-Za-z/!?])|(?<=!)(?=\[)|(?<=\])(?=[(:])")
_CODE_OR_DOLLAR = re.compile(r"(```.*?```|`[^`\n]*`)|(?<!\\)\$", re.DOTALL)


def _literal(text: str) -> str:
    """One line that Markdown shows as it is."""
    return _MARKUP.sub(lambda found: f"&#{ord(found[0])};", " ".join(text.split()))


def _inert(markdown: str) -> str:
    """An invisible joiner ends every tag, image and link, wherever a parser sees code begin."""
    joined = _TAG_OR_LINK.sub("\u2060", markdown)
    return _CODE_OR_DOLLAR.sub(lambda found: found[1] or r"\$", joined)


def _html_table(table: Message) -> str:
    def row(tag: str, cells: list[str | None]) -> str:
        return "<tr>" + "".join(f"<{tag}>{html.escape(c or '')}</{tag}>" for c in cells) + "</tr>"

    head = row("th", [column["name"] for column in table["columns"]])
    body = "".join(row("td", cells) for cells in table["rows"])
    whole = (table["row_count"], table["column_count"])
    is_whole = whole == (len(table["rows"]), len(table["columns"]))
    extent = "" if is_whole else "<p>… {:,} × {:,}</p>".format(*whole)
    # The classes keep MathJax from reading $ in a cell.
    return (
        '<table class="dataframe tex2jax_ignore mathjax_ignore">'
        f"<thead>{head}</thead><tbody>{body}</tbody></table>{extent}"
    )


def _output(output: Message) -> Message:
    if "stream" in output:
        return {"output_type": "stream", "name": output["stream"], "text": output["text"]}
    data, metadata = {"text/plain": output["text"]}, {}
    if "table" in output:
        data["text/html"] = _html_table(output["table"])
    if "png" in output:
        data["image/png"] = output["png"]
        metadata["image/png"] = {"width": output["width"], "height": output["height"]}
    return {"output_type": "display_data", "data": data, "metadata": metadata}


def _markdown(source: str) -> Message:
    return {"cell_type": "markdown", "source": source}


def _code(source: str, outputs: list[Message]) -> Message:
    return {"cell_type": "code", "source": source, "outputs": list(map(_output, outputs))}


def _cells(document: Message) -> Iterator[Message]:
    title, usage = _literal(document["title"]), _literal(document["usage"])
    yield _markdown(f"# {title}\n\n{usage}\n\n`{archive.requirements()}`")
    yield _code(program.setup(f"Path({document['archive']!r})"), [])
    for part in program.parts(document):
        if part["kind"] == "start":
            yield _code(part["code"], [])
        elif part["kind"] == "step":
            yield _markdown(f"**{_literal(part['heading'])}**")
            yield _code(program.StepCode(part).text.rstrip(), part["outputs"])
        elif part["kind"] == "prose":
            yield _markdown(_inert(part["text"]))
        else:
            yield _markdown(_PREFIXES[part["kind"]] + _literal(part["text"]))
    method = [f"## {_literal(document['words']['method'])}"]
    for section in document["method"]:
        if lines := [f"- {_literal(line)}" for line in program.method_lines(section)]:
            method += ["", f"**{_literal(section['heading'])}**", "", *lines]
    yield _markdown("\n".join(method))


def write(job: Job) -> Message:
    document = files.read_document(job)
    cells, count = list(_cells(document)), 0
    for number, cell in enumerate(cells, 1):
        cell |= {"id": f"cell-{number}", "metadata": {}}
        if cell["cell_type"] == "code":
            count += 1
            cell["execution_count"] = count
    notebook = {"cells": cells, "metadata": _METADATA, "nbformat": 4, "nbformat_minor": 5}
    archive.write(job, document["inputs"])
    with files.target(job, 1) as file:
        file.write(json.dumps(notebook, ensure_ascii=False, indent=1).encode(errors="replace"))
    return {"type": "exported"}
