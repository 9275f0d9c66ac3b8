#!/usr/bin/env bash
# Makes the pictures in docs/images by playing the release build under Xvfb.
# Needs Xvfb, xdotool, x11-apps (xwd), ImageMagick and gifsicle.
set -euo pipefail
cd "$(dirname "$0")/.."
program=${1:-target/release/smart-snake}
[ $# -gt 0 ] || cargo build --release
. scripts/desktop.sh

shoot() { import -window "$window" -strip "PNG24:docs/images/$1.png"; }
solve() {
    local moves
    moves=$("$program" check "$1" --json | grep -o '"solution":"[UDLR]*' | grep -o '[UDLR]*$')
    press 0.15 $(sed 's/U/Up /g; s/D/Down /g; s/L/Left /g; s/R/Right /g' <<<"$moves")
}

start garden --seed 12 --speed 0
(
    for frame in $(seq 1000 2000); do
        [ ! -e "$scratch/cut" ] || break
        xwd -silent -id "$window" -out "$scratch/$frame.xwd"
        sleep 0.065
    done
) &
camera=$!
sleep 1
press 0.16 Right Right Down Down Down Right Right Up Up Up Up Up Left Left Left Down
press 0.02 Tab f f f f f f f f f
sleep 2
press 0.5 f f f f f f f
sleep 6
touch "$scratch/cut"
wait "$camera"
stop
convert -delay 8 "$scratch"/*.xwd -resize 640x480 +dither -colors 128 "$scratch/raw.gif"
gifsicle -O3 --lossy=30 --colors 160 --loopcount=forever "$scratch/raw.gif" -o docs/images/handover.gif

start 8x8 --seed 3 --speed 0 --autopilot
for _ in $(seq 190); do press 0.02 Return; done
press 1 g
shoot lanes
stop

start cottage --seed 1 --speed 10000 --autopilot
sleep 10
shoot full
stop

start fish --seed 1
press 2.5 e
shoot editor
stop

start garden-daisy-chain --speed 0
for stop in garden-daisy-chain garden-caterpillar last-stop garden-picket-fence; do
    solve $stop
    press 2 Shift_L
    [ $stop != garden-daisy-chain ] || shoot cleared
    [ $stop = garden-picket-fence ] || press 1 Return
done
press 1.5 m
shoot journey
stop

"$program" bench castle-doorkeeper --games 1 --record "$scratch/run" >/dev/null
start "$("$program" replay "$scratch"/run/*.json --link)" --speed 0
press 0.3 Return
press 0.2 Right Right Right Right Down Left Left Down Down Down Left
sleep 1
shoot ghost
stop

start slipstream
press 0.3 Down Right h
sleep 1
shoot puzzle
stop

printf '%s\n' 'name: Mill Pond' '**************' '*XXXH P B  $ *' '*       *    *' '*  M    *III *' \
    '*       *  $ *' '* $  III*    *' '* O  III*  P *' '**************' >"$scratch/course.txt"
start "$scratch/course.txt" --speed 0
press 0.2 Down Down Down Down Right Right Up Up Up Up
shoot course
stop

start pond --seed 1 --speed 60 --planner greedy --autopilot
sleep 7
press 3 h
shoot coach
stop

start bumpers --seed 2 --versus human,hard,hard,hard --target 40 --speed 12
press 12 Tab
shoot versus
stop
