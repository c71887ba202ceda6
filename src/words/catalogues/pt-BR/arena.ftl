### Português do Brasil: arena.

finish-note = Só restam ataques.
finish-is-safe = Só restam ataques. Nenhuma escolha muda suas estrelas.
finish-is-help = Só restam ataques. Isto conta como ajuda.
finish-card = A reta final
pick-target = Clique num Borg
heal-button = Curar o grupo
heal-tip = Ou tecle Enter
cost-too-high = Custa { $cost } de { $skill }, mas { $hero } tem { $points }
heal-cost = Custa { $cost } de { $skill }. Todos ganham { $points ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
}
attack-option = Ataque { $amount }
attack-cost = Sem custo
berserk-option = Fúria { $amount }
berserk-cost = Custa { $cost } de { $skill } e { $loss } de vida
special-cost = Custa { $cost } de { $skill }
heal-needless = Cura: ninguém ferido
heal-option = Cura { $amount } cada
blow-detail = Causa { $amount } de dano, { $mean_amount } em média. { $target } perderia em média { $mean_effect } de vida.
heal-detail = Dá { $amount } de vida a cada herói vivo, até o máximo. O grupo ganharia em média { $mean_effect } ao todo.
answer-detail = No fim da rodada, cada Borg vivo causa { $hit }: cerca de { $total } ao todo, se outros não morrerem antes.
borg-group = Os Borg
legend-health = Vida
legend-may-go = Pode perder no golpe
legend-about-to-go = Perde agora
legend-will-go = Perderá
legend-lost = Perdeu
spoken-choice = { $action }, que tem { $health } de vida
hero-ready = { $hero }, pode agir
hero-done = { $hero }, já agiu
hero-dead = Caiu
done-mark = agiu
health-unit = de vida
will-die = Vai morrer
health-to-come-tip = A vida deste herói se a rodada acabasse agora. Aponte para um Borg para vê-la após esse golpe
cannot-die = Não morre nesta rodada
death-chance-tip = A chance de este herói morrer nesta rodada, se os Borg revidarem logo após o lance escolhido
skill-tip = { $skill }: os pontos de habilidade deste herói, gastos em { $special }
will-keep = Manterá { $left }
will-have = Terá { $left }
death-chance = { $chance } de morrer
spoken-adapted = ignora { $hero }
spoken-shielded = protegido
kill-chance = { $chance } de chance de matar este Borg
tag-blast-kills = BOMBA MATA
tag-blast = BOMBA { $loss }
tag-blocked = BLOQUEIO
tag-kill = MATA
tag-kills = MATA { $kills }
borg-dead = morto
caption-adapted = Ignora { $hero }
caption-shielded = Escudo -{ $amount }
intent-kills = Mata { $hero }: { $damage }
intent-hits = Fere { $hero }: { $damage }
intent-turned = ou { $hero }
