### Spanish for en/battle-result.ftl.

fight-won = Combate { $fight } de { $fights } ganado
defeat = Derrota
victory-with-help = Victoria, con ayuda
perfect = ¡Perfecto!
three-stars = ¡Tres estrellas!
flawless = ¡Victoria impecable!
victory = Victoria
to-ending = Ver el final
go-on = Seguir
rematch = Revancha
rematch-same-dice-tip = Repite esta batalla con los mismos dados
rematch-new-dice-tip = Repite esta batalla con dados nuevos. Juego > Reiniciar conserva los mismos
next-mission = Otra misión
to-expedition = A la expedición
star-for-win = Victoria
star-for-no-deaths = Sin bajas
reward = { $reward }: { $effect }
new-best = Nueva marca: { $record }.
best = Tu marca: { $record }.
unbeatable = Es insuperable.
perfect-takes = Para Perfecto: { $rounds }.
star-for-par = { $rounds ->
    [one] Par: { $rounds } ronda
   *[other] Par: { $rounds } rondas
}
