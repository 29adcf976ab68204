"""Entry point for Assay's Python programs. Each imports only its own modules."""

import sys
from importlib import import_module
from pathlib import Path

_PLAIN_PROGRAMS = {
    "kernel": "assay_kernel.startup",
    "tools": "assay_tools.service",
    "data": "assay_data.service",
    "fetch": "assay_fetcher.service",
    "pip-settings": "assay_fetcher.pip_settings",
    "health": "assay_fetcher.health",
    "container": "assay_container.init",
    "probe": "assay_probe",
}
_USAGE = f"usage: run.py {'|'.join(_PLAIN_PROGRAMS)}|prepare|seed DIR|complete DIR"


def main() -> int:
    # Isolated mode (-I) leaves the script's own folder off the path.
    sys.path.insert(0, str(Path(__file__).resolve().parent))
    match sys.argv[1:]:
        case [name] if name in _PLAIN_PROGRAMS:
            import_module(_PLAIN_PROGRAMS[name]).main()
        case ["seed" | "complete" as part, root]:
            from assay_fetcher import repair

            (repair.seed if part == "seed" else repair.complete)(Path(root))
        case ["bridge" | "host" | "reach" | "forget" as part, *details]:
            import assay_remote

            assay_remote.main(part, *details)
        case ["prepare"]:
            from assay_kernel import fonts

            fonts.build_cache(Path(sys.prefix) / "share" / "assay-cache")
        case _:
            print(_USAGE, file=sys.stderr)
            return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
