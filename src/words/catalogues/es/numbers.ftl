### Spanish for en/numbers.ftl.

between-thousands = { "\u00A0" }
decimal-mark = ,
percent = { $figure }{ "\u00A0" }%
under-one-percent = menos del 1{ "\u00A0" }%
over-ninety-nine-percent = más del 99{ "\u00A0" }%
large = { $figure } { $zeros ->
    [3] mil
    [6] mill.
    [9] mil mill.
    [12] bill.
    [15] mil bill.
    [18] trill.
   *[21] mil trill.
}
