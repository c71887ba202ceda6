### Solitär: die Zugliste und der Coach.

coach-working = Der Coach rechnet noch…
coach-heading = Siegwege nach jedem Sprung
ways-to-win = { $ways ->
    [one] { $figure } Siegweg
   *[other] { $figure } Siegwege
}
jump-wins = siegt
jump-loses = verliert
jump-unknown = unbekannt
jump-name = { $jump }: { $verdict }
jump-name-with-cost = { $jump }: { $verdict }, { $cost }
jump-tip = { $name }. Zum Spielen klicken
no-moves = Hier erscheinen deine Züge.
delete-line-tip = Diese Variante löschen
promote-line-tip = Zur Hauptvariante machen
start-row = Der Start
more-row = Mehr Züge…
delete-line = Variante { $jump } löschen
promote-line = Variante { $jump } aufwerten
losing-move-tip = Nach { $jump } ist kein Sieg bekannt
losing-move = verliert
waste-tip = Das kostete { $chains ->
    [one] { $chains } Kette
   *[other] { $chains } Ketten
}. Ein Klick zeigt einen kürzeren Weg
likely-waste-tip = Das kostete wohl { $chains ->
    [one] { $chains } Kette
   *[other] { $chains } Ketten
}. Ein Klick zeigt einen kürzeren Weg
main-line-row = Hauptvar. { $chain }
side-line-row = oder { $chain }
line-ending = bis { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steine
}
line-ending-tip = Diese Variante endet mit { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steinen
}
