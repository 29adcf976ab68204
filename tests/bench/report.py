"""The table of results, in Markdown."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    measure: str
    value: float
    unit: str = "ms"
    peer: tuple[str, float] | None = None
    at_most: float | None = None
    ratio_at_most: float | None = None
    note: str = ""

    @property
    def ratio(self) -> float | None:
        return self.value / self.peer[1] if self.peer else None

    @property
    def missed(self) -> bool:
        if self.ratio is not None and self.ratio_at_most is not None:
            return self.ratio > self.ratio_at_most
        return self.at_most is not None and self.value > self.at_most

    def cells(self) -> list[str]:
        target = ""
        if self.ratio_at_most is not None:
            target = f"≤ {self.ratio_at_most:.3g}×"
        elif self.at_most is not None:
            target = f"≤ {self.at_most:g} {self.unit}"
        return [
            self.measure,
            self._amount(self.value) + (f" ({self.note})" if self.note else ""),
            f"{self.peer[0]} {self._amount(self.peer[1])}" if self.peer else "",
            f"{self.ratio:.2f}×" if self.peer else "",
            target,
            target and ("MISSED" if self.missed else "met"),
        ]

    def _amount(self, value: float) -> str:
        return f"{value:.{1 if value < 10 else 0}f} {self.unit}"


def table(rows: list[Row]) -> str:
    lines = [["Measure", "Assay", "Peer", "Ratio", "Target", "Result"], *map(Row.cells, rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)
