"""Finds what would show a user English, a broken sentence or a menu key that does not work."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from translation_catalog import PLURAL_FORMS, Catalog, Key, Message

PLACEHOLDER = re.compile(r"%L?(?:n|[1-9][0-9]?)")
MNEMONIC = re.compile(r"&([^\s&])")
CALL = re.compile(r'\btr\(|\btranslate\((?=\s*")')
COMMENT_OR_LITERAL = re.compile(r"""//.*|'(?:\\.|[^'\\])'|"(?:\\.|[^"\\\n])*["]""")
OPENS_A_MENU = re.compile(r"menuBar\(\)->addMenu\(|new QMenu\b")


def wanted_in(language: str, strings: Catalog) -> Catalog:
    """English needs only its plural forms."""
    return {key: found for key, found in strings.items() if language != "en" or found.plural}


def mnemonics(text: str) -> list[str]:
    return MNEMONIC.findall(text.replace("&&", "").lower())


def message_problems(language: str, key: Key, plural: bool, message: Message) -> Iterator[str]:
    if message.unfinished or not all(message.forms):
        yield "unfinished"
        return
    forms = PLURAL_FORMS[language] if plural else 1
    if message.plural != plural or len(message.forms) != forms:
        yield f"wrong number of plural forms ({len(message.forms)}, not {forms})"
    for form in message.forms:
        if sorted(PLACEHOLDER.findall(form)) != sorted(PLACEHOLDER.findall(key.source)):
            yield f"mismatched placeholders in {form!r}"
        if len(mnemonics(form)) != len(mnemonics(key.source)):
            yield f"lost or added mnemonic in {form!r}"


def menus(strings: Catalog) -> list[list[Key]]:
    """The strings with a mnemonic, by menu.

    A title is on the line that adds its menu to the menu bar, and the items follow it in the same
    file. The titles of one file share a menu bar.
    """
    uses = [(at, key) for key in strings if mnemonics(key.source) for at in strings[key].places]
    groups: dict[tuple[Path, int], list[Key]] = defaultdict(list)
    for (path, number), key in sorted(uses):
        lines = path.read_text(encoding="utf-8").splitlines()[:number]
        opened = [at for at, line in enumerate(lines, 1) if OPENS_A_MENU.search(line)]
        is_title = number in opened
        groups[path, -1 if is_title else max(opened, default=0)].append(key)
    return list(groups.values())


def clashes(catalog: Catalog, groups: list[list[Key]]) -> Iterator[str]:
    for group in groups:
        taken: dict[str, str] = {}
        for key in group:
            text = "".join(catalog[key].forms[:1]) if key in catalog else key.source
            for letter in mnemonics(text):
                if taken.setdefault(letter, text) != text:
                    yield f"clashing mnemonics in {taken[letter]!r} and {text!r}"


def catalog_problems(language: str, catalog: Catalog, strings: Catalog) -> Iterator[str]:
    wanted = wanted_in(language, strings)
    for key in sorted(catalog.keys() - wanted.keys()):
        yield f"{key}: obsolete"
    for key, found in wanted.items():
        if key not in catalog:
            yield f"{key}: missing"
            continue
        for problem in message_problems(language, key, found.plural, catalog[key]):
            yield f"{key}: {problem}"
    yield from clashes(catalog, menus(strings))


def unseen_calls(root: Path, strings: Catalog) -> Iterator[str]:
    """lupdate passes over a call that it cannot parse, such as tr(variable), without a word."""
    seen = {place for found in strings.values() for place in found.places}
    for path in sorted(it for it in (root / "app").rglob("*") if it.suffix in {".cpp", ".h"}):
        code = COMMENT_OR_LITERAL.sub('""', path.read_text(encoding="utf-8"))
        for call in CALL.finditer(code):
            line = code.count("\n", 0, call.start()) + 1
            if (path.resolve(), line) not in seen:
                yield f"{path.relative_to(root)}:{line}: lupdate cannot read this call"


def source_problems(root: Path, strings: Catalog) -> Iterator[str]:
    yield from unseen_calls(root, strings)
    for key, found in strings.items():
        if found.plural != bool({"%n", "%Ln"} & set(PLACEHOLDER.findall(key.source))):
            yield f"{key}: %n and a count must go together"
