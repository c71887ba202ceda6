#!/usr/bin/env bash
# Kills the real program while the computer plays, again and again, and checks the games and records that each restart finds.
. "$(dirname "$0")/window.sh"

KILLS=${1:-100}
"$PARLOUR" peg play square:100 --save board.json >/dev/null
jq '{format, version, game: "table", boards: [range(5) as $_ | del(.format, .version, .game)]}' board.json >table.json
moves() { "$PARLOUR" show "$AUTOSAVE" --json | jq '[.boards[:5][].taken] | add'; }
records() { "$PARLOUR" progress --json | jq 'del(.level)'; }
# The expedition, the sets and the training, which no round plays.
the_rest() {
    "$PARLOUR" progress --export progress.json --force >/dev/null
    jq -S '.records | .problems, .training, .expeditions' progress.json
    jq -S '.battle.content.expedition' "$AUTOSAVE"
}
fail() {
    echo "FAILED: kill $round $1" >&2
    exit 1
}

FIXTURES=$ROOT/tests/fixtures
"$PARLOUR" progress --import "$FIXTURES/version-2/autosave.json" >/dev/null
"$PARLOUR" progress --import "$FIXTURES/version-4/progress.json" >/dev/null
start_display
start_parlour "$FIXTURES/club-night.txt" "$FIXTURES/version-4/expedition.json" table.json
await "the table" shows "$AUTOSAVE" '.boards[4].pegs == 9999'
kill_parlour
jq 'del(.crc32) | .settings += {peg_play: "plain", peg_speed: "fast"}' "$AUTOSAVE" >settings.json
mv settings.json "$AUTOSAVE"
the_rest >rest.json
grep -q "Club night" rest.json
grep -q stages rest.json

for round in $(seq "$KILLS"); do
    before=$(moves)
    records >before.json
    jq 'del(.crc32) | .table.content |= .[:5] | .seats |= .[:5]' "$AUTOSAVE" >trimmed.json
    mv trimmed.json "$AUTOSAVE"
    start_parlour
    press shift+p
    # A small board of a new shape is won just before the kill, so that a record is being written too. The computer's
    # own wins set none.
    jq -n --argjson round "$round" '{format: "parlour", version: 1, game: "peg", lattice: "square",
        start: [" " * $round + "PP.P."], goal: null, moves: [], played: 0}' >small.json
    "$PARLOUR" peg solve small.json --json | jq -r '.moves | join(" ")' | xclip -selection clipboard >/dev/null 2>&1
    "$PARLOUR" small.json 2>/dev/null
    await "the small board" shows "$AUTOSAVE" '.boards | length == 6'
    xdotool key ctrl+v sleep "0.$((RANDOM % 10))$((RANDOM % 10))"
    kill_parlour
    records >after.json
    [ "$(moves)" -gt "$before" ] || fail "lost moves"
    jq -e --slurpfile before before.json '. as $after | $before[0] | to_entries | all(.value - $after[.key] == [])' after.json >/dev/null ||
        fail "lost a record"
    [ "$(the_rest)" = "$(cat rest.json)" ] || fail "lost a part of the expedition, the sets or the training"
    # The records are written before the games, so each game that is over on disk must have its best there too.
    over=$("$PARLOUR" show "$AUTOSAVE" --json | jq '[.boards[] | select(.over)] | length')
    [ "$(jq '.bests | length' after.json)" -ge "$(($(jq '.bests | length' before.json) + over))" ] || fail "lost a new best"
    ! compgen -G "$WORK/data/parlour/*unreadable*" || fail "left a file that cannot be read"
done
echo "$KILLS kills: each restart had all the moves and records before it, $(moves) moves and $(jq '.bests | length' after.json) bests in all"
