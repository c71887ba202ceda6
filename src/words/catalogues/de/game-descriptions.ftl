### Ein Spiel in wenigen Worten.

title-none = Brett
title-pasted = Eingefügtes Brett
title-drawn = Mein Brett
title-diagonal = { $board }, diagonal
continue-daily-puzzle = Tagesrätsel, noch { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steine
}
continue-training = Training, noch { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steine
}
continue-board = { $title }, noch { $pegs ->
    [one] { $pegs } Stein
   *[other] { $pegs } Steine
}
continue-expedition = Expedition, Gefecht { $fight } von { $fights }
continue-daily-battle = Tageskampf, Runde { $round }
continue-named-battle = { $title }, Runde { $round }
continue-battle = Kampf, Runde { $round }
kind-coop = eine Stall-Liste
kind-expedition = eine Expedition
kind-battle = einen Kampf
kind-peg = ein Solitärspiel
kind-table = einen Solitärtisch
kind-set = eine Aufgabensammlung
battle-untitled = Kampf
battle-unchosen = { $title }, noch zu wählen
battle-under-way = { $title }, Runde { $round }: { $borg } Borg
battle-won = { $title }, Sieg in Runde { $round }
battle-lost = { $title }, verloren in Runde { $round }
coop-list = Stall-Liste, { $games ->
    [one] { $games } Spiel
   *[other] { $games } Spiele
}
peg-game = { $title }, { $jumps ->
    [one] { $jumps } Sprung
   *[other] { $jumps } Sprünge
}
table = Tisch mit { $boards ->
    [one] { $boards } Brett
   *[other] { $boards } Brettern
}
first-set = Meine Aufgaben
problem-of-set = { $problem }, aus { $set }
set = { $set }, { $problems ->
    [one] { $problems } Aufgabe
   *[other] { $problems } Aufgaben
}
reason-replaced = ersetzt
reason-restarted = neu gestartet
reason-closed = geschlossen
reason-deleted = gelöscht
reason-pruned = Variante gelöscht
