"""Entry point for Assay's Python programs."""

import sys
from pathlib import Path

_USAGE = (
    "usage: run.py kernel|tools|data|fetch|probe|pip-settings|health|prepare|seed DIR|complete DIR"
)


def main() -> int:
    # Isolated mode (-I) leaves the script's own folder off the path.
    sys.path.insert(0, str(Path(__file__).resolve().parent))
    match sys.argv[1:]:
        case ["kernel"]:
            from assay_kernel import startup

            startup.main()
        case ["tools"]:
            from assay_tools import service as tools

            tools.main()
        case ["data"]:
            from assay_data import service

            service.main()
        case ["fetch"]:
            from assay_fetcher import service as fetcher

            fetcher.main()
        case ["pip-settings"]:
            from assay_fetcher import pip_settings

            pip_settings.main()
        case ["health"]:
            from assay_fetcher import health

            health.main()
        case ["seed" | "complete" as part, root]:
            from assay_fetcher import repair

            (repair.seed if part == "seed" else repair.complete)(Path(root))
        case ["container"]:
            from assay_container import init

            init.main()
        case ["bridge" | "host" | "reach" | "forget" as part, *details]:
            import assay_remote

            assay_remote.main(part, *details)
        case ["probe"]:
            import assay_probe

            assay_probe.main()
        case ["prepare"]:
            from assay_kernel import fonts

            fonts.build_cache(Path(sys.prefix) / "share" / "assay-cache")
        case _:
            print(_USAGE, file=sys.stderr)
            return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
