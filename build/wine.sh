#!/usr/bin/env bash
# Builds and tries the Windows downloads on Linux. Needs wine, nsis, micromamba, python3 with pip, and a display.
#
#   build/wine.sh build                makes the zip and the installer in dist/
#   build/wine.sh check                unpacks the zip in a fresh prefix that has no Python, and runs its `check`,
#                                      unseen and then in a window, which it saves as dist/window-wine.png
#   build/wine.sh run [ARG...]         starts that unpacked program
#   build/wine.sh install [OLDER.zip]  runs build/check_installer.py in another fresh prefix
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/thousand-wine
python=$cache/python
player=$cache/player
folder="$player/drive_c/Мои игры ゲーム"

export LC_ALL=C.UTF-8 WINEDEBUG=-all
# No dialogs about Mono, Gecko or a crash, no menu entries, and Microsoft's C runtime before Wine's.
export WINEDLLOVERRIDES="mscoree,mshtml,winedbg.exe,winemenubuilder.exe=;ucrtbase=n,b"

# Python under Wine fails to start if its output is a file.
windows() { wine "$@" </dev/null 2>&1 | cat; }

new_prefix() {
    rm -rf "$WINEPREFIX"
    mkdir -p "$WINEPREFIX"
    windows wineboot --init
    windows winecfg -v win10
    wineserver --wait
    # Windows 10 has this C runtime built in. Wine's stand-in lacks functions that numpy calls.
    cp --remove-destination "$python/ucrtbase.dll" "$WINEPREFIX/drive_c/windows/system32/"
}

requirements() {
    python3 - "$root/pyproject.toml" <<'PYTHON'
import pathlib, sys, tomllib
project = tomllib.loads(pathlib.Path(sys.argv[1]).read_text(encoding="utf-8"))["project"]
# pip reads markers for Linux, so it would miss the last two, which PyInstaller needs on Windows.
print(*project["dependencies"], *project["optional-dependencies"]["package"], "pefile", "pywin32-ctypes", sep="\n")
PYTHON
}

install_python() {
    rm -rf "$python"
    # Python 3.12 and later crash Wine 8.
    micromamba create --yes --quiet --platform win-64 --prefix "$python" --channel conda-forge python=3.11
    python3 -m pip install --quiet --upgrade --target "$python/Lib/site-packages" --platform win_amd64 \
        --python-version 3.11 --only-binary=:all: --no-compile --requirement <(requirements) \
        --constraint "$root/build/downloads/pinned.txt"
    requirements >"$python/requirements.txt"
}

build() {
    export WINEPREFIX=$cache/builder WINEPATH="Z:$python;Z:$python/Library/bin"
    [ "$(requirements)" = "$(cat "$python/requirements.txt" 2>/dev/null)" ] || install_python
    [ -d "$WINEPREFIX" ] || new_prefix
    windows "$python/python.exe" "Z:$root/build/spec.py"
    python3 "$root/build/installer.py"
}

check() {
    local archive
    archive=$(cd "$root/build" && python3 -c 'from downloads.archives import WINDOWS_ZIP; print(WINDOWS_ZIP)')
    [ -f "$archive" ] || { echo "There is no $archive: run \`$0 build\` first." >&2; exit 1; }
    WINEPREFIX=$player new_prefix
    python3 -m zipfile --extract "$archive" "$folder"
    run check
    run check --window "Z:$root/dist/window-wine.png"
    echo "${archive##*/} passed its check."
}

run() {
    [ -d "$folder" ] || { echo "Nothing is unpacked: run \`$0 check\` first." >&2; exit 1; }
    WINEPREFIX=$player windows "$folder/Thousand/Thousand.exe" "$@"
}

install() {
    export WINEPREFIX=$cache/installed
    new_prefix
    windows "$python/python.exe" "Z:$root/build/check_installer.py" ${1:+"Z:$(realpath "$1")"}
}

case ${1:-} in
    build | check | run | install) "$@" ;;
    *) echo "Usage: $0 build | check | run [ARG...] | install [OLDER.zip]" >&2; exit 2 ;;
esac
