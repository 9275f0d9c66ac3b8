#!/usr/bin/env bash
# Measures the release build's window under Xvfb, which renders in software.
# Needs Xvfb, xdotool and Python 3. The argument is the length of the memory run in minutes (default 10).
set -euo pipefail
cd "$(dirname "$0")/.."
program=${PROGRAM:-target/release/smart-snake}
[ -n "${PROGRAM:-}" ] || cargo build --release
. scripts/desktop.sh
export SMART_SNAKE_TIMING=1

ticks() { awk '{ print $14 + $15 }' "/proc/$game/stat"; }
cpu() {
    local before
    sleep 2
    before=$(ticks)
    sleep 5
    echo "$1: $((($(ticks) - before) * 20 / $(getconf CLK_TCK)))% of one core"
}

# A snake in a zigzag of 2x2 turns over all but the last two rows, which is the most to draw.
full_board() {
    awk 'BEGIN {
        for (y = 0; y < 100; y++) {
            row = ""
            for (x = 0; x < 100; x++) {
                band = int(y / 2); along = band % 2 ? 99 - x : x
                on = band % 2 ? "<" : ">"
                if (y >= 98) cell = (y == 98 && x == 99) ? "H" : "."
                else if (along >= 98) cell = along == 99 ? "v" : (y % 2 ? on : "v")
                else if (along % 2 == 0) cell = y % 2 ? on : "v"
                else cell = y % 2 ? "^" : on
                if (along == 99 && y % 2 == 0 && y < 98) cell = "."
                row = row cell
            }
            print row
        }
    }'
}

echo "size: $(wc -c <"$program") bytes"
start classic
cpu waiting
echo "key to picture, idle: $(scripts/key-to-picture.py)"
press 0 Right p
cpu paused
press 0 Escape
cpu menu
stop

start 30x30 --autopilot
echo "key to picture, in play: $(scripts/key-to-picture.py space)"
stop

echo "a full 100x100 board:"
full_board >"$scratch/full.txt"
start "$scratch/full.txt" --autopilot --speed 30
sleep 8
stop

echo "256x256 with 300 blocks, at top speed from the start:"
start 256x256 --blocks 300 --autopilot --speed 10000
sleep 15
stop

start 60x60 --autopilot --speed 500
for minute in $(seq 1 "${1:-10}"); do
    sleep 60
    echo "after minute $minute: $(awk '/VmRSS/ { print $2, $3 }' "/proc/$game/status")"
done
stop
