### Português do Brasil: numbers.

between-thousands = { "." }
decimal-mark = ,
percent = { $figure }%
under-one-percent = menos de 1%
over-ninety-nine-percent = mais de 99%
large = { $figure } { $zeros ->
    [3] mil
    [6] mi
    [9] bi
    [12] tri
    [15] quatri
    [18] quinti
   *[21] sexti
}
