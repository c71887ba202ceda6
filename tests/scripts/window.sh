# Drives the real program on a display of its own. The other scripts source this.
# PARLOUR names the program; by default it is built here.
set -euo pipefail

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
if [ -z "${PARLOUR:-}" ]; then
    (cd "$ROOT" && cargo build --release --locked)
    PARLOUR=${CARGO_TARGET_DIR:-$ROOT/target}/release/parlour
fi
PARLOUR=$(realpath "$PARLOUR")
WORK=$(mktemp -d)
AUTOSAVE=$WORK/data/parlour/autosave.json
SERVER='' HELPERS='' APP=''
# With no session bus there is no portal, so the dialogs are zenity's.
export HOME=$WORK XDG_DATA_HOME=$WORK/data DBUS_SESSION_BUS_ADDRESS=unix:path=$WORK/no-bus
export WINIT_X11_SCALE_FACTOR=1 NO_AT_BRIDGE=1 GTK_A11Y=none
unset DISPLAY WAYLAND_DISPLAY AT_SPI_BUS_ADDRESS XDG_CONFIG_HOME XDG_CACHE_HOME
cd "$WORK"

finish() {
    for process in $APP $HELPERS $SERVER; do
        kill "$process" 2>/dev/null && wait "$process" 2>/dev/null || true
    done
    rm -rf "$WORK"
}
trap finish EXIT

# await WHAT COMMAND...: waits for the command to succeed, however slow the machine is.
await() {
    local what=$1 deadline=$((SECONDS + 60))
    shift
    until "$@" >/dev/null 2>&1; do
        if [ "$SECONDS" -ge "$deadline" ]; then
            echo "FAILED: gave up waiting for $what" >&2
            exit 1
        fi
        sleep 0.05
    done
}

# start_display [WIDTH HEIGHT]
start_display() {
    SCREEN_WIDTH=${1:-1400} SCREEN_HEIGHT=${2:-900}
    rm -f "$WORK/display"
    Xvfb -displayfd 3 -screen 0 "${SCREEN_WIDTH}x${SCREEN_HEIGHT}x24" -fbdir "$WORK" -nolisten tcp -noreset 3>"$WORK/display" 2>/dev/null &
    SERVER=$!
    await "the display" test -s "$WORK/display"
    DISPLAY=:$(cat "$WORK/display")
    export DISPLAY
}

# A window manager, which stacks a dialog over its parent.
start_openbox() {
    rm -f "$WORK/openbox"
    openbox --startup "touch $WORK/openbox" >/dev/null 2>&1 &
    HELPERS="$! $HELPERS"
    await "the window manager" test -e "$WORK/openbox"
}

is_on_bus() { dbus-send --session --print-reply --dest=org.freedesktop.DBus / org.freedesktop.DBus.GetNameOwner "string:$1"; }

# A session bus that starts nothing by itself, so that every process is the script's own.
start_bus() {
    mkdir -m 700 run
    export XDG_RUNTIME_DIR=$WORK/run DBUS_SESSION_BUS_ADDRESS=unix:path=$WORK/bus GIO_USE_VFS=local
    cat >bus.conf <<END
<busconfig><type>session</type><listen>$DBUS_SESSION_BUS_ADDRESS</listen>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>
END
    dbus-daemon --config-file=bus.conf --nofork >/dev/null 2>&1 &
    HELPERS="$! $HELPERS"
    await "the bus" is_on_bus org.freedesktop.DBus
}

# is_showing TITLE: prints the windows with that title, and fails if there are none.
is_showing() {
    local answer
    until answer=$(xdotool search --onlyvisible --name "^$1\$" 2>&1); do
        # Any window that closes during the search ends it with this error, which says nothing about the one sought.
        [[ $answer == *BadWindow* ]] || return 1
    done
    echo "$answer"
}

is_gone() { ! is_showing "$1"; }

# focus TITLE: waits for that window, and gives it the keys.
focus() {
    await "the window $1" is_showing "$1"
    WINDOW=$(is_showing "$1" | tail -n 1)
    xdotool windowfocus --sync "$WINDOW"
    sleep 0.5
}

# A script that runs under nohup would otherwise make the program ignore SIGHUP too.
start_parlour() {
    env --default-signal=HUP "$PARLOUR" "$@" &
    APP=$!
    focus Parlour
}

quit_parlour() {
    kill "$APP"
    wait "$APP"
    APP=''
}

kill_parlour() {
    kill -9 "$APP"
    wait "$APP" 2>/dev/null || true
    APP=''
}

click() {
    xdotool mousemove --window "$WINDOW" "$1" "$2" sleep 0.15 click 1 sleep 0.3
}

press() {
    for keys in "$@"; do
        xdotool key "$keys" sleep 0.3
    done
}

# The scripts find controls by their English names.
export LANGUAGE=en

# A first Save asks whether the board or the table is meant, and Enter takes the one board that has been played.
save_board() {
    press ctrl+s Return
}

# Typing drops characters under load, and pasting does not.
paste_text() {
    printf '%s' "$1" | xclip -selection clipboard >/dev/null 2>&1
    sleep 0.2
    press ctrl+v
}

# shows FILE FILTER: whether jq's filter holds for what `parlour show` says of the file.
shows() {
    "$PARLOUR" show "$1" --json | jq -e "$2"
}

PEGS_TAB='796 19' ENGLISH_D2='167 562' ENGLISH_D4='167 626' WIEGLEB_CARD='480 135' OWN_CHOOSER='100 52'

# save_with_own_chooser PATH: takes the offer that follows a dialog which gave no file, or which is still awaited.
save_with_own_chooser() {
    focus Parlour
    sleep 2
    click $OWN_CHOOSER
    sleep 1
    paste_text "$1"
    press Return
}

# answer_dialog TITLE PATH
answer_dialog() {
    focus "$1"
    press ctrl+l ctrl+a
    paste_text "$2"
    press Return
    await "the dialog to close" is_gone "$1"
    focus Parlour
}

cancel_dialog() {
    focus "$1"
    press Escape
    await "the dialog to close" is_gone "$1"
    focus Parlour
}
