"""The `git` tool."""

import re
from collections.abc import Iterator

from assay_tools.call import Call, ToolError, bad_input
from assay_tools.programs import Program

_GLOBALS_WITH_VALUE = ("-C", "-c", "--config-env", "--git-dir", "--work-tree", "--namespace")
_GUARDED_SETTING = re.compile(r"(--config-env=)?(core\.hookspath|include|alias\.|hook\.)", re.I)
# These make commits and run no hook.
_UNHOOKED = ("commit-tree", "fast-import", "filter-branch", "replay")
_COMMITTING = ("commit", "merge", "am", "rebase", "pull", "cherry-pick", "revert")
_TAKES_VALUE = re.compile(r"-[a-z]*?[mFCct]|--(message|file|author|date|trailer)")
_SHORT_NO_VERIFY = re.compile(r"-[aeiopqsvz]*n")


def _skipping_options(command: str, arguments: Iterator[str]) -> Iterator[str]:
    for argument in arguments:
        if argument == "--":
            return
        is_short = command in ("commit", "am") and _SHORT_NO_VERIFY.match(argument)
        if is_short or (len(argument) > len("--no-ver") and "--no-verify".startswith(argument)):
            yield argument
        elif (option := _TAKES_VALUE.match(argument)) and option[0] == argument:
            next(arguments, "")


def _skipping(arguments: Iterator[str]) -> Iterator[str]:
    """The arguments that would keep the check for secrets from running."""
    for argument in arguments:
        if not argument.startswith("-"):
            if argument in _UNHOOKED:
                yield argument
            elif argument in _COMMITTING:
                yield from _skipping_options(argument, arguments)
            return
        value = next(arguments, "") if argument in _GLOBALS_WITH_VALUE else argument
        if argument.startswith(("-c", "--config-env")) and _GUARDED_SETTING.match(value):
            yield value


def git(call: Call) -> None:
    arguments = call.given("arguments")
    is_list = isinstance(arguments, list) and arguments
    if not is_list or not all(isinstance(each, str) and "\0" not in each for each in arguments):
        raise bad_input("arguments", 'must be a list of strings, such as ["status", "--short"].')
    if arguments[0] == "git":
        arguments = arguments[1:]
    if refused := next(_skipping(iter(arguments)), None):
        message = f"`{refused}` is refused: every commit is checked for secrets."
        raise ToolError("skips_check", message, argument=refused)
    Program(call, "git", ["git"], call.text("path", ".")).run(arguments)
