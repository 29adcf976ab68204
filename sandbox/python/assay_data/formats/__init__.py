"""A reader for each kind of file. See docs/formats.md."""
