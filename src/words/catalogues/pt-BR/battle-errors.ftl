### Português do Brasil: battle-errors.

over = a batalha acabou
hero-absent = { $hero } não está nesta batalha
hero-dead = { $hero } morreu
hero-done = { $hero } já agiu nesta rodada
no-points = { $special } exige { $points } de { $skill }, e { $hero } tem menos
no-target = { $target } não está vivo
replay-health = a vida inicial dos Borg não condiz com um confronto de { $encounter }
replay-roll = rolagem impossível: { $deed } de { $hero } rola { $range }
replay-surplus-roll = rolagem impossível: { $deed } não usa dado
replay-hits = rolagem impossível: no fim da rodada, cada Borg vivo causa { $range } a um herói vivo
replay-other-dice = rolagem impossível: os dados da luta dão outra
borg-count = o número de Borg vai de 1 a { $most }, não { $count }
health-outside = a vida dos Borg deve ficar entre 1 e { $most }, e { $range } não fica
damage-outside = o dano dos Borg deve ficar entre 1 e { $most }, e { $range } não fica
health-backwards = a faixa de vida dos Borg, { $range }, está invertida: ponha o menor número primeiro
damage-backwards = a faixa de dano dos Borg, { $range }, está invertida: ponha o menor número primeiro
too-many-listed = dados abertos e listas de vida aceitam no máximo { $most } Borg, não { $count }
too-many-with-kinds = uma batalha com adaptáveis, escudos ou bombas aceita no máximo { $most } Borg, não { $count }
unknown-kind = { $text } não é um tipo de Borg: escolha drone, adapter, shield ou bomb
bad-entry = { $text } não é um Borg: escreva a vida, ou o tipo e a vida, como bomb:26
empty-party = o grupo precisa de ao menos um herói
hero-twice = { $hero } está duas vezes no grupo
hero-outside = { $hero } começa com 1 a { $health } de vida e no máximo { $points } de { $skill }
bad-range = { $text } não é uma faixa: escreva dois números inteiros, como 45-59, ou um só
