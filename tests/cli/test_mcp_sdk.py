"""The official Python SDK as the client, over both transports and under both kinds of revision."""

import asyncio
import base64
import contextlib
import re
import shutil

import httpx2
import pytest
from mcp import Client, ClientSession, StdioServerParameters
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import streamable_http_client

from cli.harness import CHART, PATIENCE
from cli.mcp_clients import CURRENT, HANDSHAKES, Http

REVISIONS = {"auto": CURRENT, "legacy": HANDSHAKES[-1]}


@contextlib.asynccontextmanager
async def over_http(served, mode):
    headers = {"Authorization": f"Bearer {served.token}"}
    async with (
        httpx2.AsyncClient(headers=headers, timeout=PATIENCE, trust_env=False) as http,
        Client(streamable_http_client(served.url, http_client=http), mode=mode) as client,
    ):
        yield client


def connect(assay, transport, mode, *arguments):
    if transport == "http":
        return over_http(Http(assay, *arguments), mode)
    program = StdioServerParameters(
        command=str(assay.command[0]), args=["mcp", *arguments], env=assay.env, cwd=assay.work
    )
    return Client(program, mode=mode)


class Tools:
    def __init__(self, client):
        self.client, self.called = client, set()

    async def content(self, tool, fails=False, **arguments):
        self.called.add(tool)
        result = await self.client.call_tool(tool, arguments)
        assert result.is_error is fails, result
        return result.content

    async def __call__(self, tool, **arguments):
        return "\n".join(block.text for block in await self.content(tool, **arguments))


async def run_code(use):
    await use("execute_python", code="total = load('sales').units.sum()")
    assert await use("execute_python", code="print(total)") == "12"
    assert "ZeroDivisionError" in await use("execute_python", code="1 / 0", fails=True)
    both = await use.content("execute_python", code=CHART + "chart('sales', 'region', 'units')")
    pictures = [base64.b64decode(block.data) for block in both if block.type == "image"]
    assert [picture[:4] for picture in pictures] == [b"\x89PNG"] * 2

    assert "42" in await use("execute_command", command="echo $((6 * 7))")
    started = await use("execute_command", command="sleep 600", background=True)
    job = int(re.search(r"\d+", started)[0])
    assert "running" in await use("command_status", id=job)
    await use("stop_command", id=job)
    assert "running" not in await use("command_status", id=job)

    has_node = shutil.which("node", path="/usr/bin:/usr/local/bin") is not None
    said = await use("execute_nodejs", code="console.log(6 * 9)", fails=not has_node)
    assert ("54" if has_node else "Node") in said


async def work_on_files(use, files):
    await use("write_file", path="in/stock.csv", content="item,count\nbolt,7\nnut,8\n")
    await use("edit_file", path="in/stock.csv", old_text="nut,8", new_text="nut,9")
    assert "nut,9" in await use("read_file", path="in/stock.csv", workspace="temporary")
    assert "stock.csv" in await use("list_directory", path="in")
    assert "in/stock.csv" in await use("glob_files", pattern="**/*.csv")
    assert "bolt,7" in await use("grep_files", pattern="^bo")
    await use("git", arguments=["init"])
    assert "in/" in await use("git", arguments=["status", "--short"])
    assert "count" in await use("import_table", path="in/stock.csv")
    assert await use("execute_python", code="print(load('stock')['count'].sum())") == "16"

    await use("write_file", path="kept.txt", content="for later", workspace="persistent")
    assert (files / "kept.txt").read_text() == "for later"
    await use("reset_workspace")
    assert "stock.csv" not in await use("glob_files", pattern="**/*")
    assert "NameError" in await use("execute_python", code="total", fails=True)
    assert "for later" in await use("read_file", path="kept.txt", workspace="persistent")

    assert "confirm" in await use("reset_persistent_workspace", confirm=False, fails=True)
    assert (files / "kept.txt").exists()
    await use("reset_persistent_workspace", confirm=True)
    assert list(files.iterdir()) == []


@pytest.mark.parametrize(
    ("transport", "mode"), [("stdio", "auto"), ("http", "auto"), ("http", "legacy")]
)
def test_the_sdk_lists_and_calls_every_tool(assay, server, transport, mode):
    flags = ["--project", "project", "--data", "sales.csv", "--allow-writes"]

    async def work():
        async with connect(assay, transport, mode, *flags) as client:
            assert client.protocol_version == REVISIONS[mode]
            listed = {tool.name: tool for tool in (await client.list_tools()).tools}
            assert all(tool.title and tool.description for tool in listed.values())
            assert listed["read_file"].annotations.read_only_hint is True
            assert listed["reset_persistent_workspace"].annotations.destructive_hint is True
            use = Tools(client)
            info = await use("get_workspace_info")
            for fact in ("standard", "512 MB", "local", "Protection in force", "sales", "North"):
                assert fact in info
            await run_code(use)
            await work_on_files(use, assay.project / "files")
            assert use.called == set(listed)

    asyncio.run(work())
    assert server.exchanges == []


def test_a_plain_session_needs_no_flag_and_no_key(assay):
    del assay.env["ANTHROPIC_API_KEY"]
    program = StdioServerParameters(command=str(assay.command[0]), args=["mcp"], env=assay.env)

    async def work():
        async with stdio_client(program) as streams, ClientSession(*streams) as session:
            await session.initialize()
            use = Tools(session)
            assert "import_table" in await use("get_workspace_info")
            await use("write_file", path="a.csv", content="n\n3\n4\n", workspace="temporary")
            await use("import_table", path="a.csv", name="numbers")
            assert await use("execute_python", code="print(load('numbers').n.sum())") == "7"
            said = await use("write_file", path="a", content="", workspace="persistent", fails=True)
            assert "read-only" in said
            assert "confirm" in await use("reset_persistent_workspace", confirm=False, fails=True)
            assert "empty" in await use("reset_persistent_workspace", confirm=True)

    asyncio.run(work())


def test_the_sdk_shakes_hands_over_standard_streams(assay):
    progress = []

    async def note(seconds, _total, _message):
        progress.append(seconds)

    async def work():
        async with connect(assay, "stdio", "legacy") as client:
            assert client.protocol_version == HANDSHAKES[-1]
            assert client.server_info.name == "assay"
            return await client.call_tool(
                "execute_python", {"code": "6 * 7"}, progress_callback=note
            )

    assert asyncio.run(work()).content[0].text == "42"
    assert progress[0] == 0


@pytest.mark.parametrize("mode", REVISIONS)
def test_two_sdk_clients_with_one_token_share_no_variable_or_file(assay, mode):
    served = Http(assay)
    look = "import os\nprint('mine' in globals(), os.path.exists('mine.txt'))"

    async def work():
        async with over_http(served, mode) as one, over_http(served, mode) as other:
            await Tools(one)("execute_python", code="mine = open('mine.txt', 'w')")
            return await asyncio.gather(
                *(Tools(client)("execute_python", code=look) for client in (one, other))
            )

    assert asyncio.run(work()) == ["True True", "False False"]
