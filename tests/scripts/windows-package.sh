#!/usr/bin/env bash
# Tries the installer and the .zip of `.ci/package` under Wine, as a player would. It needs wine, wine64 and unzip.
PACKAGES=$(realpath "$(dirname "$0")/../../target/package")
PARLOUR=${PARLOUR:-/bin/false}
. "$(dirname "$0")/window.sh"

export WINEPREFIX=$WORK/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winealsa.drv='
PLAYER=$WINEPREFIX/drive_c/users/$(id -un)
INSTALLED=$PLAYER/AppData/Local/Programs/Parlour
DATA=$PLAYER/AppData/Local/Parlour
SHORTCUT="$PLAYER/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Parlour.lnk"
trap 'wineserver -k || true; finish' EXIT

holds() { wine "$INSTALLED/parlour.com" show "$(winepath -w "$1")" --json | jq -e "$2"; }
fingerprint() { find "$DATA" "$PLAYER/Documents/" -type f -print0 | sort -z | xargs -0 sha256sum; }
has_subsystem() { x86_64-w64-mingw32-objdump -p "$1" | grep "^Subsystem.*$2" >/dev/null; }
quit_window() {
    press ctrl+q
    await "the window to close" is_gone Parlour
    sleep 2
}

start_display
start_openbox
# Wine links the player's documents to this folder.
mkdir Documents
wineboot --init >/dev/null 2>&1

# Windows 10 has this library and Wine 8 does not. Rust's standard library needs one function of it.
x86_64-w64-mingw32-gcc -shared -x c - -ladvapi32 -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" <<'END'
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID buffer, ULONG length);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE buffer, SIZE_T length) { return SystemFunction036(buffer, length); }
END

wine "$PACKAGES"/parlour-*-setup.exe /S
has_subsystem "$INSTALLED/parlour.exe" 'Windows GUI'
has_subsystem "$INSTALLED/parlour.com" 'Windows CUI'
wine start /unix "$SHORTCUT"
focus Parlour
sleep 2
click $PEGS_TAB
click $ENGLISH_D2
click $ENGLISH_D4
save_board
focus 'Save the game'
press Home shift+End
xdotool type --delay 100 'my game'
press Return
await "the saved file" holds "$PLAYER/Documents/my game.parlour" '.moves == ["D2-D4"]'
focus Parlour
echo "ok: it starts from the Start menu, plays, and saves in Documents"

if wine "$PACKAGES"/parlour-*-setup.exe /S; then
    echo "FAILED: the installer replaced a running program" >&2
    exit 1
fi
quit_window
echo "ok: the installer waits for an open window to be closed"

# Windows looks for a file type among the user's own too, and Wine 8 only among the machine's.
for key in .parlour Parlour.Save; do
    wine reg copy "HKCU\\Software\\Classes\\$key" "HKLM\\Software\\Classes\\$key" /s /f >/dev/null
done
rm -r "$DATA"
wine start /unix "$PLAYER/Documents/my game.parlour"
focus Parlour
await "the reopened game" holds "$DATA/data/autosave.json" '.boards[5].moves == ["D2-D4"]'
wine "$INSTALLED/parlour.com" peg play triangle --save second.parlour >/dev/null
wine start /unix "$WORK/second.parlour"
await "the second game in the same window" holds "$DATA/data/autosave.json" '.boards | length == 7'
quit_window
echo "ok: a save opens by its file type, and a second one joins that window"

BEFORE=$(fingerprint)
wine "$PACKAGES"/parlour-*-setup.exe /S
wine "$INSTALLED/uninstall.exe" /S
await "the program's folder to go" test ! -e "$INSTALLED"
await "the file type to go" sh -c '! wine reg query "HKCU\\Software\\Classes\\Parlour.Save"'
[ ! -e "$SHORTCUT" ]
[ "$(fingerprint)" = "$BEFORE" ]
echo "ok: reinstalling and removing leave the player's files as they were"

unzip -qj "$PACKAGES"/parlour-*.zip -d 'any folder'
cd 'any folder'
for program in parlour parlour.exe; do
    printf '%s\r\n' '@echo off' "$program coop bdf" 'echo status %errorlevel%' "$program coop bb" 'echo status %errorlevel%' \
        "$program --wrong" 'echo status %errorlevel%' 'exit /b 0' >try.bat
    wine cmd /c try.bat 2>&1 | tr -d '\r' >printed
    grep -q 'Thief 1' printed
    [ "$(grep '^status' printed | xargs)" = 'status 0 status 1 status 2' ]
done
wine cmd /c parlour &
focus Parlour
quit_window
echo "ok: from the .zip, the commands print and return their status in cmd, and the window opens"
