"""Lets a query name the caller's DataFrames."""

import re
from collections.abc import Mapping
from typing import Any

import pandas as pd
import pyarrow as pa

_BATCH_ROWS = 16_384


def _with_index(frame: pd.DataFrame, query: str) -> pd.DataFrame:
    """Labels become columns. Unnamed row numbers do only if the query asks for "index"."""
    index = frame.index
    if index.names == [None] and "index" not in frame.columns:
        is_wanted = '"index"' in query or (len(index) and index.dtype.kind != "i")
        return frame.reset_index() if is_wanted else frame
    levels = [name for name in index.names if name and name not in frame.columns]
    return frame.reset_index(levels) if levels else frame


def _queryable(variables: Mapping[str, Any], query: str) -> dict[str, Any]:
    """The tabular variables that the query may name."""
    found = {}
    for word in set(re.findall(r"\w+", query)):
        value = variables.get(word)
        if isinstance(value, pd.Series):
            value = value.to_frame("value" if value.name is None else value.name)
        if isinstance(value, pd.DataFrame):
            found[word] = _with_index(value, query)
        elif isinstance(value, pa.Table):
            found[word] = value
    return found


def start_query(connection: Any, query: str, params: Any, variables: Mapping[str, Any]) -> Any:
    """A reader of the result's batches, or None if the statement has no result."""
    # DuckDB looks for DataFrames among the variables of the frame that calls it.
    scope = _queryable(variables, query)
    scope["__call"] = (connection, query, params, _BATCH_ROWS)
    scope["__result"] = eval("__call[0].sql(__call[1], params=__call[2])", scope)
    if scope["__result"] is None:
        return None
    return eval("__result.to_arrow_reader(__call[3])", scope)
