### Spanish for en/arena.ftl.

finish-note = Solo quedan ataques.
finish-is-safe = Solo quedan ataques. Tus estrellas ya no cambiarán.
finish-is-help = Solo quedan ataques. Cuenta como ayuda.
finish-card = El final
pick-target = Elige un Borg
heal-button = Curar al grupo
heal-tip = O presiona Enter
cost-too-high = Cuesta { $cost } de { $skill }, pero { $hero } tiene { $points }
heal-cost = { $points ->
    [one] Cuesta { $cost } de { $skill }. Todos ganan { $points } punto
   *[other] Cuesta { $cost } de { $skill }. Todos ganan { $points } puntos
}
attack-option = Ataque { $amount }
attack-cost = Gratis
berserk-option = Furia { $amount }
berserk-cost = Cuesta { $cost } de { $skill } y { $loss } de vida
special-cost = Cuesta { $cost } de { $skill }
heal-needless = Cura: no hay heridos
heal-option = Cura { $amount } a todos
blow-detail = Hace { $amount } de daño, { $mean_amount } de media. { $target } perdería { $mean_effect } de vida, de media.
heal-detail = Da { $amount } de vida a cada héroe vivo, hasta el máximo. El grupo ganaría { $mean_effect } en total, de media.
answer-detail = Al final de la ronda, cada Borg vivo hace { $hit } de daño: unos { $total } en total, salvo que antes mueran más.
borg-group = Los Borg
legend-health = Vida
legend-may-go = Peligra con este golpe
legend-about-to-go = Por perder
legend-will-go = Se perderá
legend-lost = Recién perdida
spoken-choice = { $action }, que tiene { $health } de vida
hero-ready = { $hero }, puede actuar
hero-done = { $hero }, ya actuó
hero-dead = Sin vida
done-mark = actuó
health-unit = de vida
will-die = Morirá
health-to-come-tip = Su vida si la ronda acabara ahora. Señala un Borg para verla tras ese golpe
cannot-die = A salvo esta ronda
death-chance-tip = Su probabilidad de morir en esta ronda, si los Borg responden justo después de la jugada elegida
skill-tip = { $skill }: los puntos de habilidad con los que paga su { $special }
will-keep = Conservará { $left }
will-have = Tendrá { $left }
death-chance = { $chance } de morir
spoken-adapted = inmune a { $hero }
spoken-shielded = protegido
kill-chance = { $chance } de matar a este Borg
tag-blast-kills = ONDA LETAL
tag-blast = ONDA { $loss }
tag-blocked = BLOQUEO
tag-kill = MATA
tag-kills = MATA A { $kills }
borg-dead = caído
caption-adapted = Ignora a { $hero }
caption-shielded = Escudo -{ $amount }
intent-kills = Mata: { $hero } { $damage }
intent-hits = A { $hero }: { $damage }
intent-turned = luego { $hero }
