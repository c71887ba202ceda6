### Português do Brasil: battle-result.

fight-won = Luta { $fight } de { $fights } vencida
defeat = Derrota
victory-with-help = Vitória, com ajuda
perfect = Perfeito!
three-stars = Três estrelas!
flawless = Vitória impecável!
victory = Vitória
to-ending = Ver o final
go-on = Seguir
rematch = Lutar de novo
rematch-same-dice-tip = Repete esta batalha com os mesmos dados
rematch-new-dice-tip = Repete esta batalha com novos dados. Jogo > Reiniciar mantém os mesmos
next-mission = Próxima missão
to-expedition = Rumo à expedição
star-for-win = Vitória
star-for-no-deaths = Sem mortes
reward = { $reward }: { $effect }
new-best = Nova marca: { $record }.
best = Sua marca: { $record }.
unbeatable = Ninguém faz melhor.
perfect-takes = Perfeito exige { $rounds }.
star-for-par = Par: { $rounds ->
    [0] { $rounds } rodadas
    [one] { $rounds } rodada
   *[other] { $rounds } rodadas
}
