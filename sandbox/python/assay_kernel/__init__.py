"""The kernel: runs steps of Python and SQL inside the sandbox. See docs/kernel.md."""
