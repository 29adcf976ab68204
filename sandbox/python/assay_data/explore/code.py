"""A view as Python for a step."""

import re

from assay_data.explore import engine
from assay_data.explore.clauses import Clauses, identifier
from assay_data.jobs import Job
from assay_data.pages import open_table
from assay_wire import Message


def _string(text: str) -> str:
    """A Python literal that keeps its lines and, where it can, its quotes as they are."""
    escaped = "".join(
        letter
        if letter in "\n'" or (letter.isprintable() and letter != "\\")
        else repr(letter)[1:-1]
        for letter in text
    )
    return '"""\n' + re.sub(r'"(?="")', r'\\"', escaped) + '\n"""'


def code(job: Job) -> Message:
    request, schema = job.request, open_table(job.descriptors[0]).schema
    names = [identifier(name) for name in engine.names_for(schema)]
    clauses = Clauses(request["view"], schema, names)
    every = request["columns"] == list(range(len(schema)))
    chosen = "*" if every else ", ".join(names[column] for column in request["columns"])
    source, position, start = identifier(request["source"]), "row_number() OVER ()", ""
    if request.get("variable"):
        # In SQL, a table would win over a variable of the same name.
        source, start = "view_source", f"view_source = {request['source']}\n"
    if clauses.qualify:
        # Counting repeats shuffles the rows, so they are numbered first.
        unused = "position"
        while identifier(unused) in map(str.lower, names):
            unused += "_"
        position = identifier(unused)
        source = f"(SELECT *, row_number() OVER () AS {position} FROM {source})"
        chosen = f"* EXCLUDE ({position})" if every else chosen
    lines = [f"SELECT {chosen}", f"FROM {source}", *clauses.conditions()]
    if clauses.keys or clauses.qualify:
        lines.append("ORDER BY " + ", ".join([*clauses.keys, position]))
    query = _string("\n".join(lines))
    return {"type": "coded", "code": f"{start}view = sql({query})\nview"}
