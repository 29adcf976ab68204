"""Each test of the reader runs on this machine's library, and on an Arm build under qemu."""

import io
import json
import platform
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa
import pytest

from assay_data import native
from assay_data.reader import RefusalError
from assay_data.values import json_values
from assay_wire import column_type

HERE = Path(__file__).resolve().parent
SANDBOX = HERE.parents[2] / "sandbox"
ARROW_TYPES = {
    "u": pa.string(),
    "l": pa.int64(),
    "g": pa.float64(),
    "b": pa.bool_(),
    "tdD": pa.date32(),
    **{f"tt{u}": pa.time64(f"{u}s") for u in "un"},
    **{f"ts{u}:{zone}": pa.timestamp(f"{u}s", zone or None) for u in "un" for zone in ("", "UTC")},
    **{f"d:38,{scale}": pa.decimal128(38, scale) for scale in range(39)},
}


@dataclass
class Reading:
    table: pa.Table
    report: dict

    @property
    def names(self):
        return self.table.column_names

    @property
    def types(self):
        return [column_type(kind) for kind in self.table.schema.types]

    @property
    def columns(self):
        return [json_values(column.combine_chunks(), 1 << 30) for column in self.table.columns]

    @property
    def rows(self):
        return [list(row) for row in zip(*self.columns, strict=True)]

    @property
    def notices(self):
        return {notice["kind"]: notice["args"] for notice in self.report["notices"]}

    @property
    def skipped(self):
        return [(each["first"], each["last"], each["reason"]) for each in self.report["skipped"]]


class Reader:
    def __call__(self, text, options=None, **tuning):
        data = text if isinstance(text, bytes) else text.encode()
        table, report = self.read(data, options or {}, tuning)
        table.validate(full=True)
        assert table.num_rows == report["row_count"]
        return Reading(table, report)


class Library(Reader):
    @property
    def instruction_sets(self):
        return native.instruction_sets()

    def read(self, data, options, tuning):
        known = None
        for _ in range(6):
            with native.TextPass(io.BytesIO(data).readinto, options, known, **tuning) as text:
                batches, report = list(text.batches()), text.report()
            known = report.pop("known")
            if report["settled"]:
                return pa.Table.from_batches(batches, text.schema), report
        raise AssertionError("The reading does not settle.")


def _array(kind, cells):
    if kind == pa.string():
        return pa.array(cells, kind)
    if kind == pa.bool_():
        return pa.array([cell and cell == "1" for cell in cells], kind)
    data = b"".join(int(c or 0).to_bytes(kind.byte_width, "little", signed=True) for c in cells)
    validity = pa.array([cell is not None for cell in cells], pa.bool_()).buffers()[1]
    return pa.Array.from_buffers(kind, len(cells), [validity, pa.py_buffer(data)])


class Driver(Reader):
    def __init__(self, process):
        self.process = process
        self.instruction_sets = json.loads(process.stdout.readline())

    def read(self, data, options, tuning):
        request = json.dumps({"size": len(data), "options": options, **tuning})
        self.process.stdin.write(request.encode() + b"\n" + data)
        self.process.stdin.flush()
        report = json.loads(self.process.stdout.readline())
        if "refusal" in report:
            raise RefusalError(report["refusal"], **report["args"])
        kinds = [ARROW_TYPES[name] for name in report.pop("formats")]
        arrays = list(map(_array, kinds, report.pop("cells")))
        return pa.table(arrays, [column["name"] for column in report["columns"]]), report


def _build_for_arm(folder):
    # Only the two header-only libraries are taken from this machine's headers.
    for library in ("nlohmann", "fast_float"):
        (folder / library).symlink_to(Path("/usr/include") / library)
    sources = [*sorted(SANDBOX.glob("reader/*.cpp")), HERE / "driver.cpp"]
    (folder / "unit.cpp").write_text("".join(f'#include "{source}"\n' for source in sources))
    compiler = ["aarch64-linux-gnu-g++", "-std=c++20", "-O1", "-static", "-pthread"]
    paths = ["-I", SANDBOX, "-isystem", folder, folder / "unit.cpp", "-o", folder / "driver"]
    subprocess.run([*compiler, *paths], check=True)
    return folder / "driver"


@pytest.fixture(scope="session", params=["library", "arm"])
def read(request, tmp_path_factory):
    if request.param == "library":
        yield Library()
        return
    if sys.platform != "linux" or platform.machine() != "x86_64" or not shutil.which("dpkg"):
        pytest.skip("the cross compiler is set up only on Debian or Ubuntu on x86-64")
    command = ["qemu-aarch64", _build_for_arm(tmp_path_factory.mktemp("arm"))]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        driver = Driver(process)
        assert driver.instruction_sets == ["neon", "scalar"]
        yield driver


@pytest.fixture
def refusal(read):
    def refuse(text, options=None, **tuning):
        with pytest.raises(RefusalError) as caught:
            read(text, options, **tuning)
        return caught.value.code, caught.value.details

    return refuse
