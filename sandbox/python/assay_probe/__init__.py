"""What the self-test runs inside a sandbox."""

from assay_probe.limits import main

__all__ = ["main"]
