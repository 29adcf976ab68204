"""One call of a tool: its checked input, and what it reports."""

from typing import Any

from assay_wire import Channel, Message

_SHOWN_CHARACTERS = 200


class ToolError(Exception):
    """A refusal. Claude reads the message, and the app words the code for the user."""

    def __init__(self, code: str, message: str, **values: str | int) -> None:
        super().__init__(message)
        self.code = code
        self.values = values

    def describe(self) -> Message:
        values = {
            key: value[:_SHOWN_CHARACTERS] if isinstance(value, str) else value
            for key, value in self.values.items()
        }
        return {"name": "ToolError", "message": str(self)[:4000], "code": self.code, "args": values}


def bad_input(field: str, problem: str) -> ToolError:
    return ToolError("bad_input", f"`{field}` {problem}", field=field)


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


class Call:
    def __init__(self, channel: Channel, config: Message) -> None:
        self.channel = channel
        self.config = config
        self.request: Message = {}
        self.facts: Message = {}
        self.files: list[Message] = []
        self.exit_code: int | None = None

    def given(self, field: str, default: Any = None) -> Any:
        value = self.request["input"].get(field)
        return default if value is None else value

    def text(self, field: str, default: str | None = None) -> str:
        value = self.given(field, default)
        if not isinstance(value, str):
            raise bad_input(field, "is required." if value is None else "must be a string.")
        return value

    def filled(self, field: str) -> str:
        if not (value := self.text(field)):
            raise bad_input(field, "must not be empty.")
        return value

    def number(self, field: str, default: int, least: int, most: int) -> int:
        value = self.given(field, default)
        if type(value) is not int or not least <= value <= most:
            raise bad_input(field, f"must be a whole number from {least:,} to {most:,}.")
        return value

    def flag(self, field: str) -> bool:
        value = self.given(field, False)
        if not isinstance(value, bool):
            raise bad_input(field, "must be true or false.")
        return value

    def write(self, text: str, stream: str = "stdout") -> None:
        self.channel.send({"type": "stream", "name": stream, "text": text})

    def say(self, *lines: str) -> None:
        self.write("".join(f"{line}\n" for line in lines))
