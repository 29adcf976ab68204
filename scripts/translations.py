"""Keeps translations/ in step with the strings in app/. See docs/translations.md."""

import argparse
import json
import sys
from collections import defaultdict
from pathlib import Path

import translation_checks as checks
from translation_catalog import (
    PLURAL_FORMS,
    Catalog,
    Key,
    Message,
    TranslationError,
    catalog_path,
    extract,
    read,
    write,
)

ROOT = Path(__file__).resolve().parent.parent

# Source text, or "Context|source text", to language, to a translation or its plural forms.
Additions = dict[str, dict[str, str | list[str]]]


def read_additions(path: Path, strings: Catalog) -> Additions:
    try:
        additions = json.loads(path.read_text(encoding="utf-8"))
    except (OSError, ValueError) as error:
        raise TranslationError(f"{path} could not be read: {error}") from None
    if not isinstance(additions, dict) or not all(isinstance(v, dict) for v in additions.values()):
        raise TranslationError(f"{path} must hold {{source text: {{language: translation}}}}.")
    known = {name for key in strings for name in names_of(key)}
    for source, translations in additions.items():
        if source not in known:
            raise TranslationError(f"{path}: {source!r} is not a string in the sources.")
        for language, given in translations.items():
            if language not in PLURAL_FORMS:
                raise TranslationError(f"{path}: {language!r} is not one of Assay's languages.")
            if not all(isinstance(form, str) for form in as_forms(given)):
                raise TranslationError(f"{path}: the {language} for {source!r} is not text.")
    return additions


def names_of(key: Key) -> tuple[str, str]:
    return f"{key.context}|{key.source}", key.source


def as_forms(given: str | list[str]) -> tuple[str, ...]:
    return tuple(given) if isinstance(given, list) else (given,)


def updated(language: str, old: Catalog, strings: Catalog, additions: Additions) -> Catalog:
    """A string that is new to its context takes the translation that it has elsewhere."""
    elsewhere = {key[1:]: message for key, message in old.items() if not message.unfinished}
    catalog = {}
    for key, found in checks.wanted_in(language, strings).items():
        given = (additions.get(name, {}).get(language, "") for name in names_of(key))
        forms = next(filter(any, map(as_forms, given)), None)
        kept = old[key] if key in old and any(old[key].forms) else elsewhere.get(key[1:])
        if forms:
            if not found.plural and len(forms) > 1:
                raise TranslationError(f"{key} has no count, so it takes no plural forms.")
            catalog[key] = Message(found.plural, forms)
        elif kept and kept.plural == found.plural:
            catalog[key] = kept
        else:
            blank = ("",) * (PLURAL_FORMS[language] if found.plural else 1)
            catalog[key] = Message(found.plural, blank, unfinished=True)
    return catalog


def update(root: Path, additions_file: Path | None) -> None:
    """Prints what is still untranslated, as JSON to fill in and merge."""
    strings, _ = extract(root)
    additions = read_additions(additions_file, strings) if additions_file else {}
    catalogs = {
        language: updated(language, read(catalog_path(root, language)), strings, additions)
        for language in PLURAL_FORMS
    }
    missing: Additions = defaultdict(dict)
    for language, catalog in catalogs.items():
        write(catalog_path(root, language), language, catalog)
        for key, message in catalog.items():
            if message.unfinished:
                forms = list(message.forms)
                missing[key.source][language] = forms if message.plural else forms[0]
    if missing:
        print(json.dumps(missing, ensure_ascii=False, indent=2))


def problems(root: Path) -> list[str]:
    strings, complaints = extract(root)
    found = [*complaints, *checks.source_problems(root, strings)]
    for language in PLURAL_FORMS:
        catalog = read(catalog_path(root, language))
        found += (f"{language}: {it}" for it in checks.catalog_problems(language, catalog, strings))
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["update", "check"])
    parser.add_argument("additions", nargs="?", type=Path, help="a JSON file to merge")
    parser.add_argument("--root", type=Path, default=ROOT, help="holds app/ and translations/")
    arguments = parser.parse_args()
    if arguments.additions and arguments.action == "check":
        parser.error("only update merges a file")
    try:
        if arguments.action == "update":
            update(arguments.root, arguments.additions)
        found = problems(arguments.root)
    except TranslationError as error:
        print(error, file=sys.stderr)
        return 2
    if arguments.action == "update":
        unlisted = [problem for problem in found if not problem.endswith(": unfinished")]
        print(*unlisted, sep="\n", end="\n" if unlisted else "", file=sys.stderr)
    elif found:
        print(*found, "Run ./dev translate; see docs/translations.md.", sep="\n", file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
