"""The descriptors of an export: attachments to read, and new files to write."""

import contextlib
import json
import os
from collections.abc import Iterator
from typing import BinaryIO

from assay_data.jobs import Job
from assay_wire import Message


def read_document(job: Job) -> Message:
    """In a file, since pictures can make it larger than a frame."""
    with os.fdopen(job.attachments[0][1], "rb", closefd=False) as file:
        document: Message = json.load(file)
    return document


@contextlib.contextmanager
def target(job: Job, index: int = 0) -> Iterator[BinaryIO]:
    with os.fdopen(job.descriptors[index], "wb", closefd=False) as file:
        yield file
    os.fsync(job.descriptors[index])
