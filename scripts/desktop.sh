# Sourced by the other scripts: a private display, and ways to drive $program on it.

scratch=$(mktemp -d)
Xvfb -displayfd 3 -noreset -screen 0 960x720x24 3>"$scratch/display" 2>/dev/null &
server=$!
trap 'kill $server; rm -rf "$scratch"' EXIT
until [ -s "$scratch/display" ]; do sleep 0.1; done
DISPLAY=:$(cat "$scratch/display")
export DISPLAY

start() {
    SMART_SNAKE_HOME=$(mktemp -d -p "$scratch") "$program" "$@" &
    game=$!
    window=$(xdotool search --sync --onlyvisible --name 'Smart Snake')
    xdotool windowfocus --sync "$window" sleep 1
}
stop() { kill "$game"; wait "$game"; }
press() { local gap=$1; shift; for key; do xdotool key "$key" sleep "$gap"; done; }
