### Gemeinsame Bedienelemente.

speed = Tempo
computer-menu = Computer
computer-menu-tip = Den Computer spielen lassen
pause = Pause
best-play = Spielt gut
plain-play = Spielt einfach
disabled-name = { $label }: { $reason }
stepper-less = { $name }: weniger
stepper-value = { $name }: Wert
stepper-more = { $name }: mehr
number-refused = { $what } muss eine ganze Zahl im erlaubten Bereich sein, nicht { $typed }
stop-work = Stopp
helped-mark = Mit Hilfe
helped-mark-tip = Es gab Tipps, oder Züge kamen vom Computer oder aus einer Datei. „Neustart“ gibt dir einen sauberen Versuch
result-card = Das Ergebnis
close-result = Ergebnis schließen
opened-over = War schon beendet. Bestleistung nur nach Neustart.
help-control = Zählt als Hilfe
stars-earned = { $earned } von { $all } Sternen
stars-earned-helped = { $earned } von { $all } Sternen, mit Hilfe
star-missed = { $before }. Verpasst: { $star }
