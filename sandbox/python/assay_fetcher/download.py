"""Downloads one file into the staging folder."""

import os
from pathlib import Path

from assay_fetcher.host import Host, failures_as_refusals
from assay_fetcher.refusal import RefusalError
from assay_wire import Message

CONTENT = Path("content")
_PART_BYTES = 1 << 18


@failures_as_refusals()
def download(request: Message) -> Message:
    host = Host(request, for_git=False)
    _, response = host.get(request["url"], {"User-Agent": "Assay", "Accept": "*/*"})
    promised = response.length
    if (promised or 0) > request["max_bytes"]:
        raise RefusalError("too_large")
    size = 0
    seam = b""
    with CONTENT.open("wb") as file:
        while part := response.read1(_PART_BYTES):
            size += len(part)
            if size > request["max_bytes"]:
                raise RefusalError("too_large")
            if host.longest_secret:
                seam = seam[-host.longest_secret :] + part
                host.refuse_echo(seam)
            file.write(part)
        if promised not in (None, size):
            raise RefusalError("cut_off")
        file.flush()
        os.fsync(file.fileno())
    return {}
