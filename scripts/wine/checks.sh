# Sourced by wine.sh: the checks. Each starts in an empty folder, and is judged by what it leaves.

checks=(icon_and_version shells_wait redirected_output errors same_replays_as_linux steer_and_win minimise
    edit_and_save restart_and_continue german_undo french_keys
    clipboard drag_out_of_the_window fullscreen no_opengl scaling)

start_in_room() {
    printf '%s\n' '********' '*      *' '* XH $ *' '*      *' '*      *' '********' >room.txt
    start room.txt --seed 1 --speed 0
}
has() { grep -qF -- "$2" "$1" || fail "$1 lacks '$2': $(head -c 500 "$1")"; }
is_empty() { [ ! -s "$1" ] || fail "$1 isn't empty: $(head -c 500 "$1")"; }
played() { expect "the recorded game" "$1" jq -r '.moves + " " + .outcome' game.json; }

icon_and_version() {
    x86_64-w64-mingw32-windres -i "$exe" -o resources.rc || fail "the program has no resources"
    has resources.rc RT_GROUP_ICON
    has resources.rc "\"ProductVersion\", \"$("$native" --version | cut -d' ' -f2)\""
}

# cmd and PowerShell wait for a console program only.
shells_wait() {
    x86_64-w64-mingw32-objdump -p "$exe" >headers.txt
    has headers.txt "(Windows CUI)"
    grep -aq consoleAllocationPolicy "$exe" || fail "a double-click would always open a console"
}

redirected_output() {
    cp "$exe" smart-snake.exe
    local bench=(bench 6x6 --games 3 --json)
    exits 0 wine smart-snake.exe "${bench[@]}"
    expect "games won, in a file" 3 jq .won out
    is_empty err
    wine smart-snake.exe "${bench[@]}" | cat >piped.json || fail "bench failed in a pipe"
    expect "games won, through a pipe" 3 jq .won piped.json
    exits 0 wine cmd /c "smart-snake.exe ${bench[*]} > cmd.json"
    expect "games won, in cmd's file" 3 jq .won cmd.json
    printf '@smart-snake.exe %s | find "won" > cmd-piped.json\r\n' "${bench[*]}" >pipe.bat
    exits 0 wine cmd /c pipe.bat
    expect "games won, through cmd's pipe" 3 jq .won cmd-piped.json
}

errors() {
    cp "$exe" smart-snake.exe
    exits 1 wine smart-snake.exe check fehlt-ü.txt
    has err "can't read fehlt-ü.txt"
    is_empty out
    exits 2 wine smart-snake.exe bench --games 0
    has err --games
    printf '@smart-snake.exe check missing.txt 2> cmd.txt\r\n@exit %%errorlevel%%\r\n' >check.bat
    exits 1 wine cmd /c check.bat
    has cmd.txt "can't read missing.txt"
}

same_replays_as_linux() {
    local bench=(bench 9x9 classic cottage --games 2 --seed 7 --blocks 2 --foods 2 --skips)
    exits 0 wine "$exe" "${bench[@]}" --record windows
    exits 0 "$native" "${bench[@]}" --record linux
    expect "replays" 6 jq -s length windows/*.json
    diff -rq linux windows || fail "a seed gives another game than on Linux"
}

steer_and_win() {
    start classic --speed 0 --seed 2
    press Down s Left Tab
    press --repeat 21 f
    expect "the recorded game" "DDL won" jq -r '.moves[:3] + " " + .outcome' game.json
    shoot won
    quit
    exits 0 "$native" replay game.json --verify
}

minimise() {
    start_in_room
    # Windows gives a minimised window no size, which the level list and the game must survive.
    press Down p m
    minimise_and_restore
    shoot restored
    press Escape
    minimise_and_restore
    press Left
    quit
    played "DL quit"
}

edit_and_save() {
    start_in_room
    press e 2 space ctrl+shift+s
    keyboard de
    press G r udiaeresis ssharp e Return
    expect "the saved blocks" '*   #  *' grep '#' home/levels/grüße.txt
    shoot editor
    keyboard us
    press Escape Up
    quit
    expect "the level played" Grüße jq -r .name game.json
}

restart_and_continue() {
    start_in_room
    press Right Right Down
    quit
    start --speed 0
    shoot offer
    press c Left
    quit
    played "RRDL quit"
}

# Z is where a US keyboard has Y, which redoes.
german_undo() {
    start_in_room
    keyboard de
    press e 2 space Right space ctrl+z ctrl+s
    expect "the saved blocks" '*   #  *' grep '#' room.txt
    keyboard us
    quit
}

# A and Z are where a US keyboard has Q and W, and M where it has a semicolon.
french_keys() {
    start_in_room
    keyboard fr
    press z p m Escape a Return
    expect "still running after A" no is_running
    keyboard us
    played "U quit"
}

clipboard() {
    start_in_room
    printf mine | xclip -selection clipboard
    # The page of snakes has nothing to copy.
    press Down ctrl+x Escape End Return Return ctrl+c Escape Escape Escape
    sleep 2
    expect "the clipboard" mine xclip -selection clipboard -o
    press ctrl+c
    expect "copied rows with a head" 1 sh -c 'xclip -selection clipboard -o | grep -c XH'
    quit
}

# The drag runs along one row. If its end goes unnoticed, the way back paints others.
drag_out_of_the_window() {
    start_in_room
    press e 2
    point 720 410 mousedown 1
    point 900 410
    point 1100 410 mouseup 1
    point 720 150
    point 450 260
    press ctrl+s
    expect "rows with blocks" 1 grep -c '#' room.txt
    quit
}

fullscreen() {
    start_in_room
    xdotool getactivewindow windowmove %1 300 200 windowsize %1 800 600
    expect "the window's size" 800x600 size
    local before
    before=$(place)
    press F11
    expect "the size in fullscreen" "$screen" size
    activate
    press F11
    expect "the size after fullscreen" 800x600 size
    expect "the place after fullscreen" "$before" place
    activate
    quit
    start_in_room
    expect "the size at the next start" 800x600 size
    quit
}

no_opengl() {
    # Windows without a graphics driver has only this version.
    local -x MESA_GL_VERSION_OVERRIDE=1.1
    exits 1 wine "$exe"
    has err "needs OpenGL"
    has home/log.txt "needs OpenGL"
    # As after a double-click there is now nowhere to print to, so a box must wait to be dismissed.
    wine start /wait /unix "$exe" &
    game=$!
    expect "message boxes" 1 count_windows
    shoot no-opengl
    activate
    press Return
    expect "still running after OK" no is_running
}

scaling() {
    set_dpi 192
    start_in_room
    expect "the window's size at 200%" 1920x1440 size
    shoot scaled
    quit
    set_dpi 96
}
