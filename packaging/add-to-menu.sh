#!/bin/sh
# Adds Smart Snake to this user's application menu. The program stays in this folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/icons/hicolor/256x256/apps"
cp "$here/smart-snake.png" "$data/icons/hicolor/256x256/apps/"
# A desktop entry has its own escapes for these characters.
quoted=$(printf %s "$here" | sed 's/\\/\\\\\\\\/g; s/["`$]/\\\\&/g; s/%/%%/g')
{
    grep -v '^Exec=' "$here/smart-snake.desktop"
    printf 'Exec="%s/smart-snake"\n' "$quoted"
} >"$data/applications/smart-snake.desktop"
echo "Smart Snake is in your application menu."
