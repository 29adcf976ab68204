"""Answers one call, then waits for the app to end the sandbox."""

import errno
import importlib
import os
import signal
from types import FrameType

from assay_tools.call import Call, ToolError, bad_input
from assay_wire import Channel, Message, changes

# Each is imported only when it is called.
_TOOLS = {
    "command": "programs.command",
    "node": "programs.node",
    "git": "git.git",
    "read": "reading.read",
    "write": "writing.write",
    "edit": "writing.edit",
    "list": "listing.list_folder",
    "glob": "listing.glob",
    "grep": "searching.grep",
    "info": "info.info",
}


def _interrupt_once(_number: int, _frame: FrameType | None) -> None:
    """The launcher repeats its interrupt, which must not break into the tidying up."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    raise KeyboardInterrupt


def _run(call: Call) -> None:
    signal.signal(signal.SIGINT, _interrupt_once)
    try:
        call.channel.send({"type": "ready"})
        if (received := call.channel.receive()) is None:
            raise SystemExit
        call.request = received[0]
        if call.request["tool"] not in _TOOLS:
            raise bad_input("tool", f"must be one of {', '.join(_TOOLS)}.")
        module, function = _TOOLS[call.request["tool"]].split(".")
        getattr(importlib.import_module(f"assay_tools.{module}"), function)(call)
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)


def _outcome(call: Call) -> Message:
    try:
        _run(call)
    except KeyboardInterrupt:
        return {"status": "interrupted"}
    except MemoryError:
        return {"status": "limit", "limit": "memory"}
    except ToolError as error:
        if error.code == "needs_processes":
            return {"status": "limit", "limit": "processes", "error": error.describe()}
        return {"status": "error", "error": error.describe()}
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EFBIG, errno.EDQUOT):
            return {"status": "limit", "limit": "disk"}
        reason = error.strerror or str(error)
        refusal = ToolError("system", f"The system refused: {error}", reason=reason)
        return {"status": "error", "error": refusal.describe()}
    return {"status": "error" if call.exit_code else "ok"}


def main() -> None:
    channel = Channel.take_over_stdio()
    if (first := channel.receive()) is None:
        return
    call = Call(channel, first[0])
    done = {"type": "done", **_outcome(call), "facts": call.facts, "exit_code": call.exit_code}
    channel.send(done | changes.report(call.files))
    # Leaving now would end the sandbox before the launcher has measured the call.
    while channel.receive():
        pass
    os._exit(0)
