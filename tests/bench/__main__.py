import argparse
import signal
import sys
import time

from . import (
    aggregate,
    charts,
    dropping,
    explore,
    importing,
    report,
    row_warnings,
    startup,
    steps,
    window,
)
from .lab import BenchError, Lab

USUAL = {
    "steps": steps.measure,
    "startup": startup.measure,
    "streaming": window.measure_streaming,
    "long": window.measure_long_conversation,
    "import": importing.measure,
    "drop": dropping.measure_drop,
    "explore": explore.measure,
    "charts": charts.measure,
    "rows": row_warnings.measure,
}
SLOW = {
    "aggregate": aggregate.measure,
    "huge": importing.measure_huge,
    "largest": explore.measure_largest,
}
ALL = USUAL | SLOW


def main() -> int:
    parser = argparse.ArgumentParser("./dev bench", description="Measure Assay beside its peers.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(ALL))
    parser.add_argument("--all", action="store_true", help=f"include {', '.join(SLOW)}")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in ALL]:
        parser.error(f"there is no benchmark named {unknown[0]}; choose from {', '.join(ALL)}")
    if sys.platform != "linux":
        parser.error("the benchmarks need Linux, for Xvfb and /proc")

    # So that the display, the probes and the scratch folder go too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    rows: list[report.Row] = []
    all_ran = True
    with Lab() as lab:
        for name in ALL if arguments.all else arguments.names or USUAL:
            start = time.monotonic()
            try:
                rows += ALL[name](lab)
            except BenchError as error:
                all_ran = False
                print(f"{name} FAILED: {error}", file=sys.stderr)
            else:
                print(f"{name} took {time.monotonic() - start:.0f} s", file=sys.stderr)
    print(report.table(rows))
    return 0 if all_ran and not any(row.missed for row in rows) else 1


if __name__ == "__main__":
    sys.exit(main())
