#!/usr/bin/env bash
# The real desktop portal: its theme; Cancel, Save and Open; a portal or a back end that dies under its
# dialog; and a system without libdbus.
. "$(dirname "$0")/window.sh"

start_portal() {
    /usr/libexec/xdg-desktop-portal >/dev/null 2>&1 &
    PORTAL=$!
    HELPERS="$PORTAL $HELPERS"
    await "the portal" is_on_bus org.freedesktop.portal.Desktop
}

# rescue NAME
rescue() {
    save_with_own_chooser "$WORK/$1"
    await "the save through Parlour's own chooser" shows "$WORK/$1" '.moves == ["D1-D3"]'
    # On a slow machine the file is written before the chooser has let go of the keys.
    await "the autosave to name the file" grep -q "$1" "$AUTOSAVE"
}

set_scheme() { printf "[org/gnome/desktop/interface]\ncolor-scheme='%s'\n" "$1" >"$SETTINGS"; }

# The green of the bar at the top of the window, from the display's own memory.
bar_green() {
    local left top
    eval "$(xwininfo -id "$WINDOW" | awk '/Absolute.*X/ { print "left=" $4 } /Absolute.*Y/ { print "top=" $4 }')"
    tail -c $((4 * (SCREEN_WIDTH * (SCREEN_HEIGHT - top - 2) - left - 2) - 1)) "$WORK/Xvfb_screen0" | od -An -N1 -tu1
}
is_light() { [ "$(bar_green)" -gt 200 ]; }
is_dark() { [ "$(bar_green)" -lt 60 ]; }

start_display
start_openbox
start_bus
export XDG_CURRENT_DESKTOP=GNOME GSETTINGS_BACKEND=keyfile
SETTINGS=$WORK/.config/glib-2.0/settings/keyfile
mkdir -p bin "$(dirname "$SETTINGS")"
set_scheme default
/usr/libexec/xdg-desktop-portal-gtk >/dev/null 2>&1 &
BACK_END=$!
HELPERS="$BACK_END $HELPERS"
await "the portal's dialogs" is_on_bus org.freedesktop.impl.portal.desktop.gtk
start_portal

# With no zenity on its path, a dialog can only be the portal's.
PATH=$WORK/bin "$PARLOUR" &
APP=$!
focus Parlour
await "the light theme" is_light
set_scheme prefer-dark
await "the dark theme" is_dark
echo "ok: the system's theme is followed, at the start and when it changes"

press ctrl+3
paste_text D1-D3
save_board
cancel_dialog 'Save the game'
save_board
answer_dialog 'Save the game' "$WORK/game.json"
await "the saved file" shows "$WORK/game.json" '.moves == ["D1-D3"]'
echo "ok: after a Cancel, the game is saved through the portal"

press Next ctrl+o
cancel_dialog 'Open a game'
press ctrl+o
answer_dialog 'Open a game' "$WORK/game.json"
await "the file in board 2" shows "$AUTOSAVE" '.boards[1] == .boards[0]'
echo "ok: after a Cancel, it is opened through the portal"

press ctrl+shift+s
focus 'Save the game'
ORPHAN=$WINDOW
kill -9 "$PORTAL"
wait "$PORTAL" 2>/dev/null || true
xdotool windowunmap "$ORPHAN" 2>/dev/null || true
rescue rescued.json
start_portal
press ctrl+o
cancel_dialog 'Open a game'
echo "ok: when the portal dies Parlour's own chooser saves, and the portal is used again once it is back"

# A library that cannot be loaded stands in for one that is missing.
quit_parlour
mkdir broken
touch broken/libdbus-1.so.3 broken/libdbus-1.so
LD_LIBRARY_PATH=$WORK/broken PATH=$WORK/bin "$PARLOUR" &
APP=$!
focus Parlour
press ctrl+shift+s
rescue no-libdbus.json
quit_parlour
echo "ok: without libdbus Parlour's own chooser saves"

PATH=$WORK/bin "$PARLOUR" &
APP=$!
focus Parlour
press ctrl+shift+s
focus 'Save the game'
kill -9 "$BACK_END"
wait "$BACK_END" 2>/dev/null || true
rescue back-end-died.json
press ctrl+shift+s
rescue no-back-end.json
echo "ok: it also saves when the portal's back end dies, and for as long as there is none"
