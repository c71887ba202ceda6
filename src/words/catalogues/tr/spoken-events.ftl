### Ekran okuyucunun söyledikleri.

jumped = { $chain }, { $pegs } piyon kaldı.
jump-undone = { $jump } geri alındı, { $pegs } piyon kaldı.
board-at-start = Başlangıçta, { $pegs } piyon var.
board-after-move = { $number }. hamleden sonra, { $pegs } piyon kaldı.
on-other-board = { $name }: { $what }
other-board-over = { $name } bitti.
new-best = Yeni en iyin.
board-focused = Tahta { $number }, { $name }, { $pegs } piyon.
set-shown = Kitaplık, { $set } seti.
battle-at-start = Başlangıçta.
battle-after-action = Son eylem: { $action }.
opened-in-editor = Düzenleyicide açıldı.
opened = Açıldı: { $game }.
