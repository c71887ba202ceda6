### Запись чисел.

between-thousands = { "\u00A0" }
decimal-mark = ,
percent = { $figure }%
under-one-percent = менее 1%
over-ninety-nine-percent = более 99%
large = { $figure } { $zeros ->
    [3] тыс.
    [6] млн
    [9] млрд
    [12] трлн
    [15] квадрлн
    [18] квинтлн
   *[21] секстлн
}
