"""Large CSV files, the same on every run."""

from collections.abc import Callable
from pathlib import Path

import duckdb

from .lab import Lab

TYPICAL_ROWS, WIDE_ROWS, QUOTED_ROWS = 11_500_000, 680_000, 3_400_000
WIDE_COLUMNS = 200
WORDS = """['order', 'arrived', 'late', 'and', 'the', 'box', 'was', 'dented', 'but', 'contents',
    'fine', 'support', 'answered', 'quickly', 'would', 'buy', 'again', 'café', 'refund',
    'please']"""


def _pick(salt: int, count: int) -> str:
    return f"(hash(i, {salt}) % {count})::BIGINT"


def _words(salt: int, count: int) -> str:
    return " || ' ' || ".join(f"{WORDS}[1 + {_pick(salt + n, 20)}]" for n in range(count))


def _write(path: Path, rows: int, columns: str) -> None:
    with duckdb.connect() as database:
        database.execute("SET enable_progress_bar = false")
        database.sql(f"SELECT {columns} FROM range({rows}) AS numbers(i)").write_csv(str(path))


def typical(path: Path, rows: int = TYPICAL_ROWS) -> None:
    """1 GB in ten columns: integers, a timestamp, decimals, codes and quoted text."""
    _write(
        path,
        rows,
        f"""i + 1 AS id, {_pick(1, 1_000_000)} AS customer,
        TIMESTAMP '2024-01-01' + to_seconds({_pick(2, 31_536_000)}) AS placed,
        1 + {_pick(3, 40)} AS quantity, ({_pick(4, 100_000)} / 100)::DECIMAL(9, 2) AS price,
        ({_pick(5, 1_000)} / 1000)::DECIMAL(4, 3) AS discount,
        ['DE', 'FR', 'US', 'JP', 'BR', 'IN', 'GB', 'ES'][1 + {_pick(6, 8)}] AS country,
        'SKU-' || lpad({_pick(7, 50_000)}::TEXT, 5, '0') AS sku,
        ['open', 'paid', 'shipped', 'returned'][1 + {_pick(8, 4)}] AS status,
        {_words(9, 1)} || ', ' || {_words(10, 2)} AS note""",
    )


def wide(path: Path, rows: int = WIDE_ROWS) -> None:
    """1 GB in 200 columns, of which a quarter are integers and the rest decimals."""
    columns = (
        f"({_pick(n, 2_000_000)} / 1000 - 1000)::DECIMAL(9, 3) AS m{n}"
        if n % 4
        else f"{_pick(n, 10_000)} AS m{n}"
        for n in range(WIDE_COLUMNS)
    )
    _write(path, rows, ", ".join(columns))


def quoted(path: Path, rows: int = QUOTED_ROWS) -> None:
    """1 GB of long text with commas, quotes, line ends and accents."""
    _write(
        path,
        rows,
        f"""i + 1 AS id, {_words(0, 3)} || ', ' || {_words(3, 3)} AS title,
        {_words(10, 12)} || ', "' || {_words(22, 2)} || '"' || chr(10) || {_words(24, 12)} AS body,
        {_words(40, 6)} || ', ' || {_words(46, 6)} AS reply""",
    )


def shared_file(lab: Lab, write: Callable[[Path], None]) -> Path:
    """Written once for all the benchmarks of a run."""
    path = lab.folder / f"{write.__name__}.csv"
    if not path.exists():
        write(path)
    return path


def typical_file(lab: Lab) -> Path:
    return shared_file(lab, typical)
