### Português do Brasil: action-refusals.

jump = não é possível jogar { $jump }: { $cause }
too-many-lines = { $limit }, então exclua uma variante ou comece outro jogo
too-many-comments = { $limit }, então remova outro
past-undoing = na expedição, Desfazer só volta até o início da rodada
coop-list-full = a lista do galinheiro está cheia, com { $games } jogos, e Arquivo > Novo jogo começa outra
too-large-to-edit = o editor aceita tabuleiros de até { $side } por { $side }
daily-is-open = o computador só mostra um desafio diário depois que você o resolve ou desiste
not-set-aside = seu progresso mudou enquanto era arquivado, então nada foi apagado
problem-is-kept = { $set } já tem este problema com este nome
set-exists = já existe uma coleção chamada { $set }
too-many-boards = cabem no máximo { $boards } tabuleiros na mesa
too-many-holes = os tabuleiros teriam { $holes } casas ao todo, e o limite é { $limit }
no-boards = a mesa precisa de ao menos um tabuleiro
problem-too-large = um problema pode ter até { $side } colunas e { $side } linhas
problem-without-jump = o problema precisa de um salto inicial
problem-without-name = o problema precisa de um nome
problem-text-too-long = o enunciado pode ter { $limit } caracteres, e este tem { $length }
problem-solution-illegal = a solução não pode ser jogada a partir do início do problema
