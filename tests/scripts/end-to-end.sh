#!/usr/bin/env bash
# Plays the real program: a move by mouse, Cancel, Save and Open through zenity, a kill and a
# restart, a save with no dialog on the system, and each way to quit.
. "$(dirname "$0")/window.sh"

start_display
start_parlour
click $PEGS_TAB
click $ENGLISH_D2
click $ENGLISH_D4
await "the move to be played" shows "$AUTOSAVE" '.boards[3].moves == ["D2-D4"]'
echo "ok: a peg moves by mouse"

save_board
cancel_dialog zenity
save_board
answer_dialog zenity "$WORK/game"
await "the saved file" shows "$WORK/game.parlour" '.game == "peg" and .moves == ["D2-D4"] and .pegs == 31'
echo "ok: after a Cancel, the game is saved through zenity"

click $WIEGLEB_CARD
press ctrl+o
answer_dialog zenity "$WORK/game.parlour"
await "the file in board 2" shows "$AUTOSAVE" '.boards[1] == .boards[3] and .boards[0].taken == 0'
echo "ok: it is loaded into another board"

press p
await "the computer to play" shows "$AUTOSAVE" '.boards[1].taken >= 4'
kill_parlour
TAKEN=$("$PARLOUR" show "$AUTOSAVE" --json | jq '.boards[1].taken')
# With no zenity on its path, the program offers its own chooser.
PATH=/nonexistent "$PARLOUR" &
APP=$!
focus Parlour
press ctrl+z ctrl+shift+s
save_with_own_chooser "$WORK/resumed.json"
await "the resumed game" shows "$WORK/resumed.json" ".taken == $TAKEN - 1 and .moves[0] == \"D2-D4\""
echo "ok: after kill -9 the game and its history are back, and are saved with no system dialog"

press ctrl+q
wait "$APP"
APP=''
echo "ok: it quits cleanly"

# A zenity that answers Cancel at once must be asked again the next time.
mkdir bin
printf '#!/bin/sh\necho asked >>"%s"\nexit 1\n' "$WORK/asked" >bin/zenity
chmod +x bin/zenity
PATH=$WORK/bin:$PATH start_parlour
for times in 1 2; do
    press ctrl+o
    await "Cancel number $times" sh -c "test \$(wc -l <asked) = $times"
    sleep 0.5
done
kill_parlour
echo "ok: a quick Cancel leaves the system's dialogs on"

# The latest moves of a large game wait some seconds for their turn, so only a proper exit writes them in time.
"$PARLOUR" peg play square:500 --save large.json >/dev/null
for step in 'TERM IQ249-IQ251' 'INT IO250-IQ250' 'HUP IQ251-IQ249'; do
    read -r signal move <<<"$step"
    start_parlour $([ "$signal" = TERM ] && echo large.json)
    await "the large board" shows "$AUTOSAVE" '.boards | length == 6'
    paste_text "$move"
    sleep 1
    kill "-$signal" "$APP"
    wait "$APP"
    APP=''
    shows "$AUTOSAVE" ".boards[5].moves[-1] == \"$move\"" >/dev/null
    echo "ok: SIG$signal writes the last move and quits"
done

nohup "$PARLOUR" >/dev/null 2>&1 &
APP=$!
focus Parlour
press ctrl+1
await "the coop" jq -e '.settings.tab == "coop"' "$AUTOSAVE"
kill -HUP "$APP"
sleep 1
press ctrl+2
await "the window to outlive HUP" jq -e '.settings.tab == "battle"' "$AUTOSAVE"
quit_parlour
echo "ok: under nohup, SIGHUP is ignored"

# This zenity names a file that is there, and asks nothing.
echo precious >essay.json
printf '#!/bin/sh\necho "%s"\ntouch "%s"\n' "$WORK/essay.json" "$WORK/answered" >bin/zenity
PATH=$WORK/bin:$PATH start_parlour
press ctrl+shift+s
await "the dialog's answer" test -e answered
sleep 1
quit_parlour
grep -qx precious essay.json
echo "ok: a file is not replaced on a dialog's word alone"
