#!/usr/bin/env bash
# usage: installer/bundle_python.sh [DESTINATION]
# Makes a Python with the analysis packages that runs from any folder, and copies it to
# DESTINATION. It is kept in build/bundled-python until one of its inputs changes.
# DESTINATION/THIRD-PARTY.txt holds the licences. Exit status 3: micromamba is missing.
set -euo pipefail
umask 022

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache=$root/build/bundled-python
requirements=$root/sandbox/python/requirements.txt
version=3.11
# The path that conda writes into the binaries. Python finds its real one when it starts.
nominal_prefix=/usr/lib/assay/runtime

inputs_stamp() {
    {
        uname -sm
        cat "$root/installer/bundle_python.sh" "$root/installer/licences.py" "$requirements"
    } | cksum
}

require_micromamba() {
    command -v micromamba >/dev/null && return
    cat >&2 <<'TEXT'
The Python inside Assay's installers comes from conda-forge, through micromamba, which is not on PATH.
It is a single program. Get it with "brew install micromamba", or from your distribution, or as
"Micromamba Installation" in the Mamba project's manual describes. Then run this command again.
TEXT
    exit 3
}

trim_interpreter() (
    cd "$1"
    mv "bin/python$version" python
    rm -rf bin compiler_compat conda-meta etc include man share ssl ./*-conda-*
    mkdir bin
    mv python bin/python
    cd lib
    rm -rf cmake pkgconfig terminfo python3.1 itcl* sqlite3* tcl* tdbc* thread* tk* ./*.a \
        libtcl* libtk* libform* libmenu* libpanel* libncurses* libtinfo* libreadline* libhistory* \
        libatomic* libitm* libquadmath* libgomp* libgcc_s.so libgcc_s_asneeded.so
    cd "python$version"
    rm -rf config-* curses ensurepip idlelib lib2to3 test tkinter turtle.py turtledemo venv \
        lib-dynload/{_curses,_tkinter,readline,_test,_ctypes_test,_xx,xx}*
    if [ "$(uname)" = Linux ]; then
        # The interpreter is linked statically.
        rm -f ../libpython*
        strip --strip-unneeded ../../bin/python lib-dynload/*.so
    fi
)

# pip stays: the fetcher installs packages with it.
trim_packages() (
    cd "$1/lib/python$version/site-packages"
    rm -rf setuptools setuptools-* wheel wheel-* _distutils_hack distutils-precedence.pth \
        pkg_resources pyarrow/{include,includes,src} pyarrow/*flight* numpy/_core/{include,lib} \
        matplotlib/mpl-data/sample_data
    find . -type d -name tests -prune -exec rm -rf {} +
    find . -type f \( -name '*.pyx' -o -name '*.pxd' -o -name '*.pxi' -o -name '*.tp' -o -name '*.a' \
        -o -name '*.c' -o -name '*.cpp' -o -name '*.h' -o -name RECORD \) -delete
)

build() {
    local prefix=$scratch/runtime
    echo "Preparing the Python that the installers carry"
    micromamba create --yes --quiet --prefix "$prefix" --relocate-prefix $nominal_prefix \
        --always-copy --no-pyc --override-channels --channel conda-forge python=$version pip
    # Conda's own copy would hide the pinned one.
    rm -rf "$prefix/lib/python$version/site-packages"/packaging*
    "$prefix/bin/python" -I -m pip install --quiet --disable-pip-version-check --no-compile \
        --root-user-action ignore --no-warn-script-location \
        --require-hashes --only-binary :all: --requirement "$requirements"

    cp -R "$prefix/conda-meta" "$scratch/conda-meta"
    trim_interpreter "$prefix"
    trim_packages "$prefix"
    "$prefix/bin/python" -I -B "$root/installer/licences.py" runtime "$scratch/conda-meta" \
        >"$prefix/THIRD-PARTY.txt"

    # The sandbox cannot write bytecode, and installers do not keep modification times.
    find "$prefix" -type d -name __pycache__ -prune -exec rm -rf {} +
    "$prefix/bin/python" -I -B -m compileall -q -f -j 0 --invalidation-mode unchecked-hash \
        -s "$prefix" -p $nominal_prefix "$prefix/lib/python$version"
    # Another home, so that the font cache names none of the builder's own fonts.
    env -i HOME="$scratch" PATH=/usr/bin:/bin:/usr/sbin \
        "$prefix/bin/python" -I -B "$root/sandbox/python/run.py" prepare
    find "$prefix/lib" -type f -exec chmod 644 {} +
    chmod -R go-w,a+rX "$prefix"

    rm -rf "$cache"
    mkdir -p "$root/build"
    mv "$prefix" "$cache"
    "$cache/bin/python" -I -B -c 'import bz2, ctypes, lzma, sqlite3, ssl, chardet, duckdb, jinja2, xlrd, openpyxl, \
        pandas, pyarrow.dataset, pyarrow.parquet, python_calamine, seaborn, sklearn.ensemble, \
        statsmodels.api, tabulate, xlsxwriter'
    # What the fetcher and the repair need must have survived the trimming.
    "$cache/bin/python" -I -B "$root/sandbox/python/run.py" pip-settings | grep -q '"indexes"'
    "$cache/bin/python" -I -B "$root/sandbox/python/run.py" health | grep -qF '"damaged": []'
    inputs_stamp >"$cache/stamp"
}

if [ $# -gt 1 ] || [[ ${1:-} == -* ]]; then
    echo "usage: installer/bundle_python.sh [DESTINATION]" >&2
    exit 2
fi
destination=${1:-}
if [ -e "$destination" ] && [ ! -f "$destination/stamp" ] && [ -n "$(ls -A "$destination")" ]; then
    echo "$destination holds something other than Assay's Python, so it is left alone." >&2
    exit 1
fi

if [ "$(cat "$cache/stamp" 2>/dev/null)" != "$(inputs_stamp)" ]; then
    require_micromamba
    # Not in the checkout, whose path may hold spaces, which conda's packages do not allow for.
    scratch=$(mktemp -d /tmp/assay-python.XXXXXX)
    trap 'rm -rf "$scratch"' EXIT
    build
fi

if [ -n "$destination" ] && [ ! "$destination" -ef "$cache" ]; then
    rm -rf "$destination"
    mkdir -p "$destination"
    cp "$cache/stamp" "$destination"
    cp -RP "$cache/." "$destination"
fi
