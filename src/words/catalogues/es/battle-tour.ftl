### Spanish for en/battle-tour.ftl.

fighter-chapter = El Guerrero: ataque, Furia y quedarse sin Fuerza
magician-chapter = El Mago: ataque, Rayo y quedarse sin Maná
healer-chapter = La Sanadora: ataque, Cura y quedarse sin Destreza
refused = No se permite { $deed }: { $cause }.
death-chapter = Tras la muerte: los caídos no actúan ni se curan
exchanges-chapter = Cruce de golpes con un Borg
