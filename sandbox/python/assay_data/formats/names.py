"""Column names that SQL and the app can tell apart."""

from collections.abc import Sequence

from assay_data.reader import MAX_COLUMNS, Notice, RefusalError, columns_notice

MAX_NAME_LENGTH = 4_096


def storable(text: str) -> str:
    """Half a surrogate pair, which JSON can spell but UTF-8 cannot, is kept as its escape."""
    return text.encode(errors="backslashreplace").decode()


def require_width(count: int) -> None:
    if count > MAX_COLUMNS:
        raise RefusalError("too_many_columns", found=count, limit=MAX_COLUMNS)


def unique_names(given: Sequence[str]) -> tuple[list[str], list[Notice]]:
    require_width(len(given))
    if any(len(name) > MAX_NAME_LENGTH for name in given):
        raise RefusalError("name_too_long", limit=MAX_NAME_LENGTH)
    tidy = [" ".join(storable(name).replace("\0", " ").split()) for name in given]
    reserved = {name.casefold() for name in tidy}
    names: dict[str, str] = {}
    last_number: dict[str, int] = {}
    for position, wanted in enumerate(tidy, 1):
        name = stem = wanted or f"column_{position}"
        while name.casefold() in names or (name != wanted and name.casefold() in reserved):
            last_number[stem] = last_number.get(stem, 1) + 1
            name = f"{stem}_{last_number[stem]}"
        names[name.casefold()] = name
    renamed = [name for name, wanted in zip(names.values(), tidy, strict=True) if name != wanted]
    return list(names.values()), columns_notice("columns_renamed", renamed)
