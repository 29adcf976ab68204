"""Builds assay-sandbox and the reader for Apple silicon with Zig, which carries macOS's headers."""

import os
import re
import struct
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "darwin", reason="the ordinary build does this")

ROOT = Path(__file__).parents[2]
LAUNCHER = ROOT / "sandbox" / "launcher"
WARNINGS = ["-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Wno-missing-field-initializers"]
MACH_O_64, ARM64, EXECUTABLE, SYMBOL_TABLE = 0xFEEDFACF, 0x0100000C, 2, 2
LOOKED_UP_AT_RUN_TIME = 0xFE
# The standard library, new and delete, and the C++ ABI's support code.
CXX_RUNTIME = re.compile(r"__Z(NK?|T[ISTV]N?)?S[tas]|__Z(n[wa]|d[la])|___(cxa|gxx)_|.*__cxxabiv1")


def zig(command, *arguments):
    cache = str(ROOT / "build" / "zig-cache")
    done = subprocess.run(
        [sys.executable, "-m", "ziglang", command, "-target", "aarch64-macos.13.0", *arguments],
        env=os.environ | {"ZIG_GLOBAL_CACHE_DIR": cache, "ZIG_LOCAL_CACHE_DIR": cache},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr


def build(folder, name, source):
    """Zig takes minutes to build libc++, so its symbols are left for `unresolved` to judge."""
    unit = folder / f"{name}.cpp"
    if not unit.exists() or unit.read_text() != source:
        unit.write_text(source)
    compiled, program = unit.with_suffix(".o"), unit.with_suffix("")
    flags = ["-std=c++20", "-O0", "-g0", "-fno-sanitize=undefined", "-Werror", *WARNINGS]
    includes = ["-I", LAUNCHER.parent, "-isystem", folder, "-Wno-nullability-completeness"]
    zig("c++", *flags, *includes, "-c", unit, "-o", compiled)
    linking = ["-lc", "-fno-compiler-rt", "-fno-ubsan-rt", "-fallow-shlib-undefined"]
    zig("build-exe", compiled, *linking, f"-femit-bin={program}")
    return program.read_bytes()


def imports(program):
    """Each undefined symbol, and the number of the library that provides it."""
    offset = 32
    while (command := struct.unpack_from("<6I", program, offset))[0] != SYMBOL_TABLE:
        offset += command[1]
    table, count, names = command[2:5]
    found = {}
    for index in range(count):
        name, kind, _, library, _ = struct.unpack_from("<IBBHQ", program, table + 16 * index)
        if kind == 1:
            start = names + name
            found[program[start : program.index(0, start)].decode()] = library >> 8
    return found


def unresolved(program):
    """The symbols that neither the program, macOS's C library nor libc++ provides."""
    return sorted(
        name
        for name, library in imports(program).items()
        if library in (0, LOOKED_UP_AT_RUN_TIME) and not CXX_RUNTIME.match(name)
    )


@pytest.fixture(scope="module")
def folder():
    """The same one each time, so that Zig's cache holds. It has no header of Linux's in it."""
    folder = ROOT / "build" / "macos-check"
    folder.mkdir(parents=True, exist_ok=True)
    for library in ("nlohmann", "fast_float"):
        if not (folder / library).exists():
            (folder / library).symlink_to(Path("/usr/include") / library)
    return folder


def test_the_launcher_compiles_and_links(folder):
    sources = sorted(each for each in LAUNCHER.rglob("*.cpp") if each.parent.name != "linux")
    program = build(folder, "launcher", "".join(f'#include "{file}"\n' for file in sources))
    magic, processor, _, kind = struct.unpack_from("<4I", program)
    assert (magic, processor, kind) == (MACH_O_64, ARM64, EXECUTABLE)
    assert unresolved(program) == []
    assert {"_proc_pid_rusage", "_proc_pidfdinfo", "_mach_timebase_info"} <= set(imports(program))


def test_the_reader_compiles_and_links(folder):
    sources = [*sorted(ROOT.glob("sandbox/reader/*.cpp")), ROOT / "tests/sandbox/reader/driver.cpp"]
    program = build(folder, "reader", "".join(f'#include "{file}"\n' for file in sources))
    assert struct.unpack_from("<2I", program) == (MACH_O_64, ARM64)
    assert unresolved(program) == []


def test_a_function_that_macos_lacks_would_be_noticed(folder):
    source = """
        extern "C" int prctl(int), getpid();
        namespace assay { int missing(); }
        int main() { return prctl(getpid()) + assay::missing(); }
    """
    assert unresolved(build(folder, "control", source)) == ["__ZN5assay7missingEv", "_prctl"]
