### Spanish for en/daily-calendar.ftl.

monday = lun
tuesday = mar
wednesday = mié
thursday = jue
friday = vie
saturday = sáb
sunday = dom
totals = { $longest ->
    [one] Mejor racha: { $longest } día. Días resueltos: { $solved }.
   *[other] Mejor racha: { $longest } días. Días resueltos: { $solved }.
}
streak = { $days ->
    [one] Racha de { $days } día
   *[other] Racha de { $days } días
}
day-adds-to-streak = { $days ->
    [one] Racha de { $days } día.
   *[other] Racha de { $days } días.
}
day-on-time = { $date }, resuelto
day-late = { $date }, resuelto tarde
day-unsolved = { $date }, sin resolver
legend-on-time = Resuelto
legend-late = Resuelto tarde
how-to-solve = Gana sin ayuda el reto o la batalla del día. Un día pasado se marca como tardío y no suma a la racha.
next-month = Mes siguiente
previous-month = Mes anterior
no-streak = Gana para iniciar una racha
replay-puzzle = Jugar de nuevo
play-today = Jugar el reto de hoy
play-other-day = Jugar el reto de este día
replay-battle = Luchar de nuevo
fight-today = Librar la batalla de hoy
fight-other-day = Librar la batalla de este día
helped-win = Solo ganar sin ayuda resuelve el día.
result-late = Día resuelto, aunque tarde.
result-on-time = Día resuelto.
