### Tek başına duran sayılar.

pegs = { $count } piyon
chains = { $count } zincir
games = { $count } oyun
problems = { $count } problem
puzzles = { $count } bulmaca
