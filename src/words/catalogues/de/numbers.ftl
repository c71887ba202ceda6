### Die Schreibweise von Zahlen.

between-thousands = { "." }
decimal-mark = ,
percent = { $figure }{ "\u00A0" }%
under-one-percent = unter 1{ "\u00A0" }%
over-ninety-nine-percent = über 99{ "\u00A0" }%
large = { $figure } { $zeros ->
    [3] Tsd.
    [6] Mio.
    [9] Mrd.
    [12] Bio.
    [15] Brd.
    [18] Trill.
   *[21] Trd.
}
