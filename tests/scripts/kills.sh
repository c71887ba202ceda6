#!/usr/bin/env bash
# Kills the real program during Play all, again and again, and checks what each restart finds.
. "$(dirname "$0")/window.sh"

KILLS=${1:-100}
"$PARLOUR" peg play square:100 --save board.json >/dev/null
jq '{format, version, game: "table", boards: [range(5) as $_ | del(.format, .version, .game)]}' board.json >table.json
moves() { jq '[.table.content[].content.played] | add' "$1"; }

start_display
start_parlour table.json
await "the table" shows "$AUTOSAVE" '.boards[4].pegs == 9999'
kill_parlour
jq '.settings += {peg_play: "plain", peg_speed: "fast"}' "$AUTOSAVE" >settings.json
mv settings.json "$AUTOSAVE"

for round in $(seq "$KILLS"); do
    before=$(moves "$(newest)")
    start_parlour
    press shift+p
    sleep "1.$((RANDOM % 10))$((RANDOM % 10))"
    kill_parlour
    shows "$(newest)" '.boards | length == 5' >/dev/null
    if [ "$(moves "$(newest)")" -le "$before" ] || compgen -G "$WORK/data/parlour/*unreadable*"; then
        echo "FAILED: kill $round lost moves" >&2
        exit 1
    fi
done
echo "$KILLS kills: each restart went on from the moves before it, $(moves "$(newest)") in all"
