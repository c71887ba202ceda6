#!/usr/bin/env bash
# Plays the real program: a move by mouse, a save and a load through the real dialogs, a kill and
# a restart, and a save with no dialog on the system.
. "$(dirname "$0")/window.sh"

PEGS_TAB='744 19' ENGLISH_D2='167 570' ENGLISH_D4='167 626' WIEGLEB_CARD='420 135'

answer_dialog() {
    focus zenity
    press ctrl+l ctrl+a
    paste_text "$1"
    press Return
}

start_display
start_parlour
click $PEGS_TAB
click $ENGLISH_D2
click $ENGLISH_D4
await "the move to be played" shows "$AUTOSAVE" '.boards[3].moves == ["D2-D4"]'
echo "ok: a peg moves by mouse"

press ctrl+s
answer_dialog "$WORK/game"
await "the saved file" shows "$WORK/game.json" '.game == "peg" and .moves == ["D2-D4"] and .pegs == 31'
echo "ok: the game is saved through the system's dialog"

focus Parlour
click $WIEGLEB_CARD
press ctrl+o
answer_dialog "$WORK/game.json"
await "the file in board 2" shows "$AUTOSAVE" '.boards[1] == .boards[3] and .boards[0].taken == 0'
echo "ok: it is loaded into another board"

focus Parlour
press p
await "the computer to play" shows "$AUTOSAVE" '.boards[1].taken >= 4'
kill_parlour
TAKEN=$("$PARLOUR" show "$(newest)" --json | jq '.boards[1].taken')
# With no zenity on its path, the program falls back on its own chooser.
PATH=/nonexistent "$PARLOUR" &
APP=$!
focus Parlour
press ctrl+z ctrl+shift+s
sleep 2
paste_text "$WORK/resumed.json"
press Return
await "the resumed game" shows "$WORK/resumed.json" ".taken == $TAKEN - 1 and .moves[0] == \"D2-D4\""
echo "ok: after kill -9 the game and its history are back, and are saved with no system dialog"

press ctrl+q
wait "$APP"
APP=''
echo "ok: it quits cleanly"
