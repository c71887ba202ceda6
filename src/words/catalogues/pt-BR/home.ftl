### Português do Brasil: home.

how-to-play = Escolha um jogo.
continue-game = Continuar: { $game }
pegs-title = Resta um
pegs-line = Salte pino sobre pino até restar só um.
first-lesson = Aprenda a jogar
next-lesson = Próxima lição
table = A mesa
table-caption = Os clássicos, lado a lado
library = Biblioteca
battle-title = Heróis contra os Borg
battle-line = Lidere três heróis, turno a turno, contra um exército robô.
first-mission = Primeira missão
next-mission = Próxima missão
missions = Missões
full-battle = Batalha total
full-battle-caption = Três contra dez
coop-title = Galinheiro de Baba Yaga
coop-line = Roube as galinhas boas da bruxa antes que as más biquem você.
duel = Seja o ladrão
duel-caption = Supere o computador
raid = Veja um roubo
raid-caption = Você escolhe as galinhas
lessons-to-do = { $lessons } lições curtas
lessons-done = { $done } de { $lessons } lições feitas
missions-to-do = { $missions } batalhas curtas
missions-won = { $won } de { $missions } missões vencidas
all-missions-won = As { $missions } missões vencidas
duels-won = { $games ->
    [0] { $games } vitórias
    [one] { $games } vitória
   *[other] { $games } vitórias
}
daily-puzzle = Desafio de hoje
daily-battle = Batalha de hoje
no-streak = Novidade todo dia.
streak = { $days ->
    [0] { $days } dias seguidos
    [one] { $days } dia
   *[other] { $days } dias seguidos
}, em qualquer dos dois.
daily-puzzle-solved = Resolvido. { $streak }.
daily-battle-won = Vencida. { $streak }.
training = Treino
training-line = Desafios curtos, sem fim.
no-level = Os primeiros medem seu nível.
train = Treinar
expedition = Expedição
expedition-line = Sete lutas contra os Borg.
start-expedition = Partir
resume-expedition = Retomar a expedição
expedition-fight = Você está na luta { $number }.
