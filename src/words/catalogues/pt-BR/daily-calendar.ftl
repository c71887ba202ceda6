### Português do Brasil: daily-calendar.

monday = Seg
tuesday = Ter
wednesday = Qua
thursday = Qui
friday = Sex
saturday = Sáb
sunday = Dom
totals = Maior sequência: { $longest ->
    [0] { $longest } dias
    [one] { $longest } dia
   *[other] { $longest } dias
}. Dias resolvidos: { $solved }.
streak = { $days ->
    [0] { $days } dias seguidos
    [one] { $days } dia
   *[other] { $days } dias seguidos
}
day-adds-to-streak = { $days ->
    [0] { $days } dias seguidos
    [one] { $days } dia
   *[other] { $days } dias seguidos
}.
day-on-time = { $date }, resolvido
day-late = { $date }, resolvido com atraso
day-unsolved = { $date }, não resolvido
legend-on-time = Resolvido
legend-late = Com atraso
how-to-solve = Vença o desafio ou a batalha do dia sem ajuda. Um dia passado conta como atraso e não entra na sequência.
next-month = Próximo mês
previous-month = Mês anterior
no-streak = Resolva e inicie uma sequência
replay-puzzle = Jogar de novo
play-today = Jogar o desafio de hoje
play-other-day = Jogar o desafio deste dia
replay-battle = Lutar de novo
fight-today = Travar a batalha de hoje
fight-other-day = Travar a batalha deste dia
helped-win = Só a vitória sem ajuda resolve o dia.
result-late = Dia resolvido, mas com atraso.
result-on-time = Dia resolvido.
