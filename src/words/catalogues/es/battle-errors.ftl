### Spanish for en/battle-errors.ftl.

over = la batalla terminó
hero-absent = { $hero } no participa en esta batalla
hero-dead = { $hero } ya murió
hero-done = { $hero } ya actuó en esta ronda
no-points = { $special } requiere { $points } de { $skill }, y { $hero } no tiene suficiente
no-target = { $target } no está vivo
replay-health = la vida inicial de los Borg no encaja en un encuentro de { $encounter }
replay-roll = tirada imposible: { $deed } de { $hero } da { $range }
replay-surplus-roll = tirada imposible: { $deed } no usa dado
replay-hits = tirada imposible: al acabar la ronda, cada Borg vivo le quita { $range } a un héroe vivo
replay-other-dice = tirada imposible: los dados del combate dan otra
borg-count = el número de Borg va de 1 a { $most }, no puede ser { $count }
health-outside = la vida de los Borg debe estar entre 1 y { $most }, y { $range } se sale
damage-outside = el daño de los Borg debe estar entre 1 y { $most }, y { $range } se sale
health-backwards = la vida de los Borg, { $range }, está al revés: pon primero el número menor
damage-backwards = el daño de los Borg, { $range }, está al revés: pon primero el número menor
too-many-listed = los dados a la vista y las listas de vida admiten hasta { $most } Borg, no { $count }
too-many-with-kinds = una batalla con adaptadores, escudos o bombas admite hasta { $most } Borg, no { $count }
unknown-kind = { $text } no es un tipo de Borg: elige drone, adapter, shield o bomb
bad-entry = { $text } no es un Borg: escribe su vida, o su tipo y su vida, como bomb:26
empty-party = el grupo necesita al menos un héroe
hero-twice = { $hero } está dos veces en el grupo
hero-outside = { $hero } empieza con entre 1 y { $health } de vida y hasta { $points } de { $skill }
bad-range = { $text } no es un intervalo: escribe dos enteros, como 45-59, o uno solo
