# shellcheck shell=bash
# Sourced by the other scripts, in the repository's root.

# Only what is imported gets compiled, and must be kept: many tests start a pytest of their own.
unset PYTHONDONTWRITEBYTECODE

find_python() {
    local name
    for name in ${PYTHON:+"$PYTHON"} python3 python3.14 python3.13 python3.12 python3.11 python; do
        "$name" -c 'import sys; assert sys.version_info >= (3, 11); print(sys.executable)' 2>/dev/null && return
    done
    echo "Python 3.11 or newer was not found; install it, or set PYTHON to its path." >&2
    return 1
}

# Activates .venv with the package and an optional extra in it. Installs only when pyproject.toml has changed.
set_up() {
    local extra=${1:-} python
    local installed=".venv/installed${extra:+-$extra}.toml"
    if ! { [ -x .venv/bin/pip ] && .venv/bin/pip --version >/dev/null 2>&1; }; then
        python=$(find_python)
        "$python" -m venv --clear .venv
    fi
    export PATH="$PWD/.venv/bin:$PATH"
    if ! cmp -s pyproject.toml "$installed"; then
        echo "Installing into .venv ..." >&2
        pip install --quiet --disable-pip-version-check --no-compile --editable ".${extra:+[$extra]}"
        cp pyproject.toml "$installed"
    fi
}
