"""Random tables, and the text that people and programs would save them as."""

import datetime as dt
import random
import sys
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

WORDS = ["oak", "elm", "Ash tree", "größe", "東京", "x😀y", "it's", "5 mm", "a-b", "=1+1", "c:d"]
AWKWARD = [",", ";", "\t", "|", '"', '""', "\n", "\r\n", "\r", ", ", '" "']
MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]


@dataclass
class Column:
    name: str
    type: str
    values: list
    cells: list[str]


@dataclass
class Written:
    text: str
    columns: list[Column]
    lines_around: int

    @property
    def rows(self):
        return [list(row) for row in zip(*(column.values for column in self.columns), strict=True)]


class Writer:
    def __init__(self, seed):
        self.chance = chance = random.Random(seed)
        self.separator = chance.choice(",,;\t|")
        self.mark = chance.choice(".,")
        self.group = chance.choice(["", "", " ", "\u00a0", "'", "," if self.mark == "." else "."])
        self.negative = chance.choice(["-{}", "-{}", "({})", "{}-", "\u2212{}"])
        self.quotes_all = chance.random() < 0.25
        self.escape = chance.choice(['""', '""', '\\"'])
        self.line_ends = chance.choice([["\n"], ["\r\n"], ["\r"], ["\n", "\r\n"]])
        self.count = chance.choice([3, 8, 40, 150, 400])

    def spell(self, number, places, dressed):
        text = f"{abs(number):,.{places}f}".replace(",", "_").replace(".", self.mark)
        text = text.replace("_", self.group if dressed else "")
        return (self.negative if dressed else "-{}").format(text) if number < 0 else text

    def integers(self):
        size, dressed = 10 ** self.chance.randint(1, 15), self.chance.random() < 0.4
        # One number with two groups leaves no doubt about the sign between them.
        values = [7_654_321, *(self.chance.randint(1 - size, size - 1) for _ in self.later())]
        return "integer", values, [self.spell(Decimal(v), 0, dressed) for v in values]

    def decimals(self):
        places, dressed = self.chance.choice([1, 2, 2, 4, 6]), self.chance.random() < 0.4
        size = 10 ** self.chance.randint(places, 15)
        numbers = [
            Decimal(self.chance.randint(1 - size, size - 1)).scaleb(-places) for _ in self.all()
        ]
        return (
            "decimal",
            [float(n) for n in numbers],
            [self.spell(n, places, dressed) for n in numbers],
        )

    def doubles(self):
        values = [self.chance.gauss(0, 1) * 10 ** self.chance.randint(-7, 5) for _ in self.all()]
        return "decimal", values, [repr(value).replace(".", self.mark) for value in values]

    def moments(self):
        start, span = dt.datetime(1900, 1, 1), 200 * 365 * 86_400
        later = (start + dt.timedelta(seconds=self.chance.randrange(span)) for _ in self.later())
        return [dt.datetime(2024, 3, 25, 14, 5, 9), *later]

    def date_spelling(self):
        spelling = self.chance.choice(
            ["{0:%Y-%m-%d}"] * 3
            + [
                "{0:%d/%m/%Y}",
                "{0.month}/{0.day}/{0.year}",
                "{0:%d.%m.%Y}",
                "{0.year}/{0.month}/{0.day}",
            ]
            + ["{0.day} {1} {0.year}", "{1} {0.day}, {0.year}", "{0.year}年{0.month}月{0.day}日"]
        )
        return lambda moment: spelling.format(moment, MONTHS[moment.month - 1])

    def dates(self):
        moments, spell = self.moments(), self.date_spelling()
        return "date", [m.date().isoformat() for m in moments], [spell(m) for m in moments]

    def datetimes(self):
        moments, spell = self.moments(), self.date_spelling()
        clock = self.chance.choice([" %H:%M:%S", " %H:%M:%S.000", " %I:%M:%S %p"])
        return (
            "datetime",
            [m.isoformat() for m in moments],
            [spell(m) + m.strftime(clock) for m in moments],
        )

    def times(self):
        values = [moment.time().isoformat() for moment in self.moments()]
        return "time", values, list(values)

    def booleans(self):
        words = self.chance.choice([("false", "true"), ("FALSE", "TRUE"), ("Falsch", "Wahr")])
        values = [self.chance.random() < 0.5 for _ in self.all()]
        return "boolean", values, [words[value] for value in values]

    def texts(self):
        joints = self.chance.choice([[" "], AWKWARD])
        pick = self.chance.choice
        values = [pick(WORDS) + pick(joints) + pick(WORDS) for _ in self.all()]
        return "text", values, list(values)

    def identifiers(self):
        """Numbers until the last row shows that they are not."""
        values = [str(self.chance.randint(1_000, 9_999)) + "0" for _ in self.later()]
        values.append(self.chance.choice(["00731", "+12025550101", "7" * 22]))
        return "text", values, list(values)

    def all(self):
        return range(self.count)

    def later(self):
        return range(self.count - 1)

    def column(self, index):
        kinds = [self.integers, self.decimals, self.doubles, self.dates, self.datetimes]
        kinds += [self.times, self.booleans, self.texts, self.texts, self.identifiers]
        kind, values, cells = (self.chance.choice(kinds) if index else self.integers)()
        marker = self.chance.choice(["", "", "NULL"])
        for row in range(2, self.count - 1):
            if index and self.chance.random() < 0.1:
                values[row], cells[row] = None, marker
        return Column(f"field {index}", kind, values, cells)

    def line(self, cells):
        def quoted(cell):
            if self.quotes_all or any(sign in cell for sign in self.separator + '"\r\n'):
                return '"' + cell.replace('"', self.escape) + '"'
            return cell

        return self.separator.join(map(quoted, cells))

    def table(self):
        columns = [self.column(index) for index in range(self.chance.randint(2, 9))]
        above = self.chance.choice([[], [], ["Stock report", ""], ["# exported by a program"]])
        below = self.chance.choice([[], [], ["", "Source: the yearbook"]])
        rows = zip(*([column.name, *column.cells] for column in columns), strict=True)
        lines = [*above, *map(self.line, rows), *below]
        text = "".join(line + self.chance.choice(self.line_ends) for line in lines)
        text = self.chance.choice(["", "\ufeff"]) + self.chance.choice([text, text.rstrip("\r\n")])
        return Written(text, columns, len(above) + len(below))


def random_table(seed):
    return Writer(seed).table()


if __name__ == "__main__":
    # Seeds for the fuzzer, whose first two bytes choose the options.
    for number in range(200):
        data = bytes([number % 24, number]) + random_table(number).text.encode()[:1_000]
        (Path(sys.argv[1]) / f"seed-{number}").write_bytes(data)
