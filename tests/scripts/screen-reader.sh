#!/usr/bin/env bash
# Plays each game through real AT-SPI, as a screen reader would, and checks what is announced.
. "$(dirname "$0")/window.sh"

start_display
start_bus
unset NO_AT_BRIDGE
GSETTINGS_BACKEND=memory /usr/libexec/at-spi-bus-launcher --launch-immediately >/dev/null 2>&1 &
HELPERS="$! $HELPERS"
await "the accessibility bus" is_on_bus org.a11y.Bus
dbus-send --session --print-reply --dest=org.a11y.Bus /org/a11y/bus org.freedesktop.DBus.Properties.Set \
    string:org.a11y.Status string:IsEnabled variant:boolean:true >/dev/null
"$PARLOUR" battle command --seed 1 --save battle.json </dev/null >/dev/null 2>&1
start_parlour battle.json
# Debian's own Python is the one that has pyatspi.
/usr/bin/python3 "$ROOT/tests/scripts/screen_reader.py"
