### Le tableau du combat.

finish-note = Il ne reste que des attaques.
finish-is-safe = Il ne reste que des attaques. Vos étoiles ne changeront plus.
finish-is-help = Il ne reste que des attaques. Compte comme aide.
finish-card = La fin de partie
pick-target = Visez un Borg
heal-button = Soigner l’équipe
heal-tip = Ou appuyez sur Entrée
cost-too-high = Coûte { $cost } { $skill }, mais { $hero } en a { $points }
heal-cost = Coûte { $cost } { $skill }. Tous gagnent { $points ->
    [one] { $points } point
   *[other] { $points } points
} de talent
attack-option = Attaque { $amount }
attack-cost = Ne coûte rien
berserk-option = Furie { $amount }
berserk-cost = Coûte { $cost } { $skill } et { $loss } PV
special-cost = Coûte { $cost } { $skill }
heal-needless = Soin : aucun blessé
heal-option = Soin { $amount } chacun
blow-detail = Inflige { $amount } dégâts, { $mean_amount } en moyenne. { $target } perdrait { $mean_effect } PV en moyenne.
heal-detail = Rend { $amount } PV à chaque héros vivant, sans dépasser le maximum. L’équipe en gagnerait { $mean_effect } en moyenne.
answer-detail = En fin de tour, chaque Borg vivant inflige { $hit } : environ { $total } en tout, sauf si d’autres meurent avant.
borg-group = Les Borg
legend-health = Vie
legend-may-go = Perte possible
legend-about-to-go = Perte imminente
legend-will-go = Perte sûre
legend-lost = Perte récente
spoken-choice = { $action }, qui a { $health } PV
hero-ready = { $hero }, peut agir
hero-done = { $hero }, a joué
hero-dead = À terre
done-mark = a joué
health-unit = PV
will-die = Va mourir
health-to-come-tip = Les PV de ce héros si le tour finissait ici. Pointez un Borg pour les voir après ce coup
cannot-die = Ne mourra pas ce tour
death-chance-tip = Le risque que ce héros meure ce tour, si les Borg ripostent juste après le coup choisi
skill-tip = { $skill } : les points de talent de ce héros, que consomme { $special }
will-keep = Gardera { $left }
will-have = Aura { $left }
death-chance = Risque de mort : { $chance }
spoken-adapted = ignore { $hero }
spoken-shielded = protégé
kill-chance = { $chance } de chances de tuer ce Borg
tag-blast-kills = SOUFFLE FATAL
tag-blast = SOUFFLE { $loss }
tag-blocked = BLOQUÉ
tag-kill = TUE
tag-kills = TUE { $kills }
borg-dead = mort
caption-adapted = Ignore { $hero }
caption-shielded = Protégé -{ $amount }
intent-kills = Tue { $hero } : { $damage }
intent-hits = Vise { $hero } : { $damage }
intent-turned = puis { $hero }
