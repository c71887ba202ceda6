### En iyi sonuçlar.

own-and-helped = { $own }; yardımla { $helped }
only-helped = { $helped }, yardımla
no-peg-best = henüz bitmedi
no-battle-best = kazanılmadı
no-expedition-best = henüz yok
impossible-peg-best = { $key } altındaki en iyi sonuçta piyon ya da zincir yok
impossible-battle-best = { $name } için en iyi sonuçta tur yok
impossible-expedition-best = { $rank }. kademenin en iyi seferi gerçekleşmiş olamaz
lessons = { $count } ders
days = { $count } gün
bests = { $count } en iyi sonuç
training-puzzles = { $count } antrenman bulmacası
mistakes = { $count } hata
