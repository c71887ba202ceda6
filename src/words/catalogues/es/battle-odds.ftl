### Spanish for en/battle-odds.ftl.

chance-point = Ronda { $round }: { $chance }
rounds-bar = { $rounds ->
    [one] { $rounds } ronda: { $share }
   *[other] { $rounds } rondas: { $share }
}
win-rate-point = { $count } Borg: { $chance }
chance-graph = Gráfico de la probabilidad de ganar
rounds-graph = Histograma de rondas
win-rate-graph = Gráfico de victorias según el número de Borg
past-title = Así cambió la probabilidad de ganar
good-play-legend = Buen juego (continua)
simple-play-legend = Juego simple (a trazos)
good-play-chance = de ganar con buen juego (línea continua)
estimate-tip = Estimación con al menos { $battles } batallas simuladas
simple-play-chance = { $chance } con juego simple (a trazos)
