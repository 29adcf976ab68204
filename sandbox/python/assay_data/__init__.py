"""The data service: imports files and serves pages of tables. See docs/import.md."""
