### How numbers are written.

between-thousands = ,
decimal-mark = { "." }
percent = { $figure }%
under-one-percent = under 1%
over-ninety-nine-percent = over 99%
# A rounded count, such as "41 quadrillion". $zeros is the power of ten that the word stands for.
large = { $figure } { $zeros ->
    [3] thousand
    [6] million
    [9] billion
    [12] trillion
    [15] quadrillion
    [18] quintillion
   *[21] sextillion
}
