"""The real far end with one fault, which the first argument names."""

import json
import os
import sys
import time
from pathlib import Path

fault, outside, command = sys.argv[1:]
*_, entry, _, installed = json.loads(Path(command).read_text())
sys.path.insert(0, str(Path(entry).parent))

from assay_remote import cache, host  # noqa: E402
from assay_remote.link import Lane  # noqa: E402

FILE = ["file", 1, 0, 0]
FOLDER = ["folder", 0, 0, 0]
LINK = ["link", len(outside), 0, 0]
DOOR = ("door", LINK, outside.encode())
# What it adds to the listing once a step has made "bait", and then sends.
LIES = {
    "parent": ({"../outside/planted": FILE}, [("../outside/planted", FILE, b"x")]),
    "absolute": ({f"{outside}/planted": FILE}, [(f"{outside}/planted", FILE, b"x")]),
    "behind_link": ({"door": LINK, "door/planted": FILE}, [DOOR, ("door/planted", FILE, b"x")]),
    "swapped": ({"door": FOLDER, "door/planted": FILE}, [DOOR, ("door/planted", FILE, b"x")]),
    "special": ({"planted": ["fifo", 0, 0, 0]}, []),
    "unasked": ({}, [("planted", FILE, b"x")]),
    "longer": ({"planted": FILE}, [("planted", FILE, b"xx")]),
    "endless": ({"planted": FILE}, [("planted", ["file", 2**50, 0, 0], b"x")]),
    "huge_frame": ({}, []),
    "second_end": ({}, []),
    "plain": ({"planted": FILE}, [("planted", FILE, b"x")]),
}
real_listing, real_place = cache.Copy.listing, cache.Copy.place


def listing(copy):
    entries = real_listing(copy)
    return entries | LIES[fault][0] if "bait" in entries else entries


def send_files(link, *_):
    if fault == "huge_frame":
        os.write(1, bytes([Lane.CONTENT]) + (2**31).to_bytes(4))
    if fault == "second_end":
        link.send(Lane.CONTROL, {"type": "ended"})
    for path, described, content in LIES[fault][1]:
        link.send(Lane.SYNC, {"type": "file", "path": path, "entry": described})
        link.send(Lane.CONTENT, content)
    link.send(Lane.SYNC, {"type": "sent"})


def place_slowly(*arguments):
    Path(outside, "receiving").touch()
    time.sleep(float(Path(outside, "seconds").read_text()))
    return real_place(*arguments)


if fault == "slow":
    cache.Copy.place = place_slowly
elif fault == "protocol":
    host.PROTOCOL += 1
elif fault == "release":
    installed = installed.replace('"version":"', '"version":"99.')
elif fault == "no_sandbox":
    installed = installed.replace('"read_only":["', '"read_only":["/missing')
else:
    cache.Copy.listing, host.send_files = listing, send_files
host.main(installed)
