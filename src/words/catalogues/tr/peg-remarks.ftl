### Solo test: bildirimler ve hatalar.

add-refused = Eklenmedi: { $cause }.
paste-refused = Oynanmadı: { $error }.
copied-result = Sonuç kopyalandı.
copied-moves = Hamleler kopyalandı.
copied-game = Oyun metin olarak kopyalandı.
copied-problem = Problem metin olarak kopyalandı.
copied-grid = Tahta, metin ızgarası olarak kopyalandı.
copied-game-id = Oyun kimliği kopyalandı.
export-refused = Dışa aktarılmadı: { $limit }.
export-waiting = Resim için par hesaplanıyor…
strip-file-name = { $title } oyunu
peg-in-hand = { $peg } elde, inebileceği yer: { $landings }
either-landing = { $others } ya da { $last }
several-routes = { $hole } deliğine birden çok yol var: delik delik ilerle
peg-is-stuck = { $hole } piyonu atlayamıyor
jump-refused = { $jump } oynanamaz: { $error }
hole-out-of-reach = hiçbir piyon { $hole } deliğine atlayamıyor
several-jumpers = { $hole } deliğine { $pegs } piyon atlayabilir: önce birini seç
peg-released = { $hole } bırakıldı
line-promoted = Artık ana varyant bu.
no-way-back = Kazanılabildiği bilinen önceki bir konum yok.
typed-moves-refused = oynanmadı: { $error }
best-game-damaged = O sonuçla saklanan hamleler bozuk.
