### Sayıların yazımı.

between-thousands = { "." }
decimal-mark = ,
percent = %{ $figure }
under-one-percent = %1’den az
over-ninety-nine-percent = %99’dan çok
large = { $figure } { $zeros ->
    [3] bin
    [6] milyon
    [9] milyar
    [12] trilyon
    [15] katrilyon
    [18] kentilyon
   *[21] sekstilyon
}
