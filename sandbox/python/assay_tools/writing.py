"""The `write` and `edit` tools."""

import fcntl
import os
import re
from contextlib import suppress
from itertools import islice

from assay_tools import texts
from assay_tools.call import Call, ToolError, bad_input, counted
from assay_tools.diffs import diff_facts
from assay_tools.page import shown_path
from assay_tools.places import Place
from assay_wire import changes, deferred_interrupt

_MAX_EDITED_BYTES = 8 * 1024 * 1024
_LINE_END = re.compile(r"\r?\n")
_MASK = re.compile(r"\[masked (?:API key|token|private key|password)\]")


def write(call: Call) -> None:
    path, content = call.filled("path"), call.text("content")
    place = Place.of(call, path, for_writing=True)
    if path.endswith("/"):
        raise bad_input("path", "must name a file, and so cannot end in a slash.")
    with place.parent(create=True) as parent:
        old, mode = None, None
        try:
            mode = place.status(parent).st_mode
            old = _load(place, parent)[0]
        except ToolError as error:
            if error.code not in ("not_found", "not_text", "too_large_to_edit"):
                raise
        _check_masks("content", old, content)
        facts = diff_facts(shown_path(place.path), old, content)
        data = content.encode(errors="replace")
        _store(call, place, parent, data, mode)
    call.facts.update(facts)
    lines = content.count("\n") + bool(content.rpartition("\n")[2])
    size = f"{counted(lines, 'line')}, {counted(len(data), 'byte')}"
    call.say(f"{'Created' if mode is None else 'Replaced'} {place.path} ({size}).")


def edit(call: Call) -> None:
    place = Place.of(call, call.filled("path"), for_writing=True)
    old_text, new_text = call.filled("old_text"), call.text("new_text")
    if old_text == new_text:
        raise bad_input("new_text", "is the same as `old_text`.")
    with place.parent() as parent:
        # Two edits at once would lose one. Some network file systems have no locks.
        with suppress(OSError):
            fcntl.flock(parent, fcntl.LOCK_EX)
        old, encoding = _load(place, parent)
        new, count = _replaced(place, old, old_text, new_text, call.flag("replace_all"))
        _check_masks("new_text", old, new)
        try:
            data = encoding.mark + new.encode(encoding.name, _errors(encoding))
        except UnicodeEncodeError as error:
            letter = error.object[error.start]
            message = f"{place.path} is in {encoding.name}, which has no {letter!r}."
            raise ToolError("encoding", message, path=place.path) from None
        facts = diff_facts(shown_path(place.path), old, new)
        _store(call, place, parent, data, place.status(parent).st_mode)
    call.facts.update(facts, replacements=count)
    lines = f"{counted(facts['added'], 'line')} added, {facts['removed']:,} removed"
    call.say(f"Edited {place.path}: {counted(count, 'replacement')} ({lines}).")


def _check_masks(field: str, old: str | None, new: str) -> None:
    """The model reads a file with its secrets masked, and must not write that back."""
    if old is not None and len(_MASK.findall(new)) > len(_MASK.findall(old)):
        raise bad_input(field, "holds a mark that stands for a secret. Edit only the other lines.")


def _errors(encoding: texts.Encoding) -> str:
    """Bytes that are not valid in the encoding are written back as they were."""
    return "surrogateescape" if encoding.name in ("utf-8", "cp1252") else "surrogatepass"


def _load(place: Place, parent: int) -> tuple[str, texts.Encoding]:
    with place.open(parent) as file:
        data = file.read(_MAX_EDITED_BYTES + 1)
    if len(data) > _MAX_EDITED_BYTES:
        message = f"{place.path} is over the limit of 8 MB for an edit. Use Python or a command."
        raise ToolError("too_large_to_edit", message, path=place.path, limit=_MAX_EDITED_BYTES)
    if encoding := texts.encoding_of(data):
        with suppress(UnicodeDecodeError):
            return data[len(encoding.mark) :].decode(encoding.name, _errors(encoding)), encoding
    raise ToolError("not_text", f"{place.path} is not a text file.", path=place.path)


def _replaced(place: Place, text: str, old: str, new: str, everywhere: bool) -> tuple[str, int]:
    """A line end matches either kind, and is written as the file's usual one."""
    wanted = r"\r?\n".join(map(re.escape, _LINE_END.split(old)))
    pattern = re.compile(wanted)
    if not (first := pattern.search(text)):
        is_close = old.strip() and "".join(old.split()) in "".join(text.split())
        advice = "It is there with other white space." if is_close else "Read the file again."
        message = f"`old_text` is not in {place.path}. {advice} It must match exactly."
        raise ToolError("no_match", message, path=place.path)
    # From just after the first match's start, since two matches may overlap.
    onward = first.start() + (2 if first[0].startswith("\r\n") else 1)
    if not everywhere and (others := list(islice(pattern.finditer(text, onward), 10))):
        numbers = [str(text.count("\n", 0, each.start()) + 1) for each in (first, *others)]
        times = "more than 10" if len(numbers) > 10 else len(numbers)
        raise ToolError(
            "many_matches",
            f"`old_text` occurs {times} times in {place.path}, at lines {', '.join(numbers[:10])}. "
            "Include more of the text around it, or set `replace_all`.",
            path=place.path,
        )
    replacement = _LINE_END.sub("\r\n" if 2 * text.count("\r\n") > text.count("\n") else "\n", new)
    return pattern.subn(lambda _: replacement, text)


def _store(call: Call, place: Place, parent: int, data: bytes, mode: int | None) -> None:
    """The file is either as it was or wholly new. `mode` is None when there was none."""
    partial = f"{changes.OWN_PREFIX}{os.urandom(8).hex()}.part"
    permissions = 0o666 if mode is None else mode & 0o777
    if mode is not None:
        # Given at creation, because chmod does nothing under reduced isolation.
        os.umask(0)
    with deferred_interrupt():
        flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL
        try:
            with os.fdopen(os.open(partial, flags, permissions, dir_fd=parent), "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            os.rename(partial, place.name, src_dir_fd=parent, dst_dir_fd=parent)
        except OSError:
            with suppress(OSError):
                os.unlink(partial, dir_fd=parent)
            raise
        kind = "made" if mode is None else "changed"
        is_persistent = place.workspace == "persistent"
        call.files.append(changes.file_change(kind, place.path, len(data), is_persistent))
    call.facts.update(path=place.path, bytes=len(data), created=mode is None)
