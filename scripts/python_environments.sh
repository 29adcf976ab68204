# shellcheck shell=bash
# Builds build/runtime, which the sandbox sees, and build/tools, which it never does.

# The system's interpreter, not a version manager's: the sandbox mounts no home folder.
system_python() {
    local candidate
    for candidate in /opt/homebrew/bin/python3.13 /usr/local/opt/python@3.13/bin/python3.13 \
        /usr/bin/python3 /usr/bin/python3.13 /usr/bin/python3.12 /usr/bin/python3.11; do
        if [ -x "$candidate" ] && "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
            echo "$candidate"
            return
        fi
    done
    echo "Assay needs the system's Python in version 3.11 or later, and found none." >&2
    return 1
}

# What an environment was made from. A change in any of it means starting again.
environment_stamp() {
    { pwd && "$(system_python)" -V && cat "$1"; } | cksum
}

is_current() {
    [ -x "$1/bin/python" ] && [ "$(cat "$1/stamp" 2>/dev/null)" = "$(environment_stamp "$2")" ]
}

create_environment() {
    local python
    python=$(system_python)
    echo "Preparing $1 from $2"
    "$python" -m venv --clear "$1"
    "$1/bin/python" -I -m pip install --quiet --disable-pip-version-check \
        --require-hashes --only-binary :all: --requirement "$2"
}

site_packages() {
    "$1/bin/python" -I -c 'import sysconfig; print(sysconfig.get_path("purelib"))'
}

ensure_runtime() {
    local requirements=sandbox/python/requirements.txt
    if ! is_current build/runtime $requirements; then
        create_environment build/runtime $requirements
        build/runtime/bin/python -I sandbox/python/run.py prepare
        environment_stamp $requirements >build/runtime/stamp
    fi
    # The sandbox cannot write bytecode, and would compile these at every start.
    build/runtime/bin/python -I -m compileall -q sandbox/python
}

ensure_tools() {
    local requirements=tests/requirements.txt
    if ! is_current build/tools $requirements; then
        create_environment build/tools $requirements
        site_packages build/runtime >"$(site_packages build/tools)/runtime.pth"
        environment_stamp $requirements >build/tools/stamp
    fi
}

# lock_requirements FOLDER [UV OPTION...]
lock_requirements() {
    local folder=$1
    shift
    build/tools/bin/python -m uv pip compile --quiet --universal --python-version 3.11 \
        --generate-hashes --no-header --no-annotate "$@" \
        "$folder/requirements.in" --output-file "$folder/requirements.txt"
}
