import os
import signal
import socket
import threading

import pyarrow as pa
import pytest

from assay_wire import MAX_FRAME_BYTES, Channel, FrameError, column_type


@pytest.fixture
def ends():
    near, far = socket.socketpair()
    with near, far:
        channels = [Channel(os.dup(end.fileno()), os.dup(end.fileno())) for end in (near, far)]
        yield near, *channels
        for channel in channels:
            channel.close()


def test_json_is_strict(ends):
    _, sender, receiver = ends
    sender.send({"type": "x", "values": [float("nan"), float("inf"), 1.5, "é\ud800"]})
    assert receiver.receive() == ({"type": "x", "values": [None, None, 1.5, "é\ufffd"]}, [])


def test_descriptors_stay_with_their_frame(ends, tmp_path):
    raw, sender, receiver = ends
    (tmp_path / "file").write_text("content")
    sender.send({"type": "a"})
    with (tmp_path / "file").open() as file:
        socket.send_fds(raw, [b'\0\0\0\x0c{"type":"b"}'], [file.fileno()])
    assert receiver.receive() == ({"type": "a"}, [])
    with os.fdopen(receiver.receive()[1][0]) as passed:
        assert passed.read() == "content"


@pytest.mark.parametrize("frame", [b"\x7f\0\0\0", b"\0\0\0\2[]", b"\0\0\0\1{", b"\0\0\0\5{", b"\0"])
def test_bad_frames_are_refused(ends, frame):
    raw, _, receiver = ends
    raw.sendall(frame)
    raw.shutdown(socket.SHUT_WR)
    with pytest.raises(FrameError):
        receiver.receive()


def test_oversized_frame_is_not_sent(ends):
    with pytest.raises(FrameError):
        ends[1].send({"type": "x" * MAX_FRAME_BYTES})


def test_interrupt_waits_for_the_frame(ends):
    _, sender, receiver = ends
    message, received = {"type": "x" * 4_000_000}, []

    def interrupt_then_read():
        receiver._socket.recv(1, socket.MSG_PEEK)
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        received.append(receiver.receive()[0])

    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    reader = threading.Thread(target=interrupt_then_read, daemon=True)
    reader.start()
    with pytest.raises(KeyboardInterrupt):
        sender.send(message)
    reader.join()
    signal.signal(signal.SIGINT, previous)
    assert received == [message]


def test_column_types():
    kinds = [pa.string(), pa.uint8(), pa.decimal128(9, 2), pa.date32(), pa.time64("us")]
    assert list(map(column_type, kinds)) == ["text", "integer", "decimal", "date", "time"]
