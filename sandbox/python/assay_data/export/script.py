"""A document as a Python script, with its text in comments."""

import re
import textwrap

from assay_data.export import archive, files, program
from assay_data.jobs import Job
from assay_wire import Message

# Python looks for the name of an encoding in the comments of the first two lines.
_FIRST_LINES = "#!/usr/bin/env python3\n# ruff: noqa\n#"
_WIDTH = 96
# To runners and editors, such a comment lists packages to install, or is a cell or a command.
_DIRECTIVE = re.compile(r"^(?=\s*(///|[%!]))")


def _comment(text: str) -> str:
    printable = "".join(c if c.isprintable() or c == "\n" else " " for c in text)
    wrapped = (textwrap.wrap(line, _WIDTH) or [""] for line in printable.strip().split("\n"))
    return "\n".join(
        f"# {_DIRECTIVE.sub('| ', line)}".rstrip() for lines in wrapped for line in lines
    )


def write(job: Job) -> Message:
    document = files.read_document(job)
    futures: dict[str, None] = {}
    body = []
    for part in program.parts(document):
        if part["kind"] == "step":
            code = program.StepCode(part)
            futures |= dict.fromkeys(code.future_imports())
            body.append(f"# %% {_comment(part['heading'])[2:]}\n{code.for_script()}")
        else:
            body.append(part["code"] if part["kind"] == "start" else _comment(part["text"]))
    for section in document["method"]:
        if lines := program.method_lines(section):
            body.append(_comment("\n- ".join([section["heading"], *lines])))

    opening = [document["title"], document["usage"], archive.requirements()]
    beside = f"Path(__file__).with_name({document['archive']!r})"
    head = [_FIRST_LINES + "\n" + _comment("\n\n".join(opening)), *futures, program.setup(beside)]
    archive.write(job, document["inputs"])
    with files.target(job, 1) as file:
        file.write("\n\n".join([*head, *body]).encode(errors="replace") + b"\n")
    return {"type": "exported"}
