### Die Prüfung der Ausgabe eines anderen Programms.

rule-not-taken = der übersprungene Stein auf { $over } wurde nicht entfernt
rule-nothing-jumped = auf { $over } stand kein Stein zum Überspringen
rule-not-a-jump = ein Stein zieht nur, indem er seinen Nachbarn überspringt
rule-diagonal = auf diesem Brett darf kein Stein diagonal springen
rule-not-straight = ein Stein muss über seinen Nachbarn ins Loch direkt dahinter springen
rule-no-landing = ein Sprung muss in einem leeren Loch enden
rule-wrong-count = ein Sprung leert zwei Löcher und füllt eines
rule-off-board = ein Stein ist neben dem Brett gelandet
rule-off-board-at = ein Stein ist neben dem Brett gelandet, auf { $hole }
rule-new-hole = ein neues Loch ist aufgetaucht
rule-new-hole-at = ein neues Loch ist aufgetaucht, auf { $hole }
rule-lost-holes = das Brett hat { $holes } verloren
wrong-change = er leert { $emptied } und füllt { $filled }, aber { $rule }
no-hole-changed = kein Loch
many-holes-changed = { $count ->
    [one] { $count } Loch
   *[other] { $count } Löcher
}
unknown-symbol = { $symbol } steht weder für Stein noch für leeres Loch noch für „kein Loch“
row-out-of-line = diese Zeile passt nicht unter die Zeilen darüber
gap-missing = das Brett in Zeile { $line } folgt aus keinem früheren durch einen Sprung, also fehlen Bretter oder eine Datei wurde geladen
gap-start-or-jump = das Brett in Zeile { $line } könnte ein neuer Start oder ein unvollständiger erster Sprung sein
gap-misprint = das Brett in Zeile { $line } scheint unvollständig oder falsch ausgegeben
gap-unreadable = das Brett in Zeile { $line } ist nicht lesbar: { $cause }
gap-too-many = ab dem Brett in Zeile { $line } wurde nichts geprüft, da zu viele Spiele und Fehler vorausgehen
verdict-illegal = Schritt { $number } in Zeile { $line } ist ungültig: { $cause }
verdict-not-judged = es lässt sich nicht beurteilen: { $cause }
verdict-partly-judged = es lässt sich nach { $steps ->
    [one] { $steps } gültigen Schritt
   *[other] { $steps } gültigen Schritten
} nicht weiter beurteilen: { $cause }
verdict-one-legal-step = der einzige Schritt ist gültig
verdict-legal = alle { $steps } Schritte sind gültig
verdict-backwards = { $verdict } (das Spiel ist rückwärts ausgegeben)
