#!/usr/bin/env bash
# A smoke test under a real Wayland compositor: keys, a paste, the picture, and the advice for a missing library.
. "$(dirname "$0")/window.sh"

mkdir -m 700 run
printf 'xwayland disable\noutput HEADLESS-1 resolution 1280x800\n' >sway.conf
as_user=()
if [ "$(id -u)" = 0 ]; then
    # sway refuses to run as root.
    chmod 755 "$WORK"
    chown nobody run
    as_user=(setpriv --reuid=nobody --regid=nogroup --clear-groups)
fi
export XDG_RUNTIME_DIR=$WORK/run
WLR_BACKENDS=headless WLR_RENDERER=pixman WLR_LIBINPUT_NO_DEVICES=1 "${as_user[@]}" sway -c sway.conf >/dev/null 2>&1 &
SERVER=$!
await "the compositor" test -S run/wayland-1
export WAYLAND_DISPLAY=wayland-1
# This keeps a keyboard on the seat.
wtype -s 600000 &
HELPERS="$! $HELPERS"

has_focus() { swaymsg -s run/sway-ipc.*.sock -t get_tree | jq -e '.. | select(.app_id? == "parlour") | .focused'; }
# Each key comes from a new keyboard, whose first press may be lost, so it is pressed until it shows.
press_until() {
    local key=$1
    shift
    wtype -s 300 -M ctrl "$key" -m ctrl -s 900 && "$@"
}
is_painted() { [ "$(grim -t ppm - | od -An -tx1 -w3 -j16 -v | awk '!seen[$0]++' | wc -l)" -gt 1000 ]; }

"$PARLOUR" &
APP=$!
await "the window" has_focus
await "the peg tab" press_until 3 jq -e '.settings.tab == "pegs"' "$AUTOSAVE"
wl-copy --foreground D1-D3 &
HELPERS="$! $HELPERS"
await "the pasted move" press_until v shows "$AUTOSAVE" '.boards[0].moves == ["D1-D3"]'
await "a picture in many colours" is_painted
quit_parlour
echo "ok: under Wayland the window is painted, takes keys and a paste, and quits"

# A library that cannot be loaded stands in for one that is missing. Without zenity there is no message box to wait for.
for case in 'libEGL.so.1 libegl1' 'libwayland-egl.so.1 libwayland-egl1' 'libwayland-client.so.0 libwayland-client0' \
    'libxkbcommon.so.0 libxkbcommon0'; do
    read -r library package <<<"$case"
    mkdir "$package"
    touch "$package/$library" "$package/${library%.*}"
    PATH=/nonexistent LD_LIBRARY_PATH=$WORK/$package "$PARLOUR" 2>message && exit 1
    grep -q "install .*$package" message || { cat message && exit 1; }
done
echo "ok: each missing library is named with its package"
