#!/usr/bin/env bash
# Starts the real program while it is running, and checks where its file dialogs start.
. "$(dirname "$0")/window.sh"

has_windows() { [ "$(is_showing Parlour | wc -l)" = "$1" ]; }
is_active() { [ "$(xdotool getactivewindow)" = "$1" ]; }
is_calm() { ! xprop -id "$1" WM_HINTS | grep -qi urgency; }

# start_another COUNT COMMAND...: starts a program that must open a window of its own, and then quits it.
start_another() {
    local count=$1 other
    shift
    "$@" &
    other=$!
    HELPERS="$other $HELPERS"
    await "window number $count" has_windows "$count"
    sleep 1
    kill "$other"
    wait "$other"
}

start_display
start_openbox
start_parlour
FIRST=$WINDOW
mkdir 'other folder'
"$PARLOUR" peg play english D2-D4 --save 'other folder/é 1.parlour' >/dev/null
xdotool windowminimize --sync "$FIRST"
(cd 'other folder' && timeout 60 "$PARLOUR" 'é 1.parlour')
await "the file in the first window" shows "$AUTOSAVE" '.boards[5].moves == ["D2-D4"]'
await "the first window to be raised" is_active "$FIRST"
await "the call for attention to end" is_calm "$FIRST"
has_windows 1
echo "ok: a file opens in the running window, which comes to the front and does not stay urgent"

start_another 2 "$PARLOUR" --new-window
start_another 2 env XDG_DATA_HOME="$WORK/other-data" "$PARLOUR"
echo "ok: --new-window and another data folder each get a second window"

"$PARLOUR" peg play triangle --save late.parlour >/dev/null
kill -STOP "$APP"
start_another 2 "$PARLOUR" late.parlour
kill -CONT "$APP"
timeout 60 "$PARLOUR"
quit_parlour
shows "$AUTOSAVE" '.boards | length == 6' >/dev/null
echo "ok: a frozen window is passed over, and does not open the file later"

rm -r data
mkdir -p bin Documents .config
echo 'XDG_DOCUMENTS_DIR="$HOME/Documents"' >.config/user-dirs.dirs
printf '#!/bin/sh\necho "$(pwd) $*" >>"%s"\nexit 1\n' "$WORK/asked" >bin/zenity
chmod +x bin/zenity
PATH=$WORK/bin:$PATH start_parlour
press ctrl+2 ctrl+s
await "the dialog for saving" grep "^$WORK/Documents .*--filename my-battle.parlour" asked
grep -qF 'Parlour saves | *.parlour *.json' asked
echo "ok: a new save is offered in Documents, as a .parlour file"

kill_parlour
start_parlour
timeout 60 "$PARLOUR"
has_windows 1
echo "ok: after a crash, the next window takes over"
