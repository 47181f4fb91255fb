#!/bin/sh
# Puts Thousand in the applications menu. Run it again after moving this folder.
set -eu

folder=$(cd "$(dirname "$0")" && pwd)
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
mkdir -p "$menu"
{
    cat "$folder/thousand.desktop"
    printf 'Path=%s\nIcon=%s/thousand.png\n' "$folder" "$folder" | sed 's/\\/\\\\/g'
} >"$menu/thousand.desktop"
printf 'Added %s\n' "$menu/thousand.desktop"
