### Português do Brasil: game-descriptions.

title-none = Tabuleiro
title-pasted = Tabuleiro colado
title-drawn = Meu tabuleiro
title-diagonal = { $board }, diagonal
continue-daily-puzzle = desafio diário, { $pegs ->
    [0] restam { $pegs } pinos
    [one] resta { $pegs } pino
   *[other] restam { $pegs } pinos
}
continue-training = treino, { $pegs ->
    [0] restam { $pegs } pinos
    [one] resta { $pegs } pino
   *[other] restam { $pegs } pinos
}
continue-board = { $title }, { $pegs ->
    [0] restam { $pegs } pinos
    [one] resta { $pegs } pino
   *[other] restam { $pegs } pinos
}
continue-expedition = expedição, luta { $fight } de { $fights }
continue-daily-battle = batalha diária, rodada { $round }
continue-named-battle = { $title }, rodada { $round }
continue-battle = batalha, rodada { $round }
kind-coop = uma lista de jogos do galinheiro
kind-expedition = uma expedição
kind-battle = uma batalha
kind-peg = um jogo de resta um
kind-table = uma mesa de resta um
kind-set = uma coleção de problemas
battle-untitled = Batalha
battle-unchosen = { $title }, a escolher
battle-under-way = { $title }, rodada { $round }: { $borg } Borg
battle-won = { $title }, vitória na rodada { $round }
battle-lost = { $title }, derrota na rodada { $round }
coop-list = Galinheiro, { $games ->
    [0] { $games } jogos
    [one] { $games } jogo
   *[other] { $games } jogos
}
peg-game = { $title }, { $jumps ->
    [0] { $jumps } saltos
    [one] { $jumps } salto
   *[other] { $jumps } saltos
}
table = Mesa de { $boards ->
    [0] { $boards } tabuleiros
    [one] { $boards } tabuleiro
   *[other] { $boards } tabuleiros
}
first-set = Meus problemas
problem-of-set = { $problem }, de { $set }
set = { $set }, { $problems ->
    [0] { $problems } problemas
    [one] { $problems } problema
   *[other] { $problems } problemas
}
reason-replaced = substituído
reason-restarted = reiniciado
reason-closed = fechado
reason-deleted = excluído
reason-pruned = variante excluída
