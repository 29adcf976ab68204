"""A strict, scripted stand-in for the Claude API. Standard library only."""

from .config import KEY, Config
from .replies import answer, http_error, reply, run_python, text, thinking, tool_use
from .server import ClaudeServer

__all__ = [
    "KEY",
    "ClaudeServer",
    "Config",
    "answer",
    "http_error",
    "reply",
    "run_python",
    "text",
    "thinking",
    "tool_use",
]
