### Das Training.

misses-waiting = Unter den neuen Rätseln triffst du auf { $waiting ->
    [one] { $waiting } Stellung
   *[other] { $waiting } Stellungen
}, die du früher verfehlt hast.
training-card = Training
about-training = Kurze Rätsel ohne Ende. Sie folgen deiner Stufe, und verfehlte kommen wieder.
start = Training starten
practice-card = Übung
practice-heading = Freie Wahl
about-practice = Diese ändern deine Stufe nicht.
level-label = Stufe
level-slider = Die Stufe
start-practice = Üben
latest-tip = Du hast zuletzt { $solved } von { $puzzles ->
    [one] { $puzzles } Rätsel
   *[other] { $puzzles } Rätseln
} gelöst
practice-origin = Übung auf Stufe { $level }.
keep-goal-in-reach = Springe so, dass das Ziel erreichbar bleibt.
keep-pegs-in-reach = Springe so, dass { $pegs ->
    [one] { $pegs } Stein erreichbar bleibt
   *[other] { $pegs } Steine erreichbar bleiben
}.
mistake-origin = So stand es in { $board }, und dein nächster Zug verlor.
chains-so-far = Par: { $par ->
    [one] { $par } Kette
   *[other] { $par } Ketten
}. Bisher: { $chains }.
chain-cut-short = Der letzte Stein hätte weitergekonnt.
jump-misses-par = { $jump } verfehlt Par.
jump-loses = { $jump } verliert.
better-jump = { $jump } hätte gewonnen.
next-puzzle = Nächstes Rätsel
show-me-tip = Sieh, wie es geht
level-rose = Höher!
practice-stakes = Dieses wird nicht gewertet.
rated-stakes = Mit Tipp, „Zurück“ oder „Zeig es“ gilt es als verfehlt.
missed-stakes = Es kommt morgen wieder. Spiel bis dahin frei weiter.
return-origin = Anders gedreht hast du es schon einmal verfehlt.
mistake-title = Dein eigener Fehler
about-chains = Eine Kette ist eine Sprungfolge desselben Steins.
key-found = Ja, dieser Sprung wahrt den Sieg. So geht’s weiter.
solved = Gelöst!
done-after-miss = So geht das.
