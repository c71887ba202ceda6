### Spanish for en/numbers.ftl.

between-thousands = { "\u00A0" }
decimal-mark = ,
percent = { $figure }{ "\u00A0" }%
under-one-percent = menos del 1{ "\u00A0" }%
over-ninety-nine-percent = más del 99{ "\u00A0" }%
large = { $figure } { $zeros ->
    [3] mil
    [6] millones
    [9] mil millones
    [12] billones
    [15] mil billones
    [18] trillones
   *[21] mil trillones
}
