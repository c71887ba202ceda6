#!/usr/bin/env bash
# Tries the .deb and the .tar.xz of `.ci/package` in a minimal Debian root, as a player would. It needs root and
# mmdebstrap. The root shares only the display with this system, so a missing dependency shows.
PACKAGES=$(realpath "$(dirname "$0")/../../target/package")
PARLOUR=${PARLOUR:-/bin/false}
. "$(dirname "$0")/window.sh"

DEBIAN=$WORK/debian
PLAYER=$DEBIAN/home/player
DATA=$PLAYER/.local/share/parlour

# in_root COMMAND...: the mounts end with the command. /proc is read-only, so no package can change the kernel's settings.
in_root() {
    unshare --mount sh -c 'mount --bind /tmp/.X11-unix "$0/tmp/.X11-unix" && mount -t proc -o ro proc "$0/proc" &&
        exec chroot "$0" "$@"' "$DEBIAN" env -i PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive "$@"
}
as_player() {
    in_root setpriv --reuid=player --regid=player --clear-groups \
        env --chdir=/home/player HOME=/home/player LANG=C.UTF-8 DISPLAY="$DISPLAY" WINIT_X11_SCALE_FACTOR=1 "$@"
}
install_package() { in_root apt-get install -y -qq --no-install-recommends "$@" >/dev/null; }
holds() { as_player parlour show "$1" --json | jq -e "$2"; }
fingerprint() { find "$PLAYER" -type f -print0 | sort -z | xargs -0 sha256sum; }
quit_window() {
    press ctrl+q
    await "the window to close" is_gone Parlour
    sleep 1
}

mmdebstrap --quiet --variant=apt --skip=cleanup/apt/lists "$(. /etc/os-release && echo "$VERSION_CODENAME")" "$DEBIAN"
mkdir -p "$DEBIAN/tmp/.X11-unix"
in_root useradd --create-home player
cp "$PACKAGES"/parlour_*.deb "$DEBIAN/tmp/parlour.deb"
start_display
start_openbox

install_package /tmp/parlour.deb
as_player parlour --version
as_player parlour &
focus Parlour
quit_window
echo "ok: with only its own dependencies, the window opens"

# These stand for the desktop: its launcher, its list of file types, and its file dialog.
install_package libglib2.0-bin shared-mime-info desktop-file-utils zenity
as_player gio launch /usr/share/applications/parlour.desktop
focus Parlour
click $PEGS_TAB
click $ENGLISH_D2
click $ENGLISH_D4
save_board
focus zenity
press ctrl+a
paste_text 'my game'
press Return
await "the saved file" holds 'my game.parlour' '.moves == ["D2-D4"]'
focus Parlour
quit_window
echo "ok: it starts from the desktop entry, plays and saves"

rm -r "$DATA"
as_player gio open 'my game.parlour'
focus Parlour
await "the reopened game" holds .local/share/parlour/autosave.json '.boards[5].moves == ["D2-D4"]'
as_player parlour peg play triangle --save second.parlour >/dev/null
as_player gio open second.parlour
await "the second game in the same window" holds .local/share/parlour/autosave.json '.boards | length == 7'
quit_window
echo "ok: a save opens by its file type, and a second one joins that window"

BEFORE=$(fingerprint)
install_package --reinstall /tmp/parlour.deb
in_root apt-get purge -y -qq parlour >/dev/null
[ "$(fingerprint)" = "$BEFORE" ]
[ -z "$(find "$DEBIAN/usr" -name '*parlour*')" ]
echo "ok: reinstalling and removing leave the player's files as they were, and nothing else behind"

mkdir "$DEBIAN/opt/any folder"
tar -xf "$PACKAGES"/parlour-*.tar.xz -C "$DEBIAN/opt/any folder" --strip-components=1
as_player '/opt/any folder/bin/parlour' &
focus Parlour
quit_window
echo "ok: the .tar.xz runs from any folder"
