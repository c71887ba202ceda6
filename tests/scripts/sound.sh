#!/usr/bin/env bash
# Records the real program from a sound server with no hardware: a jump is heard, and rest is silent.
. "$(dirname "$0")/window.sh"

# The loudest sample of the recording, in percent of full scale.
peak() { od -An -v -td2 -w2 heard.raw | awk '{ if ($1 > most) most = $1; if (-$1 > most) most = -$1 } END { print int((most * 100 + 32766) / 32767) }'; }
is_heard() { [ "$(peak)" -ge 2 ]; }
is_device_closed() { [ -z "$(pactl list short sink-inputs)" ]; }
has_moves() { shows "$AUTOSAVE" ".boards[3].moves[:.boards[3].taken] | length == $1"; }

start_sound_server() {
    pulseaudio -n --exit-idle-time=-1 -L module-native-protocol-unix -L 'module-null-sink sink_name=room' >/dev/null 2>&1 &
    SOUND_SERVER=$!
    HELPERS="$! $HELPERS"
    await "the sound server" pactl info
    parec -d room.monitor --format=s16le --channels=1 --rate=16000 --latency-msec=30 >>heard.raw 2>/dev/null &
    HELPERS="$! $HELPERS"
    await "the recording" test -s heard.raw
}

# expect_silence WHAT: nothing may have been heard since the recording was last emptied.
expect_silence() {
    sleep 1.5
    if [ ! -s heard.raw ] || [ "$(peak)" != 0 ] || ! is_device_closed; then
        echo "FAILED: $1 was not silent" >&2
        exit 1
    fi
}

jump() {
    click $ENGLISH_D2
    click $ENGLISH_D4
    await "the jump" has_moves 1
}

undo() {
    press ctrl+z
    await "the jump to be undone" has_moves 0
}

mkdir -m 700 run
export XDG_RUNTIME_DIR=$WORK/run
unset PULSE_SERVER
start_display
start_sound_server
start_parlour 2>printed
click $PEGS_TAB
"$PARLOUR" peg play english D2-D4 >/dev/null
expect_silence "the start, or a terminal command,"
echo "ok: the start and the terminal open no device"

jump
await "the jump to be heard" is_heard
sleep 5
if is_device_closed; then
    echo "FAILED: the device closed while the window had the focus" >&2
    exit 1
fi
xdotool windowfocus "$(xwininfo -root | awk '/Window id/ { print $4 }')"
await "the device to close" is_device_closed
focus Parlour
: >heard.raw
expect_silence "rest"
echo "ok: a jump is heard, and the device stays open until the window loses the focus"

press m
undo
jump
expect_silence "a muted jump"
press m
echo "ok: the key mutes"

undo
await "the undoing to be heard" is_heard
kill -9 "$SOUND_SERVER"
wait "$SOUND_SERVER" 2>/dev/null || true
jump
undo
quit_parlour
start_parlour 2>>printed
jump
if ls -l "/proc/$APP/fd" | grep -q memfd:pulseaudio; then
    echo "FAILED: a try at a missing sound server has left a descriptor open" >&2
    exit 1
fi
quit_parlour
if [ -s printed ]; then
    echo "FAILED: without its sound server, the program printed: $(cat printed)" >&2
    exit 1
fi
echo "ok: when the server dies, and with none, the game plays on and prints nothing"
