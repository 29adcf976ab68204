"""Reads and writes Qt Linguist files, and extracts the strings of the sources with lupdate."""

import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

PLURAL_FORMS = {"en": 2, "de": 2, "es": 2, "fr": 2, "ja": 1, "zh_CN": 1}
PROVENANCE = "Model-translated, and not reviewed by native speakers."
LUPDATE_NAMES = ("/usr/lib/qt6/bin/lupdate", "lupdate-qt6", "lupdate6", "lupdate")


class TranslationError(Exception):
    pass


class Key(NamedTuple):
    """What Qt looks a translation up by."""

    context: str
    source: str
    disambiguation: str

    def __str__(self) -> str:
        return f"{self.context}: {self.source!r}"


@dataclass(frozen=True)
class Message:
    plural: bool
    forms: tuple[str, ...] = ()
    unfinished: bool = False
    places: tuple[tuple[Path, int], ...] = ()


Catalog = dict[Key, Message]


def catalog_path(root: Path, language: str) -> Path:
    return root / "translations" / f"assay_{language}.ts"


def _message(element: ElementTree.Element, folder: Path) -> Message:
    plural = element.get("numerus") == "yes"
    texts = element.findall("translation/numerusform" if plural else "translation")
    forms = tuple(text.text or "" for text in texts)
    return Message(
        plural=plural,
        forms=forms,
        unfinished=not any(forms) or element.find("translation[@type]") is not None,
        places=tuple(
            ((folder / place.get("filename", "")).resolve(), int(place.get("line", 0)))
            for place in element.findall("location")
        ),
    )


def read(path: Path) -> Catalog:
    if not path.exists():
        return {}
    try:
        contexts = ElementTree.parse(path).findall("context")
    except ElementTree.ParseError as error:
        raise TranslationError(f"{path} is not valid XML: {error}") from None
    return {
        Key(
            context.findtext("name", ""),
            message.findtext("source", ""),
            message.findtext("comment", ""),
        ): _message(message, path.parent)
        for context in contexts
        for message in context.findall("message")
    }


def _add_message(context: ElementTree.Element, key: Key, message: Message) -> None:
    element = ElementTree.SubElement(
        context, "message", {"numerus": "yes"} if message.plural else {}
    )
    ElementTree.SubElement(element, "source").text = key.source
    if key.disambiguation:
        ElementTree.SubElement(element, "comment").text = key.disambiguation
    state = {"type": "unfinished"} if message.unfinished else {}
    translation = ElementTree.SubElement(element, "translation", state)
    if message.plural:
        for form in message.forms:
            ElementTree.SubElement(translation, "numerusform").text = form
    else:
        translation.text = "".join(message.forms)


def write(path: Path, language: str, catalog: Catalog) -> None:
    """Sorted and without line numbers, so that moving code leaves the file as it is."""
    root = ElementTree.Element("TS", version="2.1", language=language, sourcelanguage="en")
    if language != "en":
        ElementTree.SubElement(root, "extra-provenance").text = PROVENANCE
    contexts: dict[str, ElementTree.Element] = {}
    for key in sorted(catalog):
        if key.context not in contexts:
            contexts[key.context] = ElementTree.SubElement(root, "context")
            ElementTree.SubElement(contexts[key.context], "name").text = key.context
        _add_message(contexts[key.context], key, catalog[key])
    ElementTree.indent(root)
    body = ElementTree.tostring(root, encoding="unicode")
    text = f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{body}\n'
    if not path.exists() or path.read_text(encoding="utf-8") != text:
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")


def extract(root: Path) -> tuple[Catalog, list[str]]:
    """The strings under app/, and lupdate's complaints about those that it could not place."""
    lupdate = next(filter(None, map(shutil.which, LUPDATE_NAMES)), None)
    if lupdate is None:
        raise TranslationError("Qt's lupdate is not installed. Run ./dev translate.")
    with tempfile.TemporaryDirectory() as folder:
        found = Path(folder).resolve() / "found.ts"
        app = root / "app"
        done = subprocess.run(
            [lupdate, "-silent", "-locations", "absolute", "-I", app, app, "-ts", found],
            capture_output=True,
            text=True,
            check=False,
        )
        if done.returncode:
            raise TranslationError(f"lupdate failed: {done.stderr.strip()}")
        return read(found), [line for line in done.stderr.splitlines() if line.strip()]
