### Spanish for en/mission-list.ftl.

title = Misiones
missions-section = Todas
daily-section = Batallas diarias
about-daily = La batalla es la misma para todos, y se complica de lunes a domingo.
about-missions = Batallas cortas con dados a la vista. Gana sin ayuda para las estrellas de oro, y en el mínimo de rondas para el Perfecto.
presets-heading = Batallas largas
expedition = Expedición
perfect = Perfecto
play-next = Jugar { $mission }
daily-par = { $rounds ->
    [one] El par es de { $rounds } ronda, y es insuperable.
   *[other] El par es de { $rounds } rondas, y es insuperable.
}
about-expedition = Siete combates seguidos. Tu marca en rango { $rank }: { $best }.
best = Tu marca: { $record }.
not-won = Aún sin ganar.
all-won = ¡Cayó el colectivo! { $stars } de { $most } estrellas de oro
