"""Which files of a folder or a zip make up the table."""

from collections.abc import Callable
from contextlib import nullcontext

from assay_data.formats.combined import CombinedReader, File, naming
from assay_data.formats.parts import choice_notice, named_part
from assay_data.formats.sources import Source
from assay_data.reader import Notice, Options, Pass, Reader, RefusalError, Report, notice

Opener = Callable[[Source], Reader]

_NOT_A_TABLE = {"binary", "other_format", "empty", "no_table"}


def _left_out(kind: str, names: list[str]) -> list[Notice]:
    return [notice(kind, names=names[:5], count=len(names))] if names else []


def _tables(
    sources: list[Source], options: Options, opener: Opener
) -> tuple[list[File], list[str]]:
    """And the names of the files that hold none. A damaged file refuses them all."""
    files, others = [], []
    for source in sources:
        try:
            with naming(source.name):
                file = File(source, opener(source))
                keys = file.reader.option_keys
                file.survey({key: value for key, value in options.items() if key in keys})
            files.append(file)
        except RefusalError as refusal:
            if refusal.code not in _NOT_A_TABLE:
                raise
            others.append(source.name)
    if not files:
        raise RefusalError("no_table")
    return files, others


def _largest_family(files: list[File], least_share: float) -> list[File]:
    """Those that share enough columns with each other, and hold the most."""
    shapes = {frozenset(file.keys): None for file in files}
    keys = [file.keys for file in files]

    def family(shape: frozenset[str]) -> list[File]:
        return [
            file
            for file, own in zip(files, keys, strict=True)
            if len(own & shape) >= max(1, least_share * max(len(own), len(shape)))
        ]

    # A read-me may be longer than a small table, but has one column.
    return max(
        map(family, shapes),
        key=lambda group: (len(group[0].names) > 1, sum(file.source.size for file in group)),
    )


class _Selection:
    """A reader, and what there is to say about how its files were chosen."""

    def __init__(self, reader: Reader, facts: Report, file: str | None) -> None:
        self.format = reader.format
        self.option_keys = reader.option_keys
        self._reader = reader
        self._facts = facts
        self._file = file

    def read(self, attempt: Pass) -> Report:
        with naming(self._file) if self._file else nullcontext():
            report = self._reader.read(attempt)
        whole = report.after(self._facts)
        # With `sheet` in use, the parts that are on offer are the sheets.
        whole.parts = report.parts if "sheet" in report.used else self._facts.parts
        return whole


def open_folder(sources: list[Source], options: Options, opener: Opener) -> Reader:
    files, others = _tables(sources, options, opener)
    family = _largest_family(files, 0)
    unlike = [file.source.name for file in files if file not in family]
    notices = [*_left_out("files_without_table", others), *_left_out("files_unlike", unlike)]
    return _Selection(CombinedReader(family), Report(notices=notices), None)


def open_archive(members: list[Source], options: Options, opener: Opener) -> Reader:
    by_name = {member.name: member for member in members}
    facts = Report(parts=[{"name": name} for name in by_name] if len(members) > 1 else [])
    if "member" in options or len(members) == 1:
        name = named_part(options.get("member", "1"), list(by_name))
        with naming(name):
            selection = _Selection(opener(by_name[name]), facts, name)
        facts.used["member"] = name
    else:
        files, others = _tables(members, options, opener)
        family = _largest_family(files, 0.5)
        unlike = [file.source.name for file in files if file not in family]
        facts.notices += _left_out("files_without_table", others)
        if len(family) > 1:
            facts.notices += _left_out("files_unlike", unlike)
            selection = _Selection(CombinedReader(family), facts, None)
        else:
            name = facts.used["member"] = family[0].source.name
            facts.notices += choice_notice(name, unlike, "member")
            selection = _Selection(family[0].reader, facts, name)
    selection.option_keys |= {"member"}
    return selection
