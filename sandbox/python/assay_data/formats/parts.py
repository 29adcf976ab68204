"""Choosing among the sheets, tables or members of a file."""

from collections.abc import Iterable

from assay_data.reader import Notice, RefusalError, columns_notice


def named_part(wanted: str, names: list[str]) -> str:
    """Exactly, or else in any letter case, or else by its number from 1."""
    if wanted in names:
        return wanted
    for name in names:
        if wanted.strip().casefold() == name.strip().casefold():
            return name
    if wanted.isdecimal() and len(wanted) < 9 and 0 < int(wanted) <= len(names):
        return names[int(wanted) - 1]
    raise RefusalError("no_such_part", value=wanted, columns=names[:5], count=len(names))


def choice_notice(name: str, others: Iterable[str], option: str) -> list[Notice]:
    return columns_notice("part_chosen", list(others), name=name, option=option)
