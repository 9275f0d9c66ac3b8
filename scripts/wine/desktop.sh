# Sourced by wine.sh: a private display and Windows, and ways to drive $exe on them.

scratch=$(mktemp -d)
# The data folder is relative, so that each check has its own.
export WINEPREFIX=$scratch/windows SMART_SNAKE_HOME=home WINEDEBUG=-all LC_ALL=C.UTF-8
# No offers to download .NET or a browser, no entries in the user's menu, no waiting debugger.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
unset WAYLAND_DISPLAY
[ -z "${SHOTS:-}" ] || { mkdir -p "$SHOTS" && SHOTS=$(realpath "$SHOTS"); }

fail() {
    echo "FAILED under Wine: ${check:-setting up}: $*" >&2
    shoot failed
    exit 1
}
shoot() { [ -z "${SHOTS:-}" ] || { sleep 1 && import -window root "$SHOTS/$1.png"; }; }

# expect WHAT VALUE COMMAND...: waits for the command to print the value.
expect() {
    local what=$1 wanted=$2 found deadline=$((SECONDS + 60))
    shift 2
    until found=$("$@" 2>&1 || true) && [ "$found" = "$wanted" ]; do
        [ $SECONDS -lt $deadline ] || fail "$what: expected '$wanted', found '$found'"
        sleep 0.1
    done
}

# exits STATUS COMMAND...: runs the command, with its output in `out` and `err`.
exits() {
    local wanted=$1 status=0
    shift
    timeout 120 "$@" >out 2>err || status=$?
    [ $status = "$wanted" ] || fail "\`$*\` exited with $status and not $wanted: $(cat err)"
}

# Wine may replace a window with another, so none is remembered by its number.
count_windows() { xdotool search --onlyvisible --name '^Smart Snake$' | wc -l; }
is_running() { kill -0 "$game" 2>/dev/null && echo yes || echo no; }
size() { xdotool getactivewindow getwindowgeometry | awk '/Geometry/ { print $2 }'; }
place() { xdotool getactivewindow getwindowgeometry | awk '/Position/ { print $2 }'; }
press() { xdotool key --delay 60 "$@"; }
point() { xdotool getactivewindow mousemove --window %1 "$1" "$2" && xdotool sleep 0.5 "${@:3}" sleep 0.5; }
# The first key makes the server switch to xdotool's keyboard, whose layout is then set.
keyboard() { press Shift_L && setxkbmap "$1" && sleep 1; }
set_dpi() { exits 0 wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d "$1" /f; }

# Starts the game, recording to game.json.
start() {
    rm -f game.json
    wine "$exe" "$@" --record game.json >out 2>err &
    game=$!
    expect "windows open" 1 count_windows
    activate
}
activate() { expect "the active window" 'Smart Snake' raise && sleep 1; }
raise() {
    xdotool search --name '^Smart Snake$' windowactivate %@ sleep 0.2 2>/dev/null
    xdotool getactivewindow getwindowname
}
minimise_and_restore() {
    xdotool sleep 0.5 getactivewindow windowminimize
    expect "windows open" 0 count_windows
    sleep 1
    activate
}
quit() {
    press ctrl+q
    expect "still running after Ctrl+Q" no is_running
    wait "$game" || fail "the game exited with $?: $(cat err)"
}

screen=2200x1600
Xvfb -displayfd 3 -noreset -screen 0 ${screen}x24 3>"$scratch/display" 2>/dev/null &
server=$!
trap 'wineserver -k || true; wineserver -w; kill $server; rm -rf "$scratch"' EXIT
expect "displays" 1 grep -c . "$scratch/display"
DISPLAY=:$(cat "$scratch/display")
export DISPLAY
# Minimising and fullscreen need a window manager. It ends with the display.
XDG_CONFIG_HOME=$scratch XDG_CACHE_HOME=$scratch openbox >/dev/null 2>&1 &

# Without a lasting server, Wine would start Windows anew for each command.
mkdir "$WINEPREFIX"
wineserver -p
wineboot --init >"$scratch/boot" 2>&1 || fail "$(cat "$scratch/boot")"
library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
[ -e "$library" ] || x86_64-w64-mingw32-gcc -shared scripts/wine/bcryptprimitives.c -o "$library"
