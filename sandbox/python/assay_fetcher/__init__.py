"""Installs wheels, downloads and clones in a sandbox that sees no data; looks after the runtime."""
