### Português do Brasil: battle-column.

log-page = Relato
review-page = Revisão
column-name = O andamento da batalha
analysis-tip = Mostra a chance de vencer, seu gráfico e uma revisão das suas escolhas
analysis-tip-open-dice = Mostra uma revisão das suas escolhas
later-rolls = Dados futuros
later-rolls-tip = Mostra os dados das próximas rodadas
copy-log = Copiar
round-under-way = Rodada { $round }: { $left } Borg
round-won = Vitória na rodada { $round }
round-lost = Derrota na rodada { $round }
mission-title = Missão { $number }: { $name }
level = Nível { $level }.
hit-range = Cada Borg causa { $range }.
reward = Prêmio: { $reward }.
par = Vença em até { $rounds ->
    [0] { $rounds } rodadas
    [one] { $rounds } rodada
   *[other] { $rounds } rodadas
} (par) para a 3ª estrela.
setup-tip = { $setup }. Os dados vêm da semente { $seed }.
expedition-rules = As feridas persistem. Desfazer volta até o início da rodada.
open-dice-rules = Dados abertos: cada etiqueta vermelha mostra quem o Borg vai atingir.
stars-possible = Três estrelas ainda são possíveis.
stars-lost = Você perdeu uma estrela. Tente Desfazer.
stars-unknown = Três estrelas talvez sejam possíveis.
rounds-row = Rodada
present-round = agora
rolls-in-round = rodada { $round }: { $figures }
hero-row = Rolagens de { $hero }, { $rounds }
hit-in-round = rodada { $round }: { $victim } { $damage }
borg-row = Golpes de { $borg }; { $rounds }
dead-borg-row = Golpes de { $borg }
kind-and-number = { $kind } { $number }
grid-tip = O ataque e o especial de cada herói, e quem cada Borg vai atingir. Um golpe em vermelho mataria. Se um herói morre, os Borg escolhem de novo
