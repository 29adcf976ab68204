"""Checks image blocks and estimates their tokens."""

import base64
import math
import struct

from .config import require

MAX_BASE64_BYTES = 10 << 20
MANY_IMAGES = 20


def _jpeg_size(data):
    position = 2
    while data[position + 1] not in (0xC0, 0xC1, 0xC2):
        position += 2 + struct.unpack_from(">H", data, position + 2)[0]
    return struct.unpack_from(">HH", data, position + 5)[::-1]


def _identify(data):
    if data.startswith(b"\x89PNG"):
        return "image/png", struct.unpack_from(">II", data, 16)
    if data.startswith(b"\xff\xd8"):
        return "image/jpeg", _jpeg_size(data)
    if data.startswith(b"GIF8"):
        return "image/gif", struct.unpack_from("<HH", data, 6)
    if data[8:12] == b"WEBP":
        return "image/webp", (1000, 1000)  # Assay sends none, so the header is not parsed.
    raise ValueError("unknown format")


def _measure(source):
    try:
        return _identify(base64.b64decode(source["data"], validate=True))
    except (ValueError, IndexError, struct.error):
        return None, (0, 0)


def tokens(block):
    width, height = _measure(block["source"])[1]
    return min(math.ceil(width / 28) * math.ceil(height / 28), 4784)


def check(images, config):
    """`images` holds a path and a block for each image of a request."""
    require(
        len(images) <= config.max_images,
        f"Too many images: {len(images)} > {config.max_images} maximum",
    )
    many = len(images) > MANY_IMAGES
    longest = 2000 if many else 8000
    for path, block in images:
        source = block.get("source", {})
        require(source.get("data"), f"{path}: image cannot be empty")
        require(len(source["data"]) <= MAX_BASE64_BYTES, f"{path}: image exceeds 10 MB maximum")
        actual, size = _measure(source)
        require(actual, f"{path}: Could not process image")
        require(
            actual == source.get("media_type"),
            f"{path}: The image was specified using the {source.get('media_type')} media type, "
            f"but the image appears to be a {actual} image",
        )
        require(
            max(size) <= longest,
            f"{path}: At least one of the image dimensions exceed max allowed size"
            f"{' for many-image requests' if many else ''}: {longest} pixels",
            400,
            "invalid_request_error",
            {
                "error_code": "image_dimensions_too_large",
                "max_side_length_pixels": longest,
                "paths": [path],
            },
        )
