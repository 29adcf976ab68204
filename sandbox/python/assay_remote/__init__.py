"""Runs a sandbox on a server, as docs/servers.md describes. It uses only the standard library."""


def main(part: str, details: str = "") -> None:
    # Each call of a tool starts both ends, so each loads only its own.
    if part == "bridge":
        from assay_remote import bridge

        bridge.main()
    elif part == "host":
        from assay_remote import host

        host.main(details)
    else:
        from assay_remote import tasks

        tasks.main(part, details)
