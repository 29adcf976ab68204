"""The tools of docs/tools.md. They use the standard library alone, so that a call starts fast."""
