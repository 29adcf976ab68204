"""A view as SQL. The grid and the code that the user copies both come from here."""

import re
from collections.abc import Sequence
from typing import Any

from pyarrow import types

from assay_wire import Message

_NUMBER = re.compile(r"-?\d+(\.\d+)?", re.ASCII)
_DAY = re.compile(r"\d{4}-\d\d-\d\d")
# A decimal literal of up to this many digits becomes the nearest double.
_SHORT_NUMBER = 15
_COMPARISONS = {"eq": "=", "ne": "IS DISTINCT FROM", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
_TEXT_TESTS = {"contains": "contains", "starts": "starts_with", "ends": "ends_with"}


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def text_literal(text: str) -> str:
    return " || chr(0) || ".join("'" + part.replace("'", "''") + "'" for part in text.split("\0"))


def _is_number(kind: Any) -> bool:
    return bool(types.is_integer(kind) or types.is_floating(kind) or types.is_decimal(kind))


def _literal(value: str, kind: Any) -> str:
    if types.is_boolean(kind):
        return "true" if value == "true" else "false"
    if not _is_number(kind):
        return text_literal(value.removesuffix("+00:00") if types.is_temporal(kind) else value)
    exact = len(value) <= _SHORT_NUMBER or not types.is_floating(kind)
    return value if exact and _NUMBER.fullmatch(value) else f"{text_literal(value)}::DOUBLE"


def _comparison(name: str, kind: Any, test: str, value: str) -> str:
    # A date without a time stands for the whole day.
    if types.is_timestamp(kind) and _DAY.fullmatch(value):
        name = f"CAST({name} AS DATE)"
    return f"{name} {_COMPARISONS[test]} {_literal(value, kind)}"


def _text_test(name: str, test: str, value: str) -> str:
    return f"{_TEXT_TESTS[test]}(lower({name}), lower({text_literal(value)}))"


def _condition(name: str, kind: Any, test: str, values: list[str]) -> str:
    match test:
        case "missing":
            return f"{name} IS NULL"
        case "present":
            return f"{name} IS NOT NULL"
        case "between" | "range":
            lower = _comparison(name, kind, "ge", values[0])
            upper = _comparison(name, kind, "le" if test == "between" else "lt", values[1])
            return f"{lower} AND {upper}"
        case "one_of":
            return f"{name} IN ({', '.join(_literal(value, kind) for value in values)})"
        case "lacks":
            return f"NOT coalesce({_text_test(name, 'contains', values[0])}, false)"
        case "contains" | "starts" | "ends":
            return _text_test(name, test, values[0])
    return _comparison(name, kind, test, values[0])


def _could_show(kind: Any, text: str) -> bool:
    """Spares the cast of a whole column to text when no value could hold what is sought."""
    if types.is_boolean(kind):
        return text.lower() in "true" or text.lower() in "false"
    if types.is_temporal(kind):
        return set(text) <= set("0123456789-:. ")
    return set(text) <= set("0123456789-" if types.is_integer(kind) else "0123456789-.")


class Clauses:
    """`names` has the SQL for each column of the schema. `columns` lists those that are read."""

    def __init__(self, view: Message, schema: Any, names: Sequence[str]) -> None:
        self._kinds, self._names = schema.types, names
        self._read: set[int] = set()
        self.where: list[str] = []
        self.qualify: list[str] = []
        for each in view.get("filters", []):
            self._add_filter(each["column"], each["test"], each["values"])
        if text := view.get("search"):
            self.where.append(self._search(text, view.get("search_number")))
        self.keys = [
            self._name(key["column"]) + (" DESC" if key["descending"] else "")
            for key in view.get("sort", [])
        ]
        self.columns = sorted(self._read)

    def conditions(self) -> list[str]:
        """The WHERE and QUALIFY clauses, of those that are needed."""
        clauses = (("WHERE", self.where), ("QUALIFY", self.qualify))
        return [f"{word} " + "\n  AND ".join(parts) for word, parts in clauses if parts]

    def _name(self, column: int) -> str:
        self._read.add(column)
        return self._names[column]

    def _add_filter(self, column: int, test: str, values: list[str]) -> None:
        if test == "duplicate_rows":
            every = ", ".join(map(self._name, range(len(self._kinds))))
            self.qualify.append(f"count(*) OVER (PARTITION BY {every}) > 1")
        elif test == "repeated":
            name = self._name(column)
            self.qualify.append(f"count({name}) OVER (PARTITION BY {name}) > 1")
        else:
            self.where.append(_condition(self._name(column), self._kinds[column], test, values))

    def _search(self, text: str, number: str | None) -> str:
        """`number` is the text without the locale's spelling, if it reads as a number."""
        tests = []
        for column, kind in enumerate(self._kinds):
            if types.is_string(kind):
                tests.append(_text_test(self._name(column), "contains", text))
                continue
            sought = number if number and _is_number(kind) else text
            if _could_show(kind, sought):
                shown = self._name(column)
                if types.is_timestamp(kind) and kind.tz:
                    shown = f"CAST({shown} AS TIMESTAMP)"
                tests.append(f"contains(CAST({shown} AS VARCHAR), {text_literal(sought.lower())})")
            # The grid pads 3.5 to 3.50.
            if number and _is_number(kind) and "." in number:
                tests.append(_comparison(self._name(column), kind, "eq", number))
        return "(" + "\n    OR ".join(tests) + ")" if tests else "false"
