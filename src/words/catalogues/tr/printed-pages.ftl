### Diyagramlar ve kitapçıklar.

board-too-large = tahta { $width } x { $height }, diyagram ise en çok { $limit } x { $limit } gösterir
game-too-large = oyunun diyagramlarında toplam { $holes } delik olurdu, sınır ise { $limit }
result = { $chains } zincirde { $pegs } piyon
comment-on-start = Başlangıç: { $comment }
goal-legend = Kareler hedefi gösterir.
taken-legend = Gri piyonlar alınır.
diagonal-rule = Piyonlar çapraz atlayabilir.
wrong-puzzle-count = kitapçık 1 ile { $limit } arası bulmaca alır, { $count } olamaz
answers-heading = Yanıtlar
author = yazar: { $author }
coin-instruction = Her noktaya bir bozuk para koy.
no-solution = Bilinen çözüm yok.
computers-solution = Bilgisayar: { $moves }
