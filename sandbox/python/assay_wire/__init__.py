"""What the kernel and the data service share. Importing it loads no third-party package."""

from assay_wire.channel import MAX_FRAME_BYTES, Channel, FrameError, Message
from assay_wire.column_types import column_type
from assay_wire.interrupts import deferred_interrupt

__all__ = [
    "MAX_FRAME_BYTES",
    "Channel",
    "FrameError",
    "Message",
    "column_type",
    "deferred_interrupt",
]
