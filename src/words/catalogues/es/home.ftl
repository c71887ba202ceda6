### Spanish for en/home.ftl.

how-to-play = Elige un juego.
continue-game = Continuar: { $game }
pegs-title = Senku
pegs-line = Come fichas saltándolas hasta que solo quede una.
first-lesson = Aprende a jugar
next-lesson = Otra lección
table = La mesa
table-caption = Tableros clásicos, a la vez
library = Biblioteca
battle-title = Héroes contra los Borg
battle-line = Guía a tres héroes, por turnos, contra un ejército robot.
first-mission = Primera misión
next-mission = Otra misión
missions = Misiones
full-battle = Gran batalla
full-battle-caption = Tres contra diez
coop-title = El corral de Baba Yaga
coop-line = Roba a la bruja sus gallinas buenas sin que te piquen las malas.
duel = Ser ladrón
duel-caption = Vence a la máquina
raid = Ver un asalto
raid-caption = Tú eliges las gallinas
lessons-to-do = { $lessons } lecciones cortas
lessons-done = { $done } de { $lessons } lecciones
missions-to-do = { $missions } batallas cortas
missions-won = { $won } de { $missions } misiones
all-missions-won = { $missions } misiones ganadas
duels-won = { $games ->
    [one] { $games } victoria
   *[other] { $games } victorias
}
daily-puzzle = Reto de hoy
daily-battle = Batalla de hoy
no-streak = Cambia cada día.
streak = { $days ->
    [one] Racha de { $days } día, entre ambos juegos.
   *[other] Racha de { $days } días, entre ambos juegos.
}
daily-puzzle-solved = Resuelto. { $streak }.
daily-battle-won = Ganada. { $streak }.
training = Entrenamiento
training-line = Retos cortos de senku, sin fin.
no-level = Los primeros miden tu nivel.
train = Entrenar
expedition = Expedición
expedition-line = Siete combates contra los Borg.
start-expedition = Partir
resume-expedition = Seguir la expedición
expedition-fight = Vas por el combate { $number }.
