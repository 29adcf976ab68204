import signal

import pytest

from cli.harness import SALES, Assay
from support.claude_server import ClaudeServer


@pytest.fixture
def server():
    with ClaudeServer() as running:
        yield running


@pytest.fixture
def assay(tmp_path, server):
    user = Assay(tmp_path, server.url)
    user.file("sales.csv", SALES)
    yield user
    user.close()


@pytest.fixture(autouse=True)
def interruptible():
    """A test run in the background inherits an ignored SIGINT, which assay would leave ignored."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)
