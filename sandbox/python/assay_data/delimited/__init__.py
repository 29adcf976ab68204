"""A reader of clean delimited text, on pyarrow's CSV parser."""

from assay_data.delimited.conversion import read_delimited

__all__ = ["read_delimited"]
