### Português do Brasil: expedition.

score-without-deaths = { $rounds ->
    [0] { $rounds } rodadas
    [one] { $rounds } rodada
   *[other] { $rounds } rodadas
}, sem mortes
score = { $rounds ->
    [0] { $rounds } rodadas
    [one] { $rounds } rodada
   *[other] { $rounds } rodadas
}, { $deaths ->
    [0] { $deaths } mortes
    [one] { $deaths } morte
   *[other] { $deaths } mortes
}
played-by-hand = Jogada à mão
played-with-advice = Jogada à mão, com dicas
played-by-script = Jogada pelo roteiro
played-by-advisor = Jogada pelo conselheiro
played-in-part = Jogada em parte pelo computador
rank = Grau { $rank }
fight-patrol = A patrulha
fight-quick-learners = Os aprendizes
fight-shield-wall = O muro de escudos
fight-minefield = O campo minado
fight-fortress = A fortaleza
fight-ambush = A emboscada
fight-powder-store = O paiol
fight-hive = A colmeia
hint-patrol = Dica: escolha a patrulha.
hint-quick-learners = Dica: escolha os aprendizes.
hint-shield-wall = Dica: escolha o muro de escudos.
hint-minefield = Dica: escolha o campo minado.
hint-fortress = Dica: escolha a fortaleza.
hint-ambush = Dica: escolha a emboscada.
hint-powder-store = Dica: escolha o paiol.
hint-hive = Dica: escolha a colmeia.
rest = Repouso
focus = Foco
edge = Trunfo
revive = Reviver
rest-effect = Cada herói vivo ganha { $health } de vida.
focus-effect = Cada herói vivo ganha { $points ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
} de habilidade.
edge-effect = { $hero } ganha +1 nos ataques para sempre.
revive-effect = Todo herói, vivo ou morto, fica com ao menos { $health } de vida.
score-finished = concluída com { $heroes ->
    [0] { $heroes } heróis
    [one] { $heroes } herói
   *[other] { $heroes } heróis
} e { $health } de vida
score-unfinished = { $won ->
    [0] { $won } lutas vencidas
    [one] { $won } luta vencida
   *[other] { $won } lutas vencidas
} de { $fights }
no-such-rank = o grau de uma expedição é 1, 2 ou 3, não { $number }
malformed-route = uma expedição tem seis etapas de duas lutas, e depois a luta final
already-chosen = a próxima luta já foi escolhida
not-chosen = a próxima luta ainda não foi escolhida
not-on-offer = essa luta não está disponível
not-won = a luta não foi vencida
at-the-end = não há luta depois da última
