### Spanish for en/battle-column.ftl.

log-page = Diario
review-page = Repaso
column-name = El curso de la batalla
analysis-tip = Muestra la probabilidad de ganar, su gráfico y un repaso de tus decisiones
analysis-tip-open-dice = Muestra un repaso de tus decisiones
later-rolls = Tiradas
later-rolls-tip = Muestra los dados de las próximas rondas
copy-log = Copiar
round-under-way = Ronda { $round }: { $left } Borg
round-won = Victoria en ronda { $round }
round-lost = Derrota en ronda { $round }
mission-title = Misión { $number }: { $name }
level = Nivel { $level }.
hit-range = Cada Borg quita { $range }.
reward = Premio: { $reward }.
par = { $rounds ->
    [one] Gana en { $rounds } ronda (par) para la última estrella.
   *[other] Gana en { $rounds } rondas (par) para la última estrella.
}
setup-tip = { $setup }. Los dados salen de la semilla { $seed }.
expedition-rules = Las heridas perduran. Deshacer llega al inicio de la ronda.
open-dice-rules = Dados a la vista: cada etiqueta roja dice a quién golpeará ese Borg.
stars-possible = Aún puedes lograr tres estrellas.
stars-lost = Perdiste una estrella. Usa Deshacer.
stars-unknown = Quizá aún logres tres estrellas.
rounds-row = Ronda
present-round = ahora
rolls-in-round = ronda { $round }: { $figures }
hero-row = Tiradas de { $hero }, { $rounds }
hit-in-round = ronda { $round }: { $victim } { $damage }
borg-row = Golpes de { $borg }; { $rounds }
dead-borg-row = Golpes de { $borg }
kind-and-number = { $kind } { $number }
grid-tip = El ataque y el especial de cada héroe, y a quién golpeará cada Borg. Un golpe rojo mataría. Si muere un héroe, los Borg vuelven a elegir
