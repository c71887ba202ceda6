### Português do Brasil: battle-odds.

chance-point = Rodada { $round }: { $chance }
rounds-bar = { $rounds } rodadas: { $share }
win-rate-point = { $count } Borg: { $chance }
chance-graph = Gráfico da chance de vencer
rounds-graph = Histograma de rodadas
win-rate-graph = Gráfico da taxa de vitórias por número de Borg
past-title = Como a chance de vencer mudou
good-play-legend = Bom jogo (linha cheia)
simple-play-legend = Jogo simples (tracejada)
good-play-chance = de vencer com bom jogo (linha cheia)
estimate-tip = Estimada com ao menos { $battles } batalhas simuladas
simple-play-chance = { $chance } com jogo simples (tracejada)
