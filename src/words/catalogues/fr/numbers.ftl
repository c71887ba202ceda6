### Les nombres.

between-thousands = { "\u00A0" }
decimal-mark = ,
percent = { $figure }{ "\u00A0" }%
under-one-percent = moins de 1 %
over-ninety-nine-percent = plus de 99 %
large = { $figure }{ "\u00A0" }{ $zeros ->
    [3] mille
    [6] M
    [9] Md
    [12] x 10^12
    [15] x 10^15
    [18] x 10^18
   *[21] x 10^21
}
