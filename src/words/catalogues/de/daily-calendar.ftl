### Serie und Kalender.

monday = Mo
tuesday = Di
wednesday = Mi
thursday = Do
friday = Fr
saturday = Sa
sunday = So
totals = Längste Serie: { $longest ->
    [one] { $longest } Tag
   *[other] { $longest } Tage
}. Gelöste Tage: { $solved }.
streak = { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
} in Folge
day-adds-to-streak = { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
} in Folge.
day-on-time = { $date }, gelöst
day-late = { $date }, nachgeholt
day-unsolved = { $date }, nicht gelöst
legend-on-time = Gelöst
legend-late = Nachgeholt
how-to-solve = Gewinne Rätsel oder Kampf eines Tages ohne Hilfe. Frühere Tage gelten als nachgeholt und zählen für keine Serie.
next-month = Nächster Monat
previous-month = Voriger Monat
no-streak = Löse es und starte eine Serie
replay-puzzle = Noch einmal
play-today = Tagesrätsel spielen
play-other-day = Dieses Rätsel spielen
replay-battle = Noch einmal
fight-today = Tageskampf beginnen
fight-other-day = Diesen Kampf beginnen
helped-win = Der Tag zählt nur ohne Hilfe.
result-late = Dieser Tag ist nachgeholt.
result-on-time = Dieser Tag ist gelöst.
