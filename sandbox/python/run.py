"""Entry point for Assay's Python programs: run.py kernel | data | prepare."""

import sys
from pathlib import Path


def main() -> int:
    # Isolated mode (-I) leaves the script's own folder off the path.
    sys.path.insert(0, str(Path(__file__).resolve().parent))
    match sys.argv[1:]:
        case ["kernel"]:
            from assay_kernel import startup

            startup.main()
        case ["data"]:
            from assay_data import service

            service.main()
        case ["prepare"]:
            from assay_kernel import fonts

            fonts.build_cache(Path(sys.prefix) / "share" / "assay-cache")
        case _:
            print("usage: run.py kernel | data | prepare", file=sys.stderr)
            return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
