#!/usr/bin/env bash
# Cancel, Save and Open through the real desktop portal, and a portal that dies under its dialog.
. "$(dirname "$0")/window.sh"

portal_call() { dbus-send --session --print-reply --dest=org.freedesktop.DBus / "org.freedesktop.DBus.$1" "string:$2"; }

start_portal() {
    /usr/libexec/xdg-desktop-portal >/dev/null 2>&1 &
    PORTAL=$!
    HELPERS="$PORTAL $HELPERS"
    await "the portal" portal_call GetNameOwner org.freedesktop.portal.Desktop
}

start_display 1400x900
start_openbox
mkdir -m 700 run bin
export XDG_RUNTIME_DIR=$WORK/run XDG_CURRENT_DESKTOP=GNOME DBUS_SESSION_BUS_ADDRESS=unix:path=$WORK/bus GIO_USE_VFS=local
# A bus that starts nothing by itself, so that every process is this script's own.
cat >bus.conf <<END
<busconfig><type>session</type><listen>$DBUS_SESSION_BUS_ADDRESS</listen>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>
END
dbus-daemon --config-file=bus.conf --nofork >/dev/null 2>&1 &
HELPERS="$! $HELPERS"
await "the bus" portal_call GetNameOwner org.freedesktop.DBus
/usr/libexec/xdg-desktop-portal-gtk >/dev/null 2>&1 &
HELPERS="$! $HELPERS"
await "the portal's dialogs" portal_call GetNameOwner org.freedesktop.impl.portal.desktop.gtk
start_portal

# With no zenity on its path, a dialog can only be the portal's.
PATH=$WORK/bin "$PARLOUR" &
APP=$!
focus Parlour
press ctrl+3
paste_text D1-D3
press ctrl+s
cancel_dialog 'Save the game'
press ctrl+s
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
focus_dialog 'Save the game'
ORPHAN=$WINDOW
kill -9 "$PORTAL"
wait "$PORTAL" 2>/dev/null || true
xdotool windowunmap "$ORPHAN" 2>/dev/null || true
focus Parlour
sleep 1
paste_text "$WORK/rescued.json"
press Return
await "the save through Parlour's own chooser" shows "$WORK/rescued.json" '.moves == ["D1-D3"]'
start_portal
press ctrl+o
cancel_dialog 'Open a game'
echo "ok: when the portal dies Parlour's own chooser takes over, and the portal is used again once it is back"
