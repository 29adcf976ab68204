"""Installs wheels in a sandbox that sees no data, and looks after the runtime."""
