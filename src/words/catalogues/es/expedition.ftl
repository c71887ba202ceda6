### Spanish for en/expedition.ftl.

score-without-deaths = { $rounds ->
    [one] { $rounds } ronda, sin bajas
   *[other] { $rounds } rondas, sin bajas
}
score = { $rounds ->
    [one] { $rounds } ronda
   *[other] { $rounds } rondas
}, { $deaths ->
    [one] { $deaths } baja
   *[other] { $deaths } bajas
}
played-by-hand = Jugada a mano
played-with-advice = Jugada a mano, con consejos
played-by-script = Jugada en automático
played-by-advisor = Jugada por el consejero
played-in-part = Jugada en parte por la máquina
rank = Rango { $rank }
fight-patrol = La patrulla
fight-quick-learners = Los aprendices
fight-shield-wall = El muro de escudos
fight-minefield = El campo minado
fight-fortress = La fortaleza
fight-ambush = La emboscada
fight-powder-store = El polvorín
fight-hive = La colmena
hint-patrol = Pista: elige la patrulla.
hint-quick-learners = Pista: elige los aprendices.
hint-shield-wall = Pista: elige el muro de escudos.
hint-minefield = Pista: elige el campo minado.
hint-fortress = Pista: elige la fortaleza.
hint-ambush = Pista: elige la emboscada.
hint-powder-store = Pista: elige el polvorín.
hint-hive = Pista: elige la colmena.
rest = Reposo
focus = Temple
edge = Ventaja
revive = Renacer
rest-effect = Cada héroe vivo gana { $health } de vida.
focus-effect = { $points ->
    [one] Cada héroe vivo gana { $points } punto de habilidad.
   *[other] Cada héroe vivo gana { $points } puntos de habilidad.
}
edge-effect = { $hero }: +1 a sus ataques para siempre.
revive-effect = Todo héroe, vivo o muerto, sube al menos a { $health } de vida.
score-finished = { $heroes ->
    [one] completada con { $heroes } héroe y { $health } de vida
   *[other] completada con { $heroes } héroes y { $health } de vida
}
score-unfinished = { $won ->
    [one] { $won } combate ganado de { $fights }
   *[other] { $won } de { $fights } combates ganados
}
no-such-rank = el rango de una expedición es 1, 2 o 3, no { $number }
malformed-route = una expedición tiene seis etapas de dos combates y un combate final
already-chosen = el próximo combate ya está elegido
not-chosen = falta elegir el próximo combate
not-on-offer = ese combate no está disponible
not-won = el combate no está ganado
at-the-end = no hay combate después del último
