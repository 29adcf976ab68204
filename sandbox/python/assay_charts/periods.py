"""Calendar periods over microseconds since 1970. Weeks start on Monday."""

from collections.abc import Iterable, Iterator

import numpy as np

from assay_charts.spec import PERIODS

DAY = 86_400_000_000
_FIXED = {
    "second": 10**6,
    "minute": 60 * 10**6,
    "hour": 3600 * 10**6,
    "day": DAY,
    "week": 7 * DAY,
}
_MONTHS = {"month": 1, "quarter": 3, "year": 12}
_FIRST_MONDAY = 4 * DAY


def _month(moment: int) -> int:
    return int(np.datetime64(moment, "us").astype("datetime64[M]").astype(np.int64))


def number_of(moment: int, period: str) -> int:
    """Consecutive periods have consecutive numbers."""
    if period in _MONTHS:
        return _month(moment) // _MONTHS[period]
    return (moment - _FIRST_MONDAY) // _FIXED[period]


def start_of(number: int, period: str) -> int:
    if period in _MONTHS:
        month = np.datetime64(number * _MONTHS[period], "M")
        return int(month.astype("datetime64[us]").astype(np.int64))
    return number * _FIXED[period] + _FIRST_MONDAY


def start_sql(period: str) -> str:
    """The start of the period that holds x."""
    if period in _MONTHS:
        return f"epoch_us(date_trunc('{period}', make_timestamp(x)))"
    length = _FIXED[period]
    return f"(x - ((x - {_FIRST_MONDAY}) % {length} + {length}) % {length})"


def count(low: int, high: int, period: str) -> int:
    return number_of(high, period) - number_of(low, period) + 1


def starts(low: int, high: int, period: str) -> Iterator[int]:
    for number in range(number_of(low, period), number_of(high, period) + 1):
        yield start_of(number, period)


def fitting(low: int, high: int, column_type: str, most: int) -> str:
    """The shortest period of which the range has at most `most`."""
    day = PERIODS.index("day")
    usable = {"date": PERIODS[day:], "time": PERIODS[:day]}.get(column_type, PERIODS)
    return next((period for period in usable if count(low, high, period) <= most), usable[-1])


def resolution(moments: Iterable[int], finest: str) -> str:
    """The period of data that has one already, such as a row for the end of each month."""
    listed = sorted(moments)
    for period in reversed(PERIODS[PERIODS.index(finest) + 1 :]):
        numbers = [number_of(moment, period) for moment in listed]
        if len(set(numbers)) < len(numbers):
            continue
        firsts = [start_of(number, period) for number in numbers]
        last_days = [start_of(number + 1, period) - DAY for number in numbers]
        if len(listed) > 1 and listed in (firsts, last_days):
            return period
    return finest


def is_partial(low: int, high: int, period: str) -> bool:
    """Whether the range misses a fifth or more of its first or last period."""
    first, last = number_of(low, period), number_of(high, period)
    length = start_of(first + 1, period) - start_of(first, period)
    unit = DAY if length > DAY else 0
    before, after = low - start_of(first, period), start_of(last + 1, period) - high - unit
    return max(before, after) >= length / 5


def label(moment: int, period: str | None, column_type: str) -> str:
    text = str(np.datetime64(moment, "us"))
    date, _, clock = text.partition("T")
    if period == "quarter":
        return f"{date[:-6]}-Q{(int(date[-5:-3]) + 2) // 3}"
    if period in _MONTHS:
        return date[: -6 if period == "year" else -3]
    if period in ("week", "day") or column_type == "date":
        return date
    clock = clock[:5] if period in ("hour", "minute") else clock.removesuffix(".000000")
    return clock if column_type == "time" else f"{date} {clock}"


def index_sql(low: int, period: str) -> str:
    """How many periods lie between the one that holds `low` and the one that holds x."""
    first = number_of(low, period)
    if period not in _MONTHS:
        return f"(x - ({start_of(first, period)})) // {_FIXED[period]}"
    month = "(year(make_timestamp(x)) - 1970) * 12 + month(make_timestamp(x)) - 1"
    return f"({month} - ({first * _MONTHS[period]})) // {_MONTHS[period]}"
