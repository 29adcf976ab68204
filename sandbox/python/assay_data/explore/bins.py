"""Where a histogram's bars start: on round numbers, and on whole hours, days, months or years."""

import math
from decimal import Decimal
from fractions import Fraction

import numpy as np

MOST_BARS = 24
_DAY = 86_400
_PER_DAY = {"D": 1, "s": _DAY, "ms": _DAY * 10**3, "us": _DAY * 10**6, "ns": _DAY * 10**9}
_CLOCK_STEPS = (1, 5, 15, 60, 300, 900, 1800, 3600, 3 * 3600, 6 * 3600, _DAY, 2 * _DAY, 7 * _DAY)


def _round_step(least: Fraction) -> Fraction:
    """The first of 1, 2, 5, 10... or of their tenths that is above `least`."""
    power = Fraction(10) ** (Decimal(least.numerator) / least.denominator).adjusted()
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor > least)


def _multiples(step: Fraction, low: Fraction, high: Fraction) -> list[Fraction]:
    return [step * i for i in range(math.floor(low / step), math.floor(high / step) + 1)]


def for_floats(low: float, high: float) -> list[float]:
    if low == high:
        return [low]
    first, last = Fraction(repr(low)), Fraction(repr(high))
    starts = _multiples(_round_step((last - first) / MOST_BARS), first, last)
    lowest = Fraction(float(np.finfo(float).min))
    return sorted({float(max(start, lowest)) for start in starts})


def for_integers(low: int, high: int) -> list[int]:
    step = _round_step(Fraction(high - low, MOST_BARS)) if high - low >= MOST_BARS else Fraction(1)
    return [max(int(start), -(2**63)) for start in _multiples(step, Fraction(low), Fraction(high))]


def for_moments(low: int, high: int, unit: str) -> list[int]:
    """Of counts since 1970, or since midnight, in a unit of NumPy's."""
    per_day = _PER_DAY[unit]
    least = Fraction((high - low) * _DAY, per_day * MOST_BARS)
    if least < Fraction(1, 2) and per_day > _DAY:
        return for_integers(low, high)
    for seconds in _CLOCK_STEPS:
        step = Fraction(seconds * per_day, _DAY)
        if seconds > least and step.denominator == 1:
            return [int(start) for start in _multiples(step, Fraction(low), Fraction(high))]
    first, last = (
        int(np.datetime64(each // per_day, "D").astype("M8[M]").astype(int)) for each in (low, high)
    )
    fitting = (months for months in (1, 3, 6, 12) if last - first < months * MOST_BARS)
    stride = next(fitting, None) or 12 * int(_round_step(Fraction(last - first, 12 * MOST_BARS)))
    # Counted from the year 0, so that decades start on their round years.
    starts = range(first - (first + 1970 * 12) % stride, last + 1, stride)
    days = (int(np.datetime64(month, "M").astype("M8[D]").astype(int)) for month in starts)
    return [max(day * per_day, -(2**63) + 1) for day in days]
