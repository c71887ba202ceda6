#!/usr/bin/env bash
# The window comes back as it was left, and never off the screen. A start that fails says why, in a message box too.
. "$(dirname "$0")/window.sh"

geometry() { xwininfo -id "$WINDOW" | awk '/Absolute|Width|Height/ { printf "%s ", $NF }'; }
has_geometry() { [ "$(geometry)" = "$1" ]; }
has_width() { geometry | awk -v width="$1" '{ exit $3 != width }'; }
is_on_screen() {
    geometry | awk -v right="$SCREEN_WIDTH" -v bottom="$SCREEN_HEIGHT" \
        '{ exit !($1 >= 0 && $2 >= 0 && $1 + $3 <= right && $2 + $4 <= bottom) }'
}
toggle_maximised() { xdotool mousemove --window "$WINDOW" -- 300 -8 click --repeat 2 --delay 60 1; }

start_display 1920 1080
start_openbox
start_parlour
xdotool windowsize --sync "$WINDOW" 1000 700 windowmove --sync "$WINDOW" 850 300 sleep 1
LEFT_AT=$(geometry)
press ctrl+3 e
await "the enlarged board" jq -e .settings.enlarged "$AUTOSAVE"
quit_parlour
start_parlour
await "the old place, $LEFT_AT" has_geometry "$LEFT_AT"
echo "ok: the window comes back in its size and place"

sleep 1
toggle_maximised
await "the maximised window" has_width 1920
sleep 1
quit_parlour
start_parlour
await "the window to come back maximised" has_width 1920
sleep 1
toggle_maximised
await "the old place, $LEFT_AT" has_geometry "$LEFT_AT"
sleep 1
quit_parlour
echo "ok: it comes back maximised, and keeps the size from before"

WINDOW_FILE=$WORK/data/parlour/window.json
cp "$WINDOW_FILE" left.json
echo '{"size": [1000, 600], "position": [400, 120], "maximised": false}' >"$WINDOW_FILE"
start_parlour
await "the size in a file of the first release" has_width 1000
sleep 1
CORNER=$(geometry | cut -d ' ' -f 1,2)
quit_parlour
jq -e '.position_in_pixels == [400, 120]' "$WINDOW_FILE" >/dev/null
WINIT_X11_SCALE_FACTOR=1.25 start_parlour
await "the old corner, $CORNER" has_geometry "$CORNER 1250 750 "
quit_parlour
echo "ok: it comes back at the same pixel when it starts at another scale"

cp left.json "$WINDOW_FILE"
WINIT_X11_SCALE_FACTOR=2 start_parlour
await "the window to fit the screen" is_on_screen
quit_parlour
echo "ok: it fits a screen of 960 by 540 points, on which its old place would be out of reach"

# A library that cannot be loaded stands in for one that is missing.
mkdir broken
touch broken/libxkbcommon-x11.so.0 broken/libxkbcommon-x11.so
LD_LIBRARY_PATH=$WORK/broken "$PARLOUR" 2>message &
APP=$!
focus Parlour
grep -q 'install .* libxkbcommon-x11-0 .*libxkbcommon-x11.so could not be loaded' message
press Return
wait "$APP" && exit 1
APP=''
echo "ok: a missing library is named, on standard error and in a message box"
