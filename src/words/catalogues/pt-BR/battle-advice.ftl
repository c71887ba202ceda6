### Português do Brasil: battle-advice.

best-play-wins = O melhor jogo vence em { $rounds ->
    [0] { $rounds } rodadas
    [one] { $rounds } rodada
   *[other] { $rounds } rodadas
}, { $deaths ->
    [0] sem mortes.
    [one] com { $deaths } morte.
   *[other] com { $deaths } mortes.
}
best-found-wins = O melhor jogo encontrado vence em { $rounds ->
    [0] { $rounds } rodadas
    [one] { $rounds } rodada
   *[other] { $rounds } rodadas
}, { $deaths ->
    [0] sem mortes, mas pode haver outro melhor.
    [one] com { $deaths } morte, mas pode haver outro melhor.
   *[other] com { $deaths } mortes, mas pode haver outro melhor.
}
no-win = Não há como vencer a batalha.
no-win-found = Nenhuma vitória foi encontrada, mas pode haver uma.
reason-sure-win = Depois disso, os outros vencem nesta rodada, com quaisquer dados.
reason-heals = Restaura cerca de { $health } de vida ao todo, e um ponto a cada herói.
reason-kills-last = Mata { $target } com certeza e vence a batalha.
reason-kills = Mata { $target } com certeza, antes que ele ataque de novo.
reason-may-kill = Tem { $chance } de chance de matar { $target }.
reason-wastes-nothing = Aproveita todo o dano ({ $damage }) em { $target }, que tem { $health }.
reason-weakest = { $target } é o mais fraco, com { $health } de vida, e cairá mais cedo.
reason-wears-down = Desgasta { $target }, com { $health } de vida, e deixa os mais fracos para outros golpes.
effect-saves = Isso salva { $hero }.
effect-kills-several = Com a explosão, isso mata { $kills } Borg.
effect-stops = Isso o mata antes que cause { $damage } a { $victim }.
luck = { $rolled }, para uma média de { $average } ({ $gap })
close-hint = Fechar a dica
hint-title = Sua dica
sure-win = Vitória certa
play-best = Jogar
odds-note = As chances são estimativas e supõem bom jogo depois. A dica nunca vê as próximas rolagens.
hint-spoken = Dica: { $advice }
chance-to-win = { $chance } de vencer
play-choice = Jogar a opção { $rank }
should-attack = { $hero } deve atacar { $target }.
should-berserk = O Guerreiro deve usar Fúria em { $target }.
should-lightning = O Mago deve lançar Raio em { $target }.
should-heal = A Curandeira deve curar o grupo.
could-attack = { $hero } pode atacar { $target }.
could-berserk = O Guerreiro pode usar Fúria em { $target }.
could-lightning = O Mago pode lançar Raio em { $target }.
could-heal = A Curandeira pode curar o grupo.
