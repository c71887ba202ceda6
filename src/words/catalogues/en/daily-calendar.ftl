### The streak and the calendar, which the daily puzzle and the daily battle share.

# The heads of the columns have room for about three letters.
monday = Mon
tuesday = Tue
wednesday = Wed
thursday = Thu
friday = Fri
saturday = Sat
sunday = Sun
totals = { $longest ->
    [one] Longest streak: { $longest } day. Days solved: { $solved }.
   *[other] Longest streak: { $longest } days. Days solved: { $solved }.
}
streak = { $days ->
    [one] { $days } day in a row
   *[other] { $days } days in a row
}
day-adds-to-streak = { $days ->
    [one] { $days } day in a row.
   *[other] { $days } days in a row.
}
day-on-time = { $date }, solved
day-late = { $date }, solved late
day-unsolved = { $date }, not solved
legend-on-time = Solved
legend-late = Solved late
how-to-solve = Win a day's puzzle or its battle without help. An earlier day is marked as late, and adds to no streak.
next-month = The month after
previous-month = The month before
no-streak = Solve it to start a streak
replay-puzzle = Play it again
play-today = Play today's puzzle
play-other-day = Play this day's puzzle
replay-battle = Fight it again
fight-today = Fight today's battle
fight-other-day = Fight this day's battle
helped-win = Only a win without help solves the day.
result-late = This day is solved, though late.
result-on-time = This day is solved.
