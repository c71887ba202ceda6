### Metinlerin okunamama nedenleri.

battle-log = bu, yalnızca okumak için bir savaş akışı: oyunu paylaşmak için kaydet
raid-story = bu, yalnızca okumak için bir baskın öyküsü: oyunu paylaşmak için kaydet
output-no-board = tahta bulunamadı: program her hamleden sonra tahtayı, bütün piyonlar için tek, boş delikler için de görünür bir simgeyle yazdırmalı
output-one-board = tek tahta bu: program her hamleden sonra tahtayı, bütün piyonlar için tek, boş delikler için de görünür bir simgeyle yazdırmalı
output-only-starts = { $boards } tahta var, ama hepsi başlangıç: program her hamleden sonra tahtayı, bütün piyonlar için tek, boş delikler için de görünür bir simgeyle yazdırmalı
pegs-no-size = Pegs oyun kimliği boyutuyla başlar, örneğin 7x7:
pegs-seed = bu, yalnızca Pegs’in tahtaya çevirebileceği bir rastgele tohum: yerine "Specific..." oyun kimliğini kopyala
pegs-several-ids = birden çok Pegs oyun kimliği var: yalnızca birini bırak
pegs-wrong-letter = Pegs tahtası P, H ve O ile yazılır, { $letter } ile değil
pegs-wrong-length = { $width }x{ $height } Pegs tahtası { $needed } harf ister, bunda { $found } harf var
pegs-only-square = Pegs’te yalnızca kare tahtalar var
pegs-no-diagonals = Pegs’te çapraz atlama yok
pegs-no-patterns = Pegs’te hedef deseni yok
pegs-too-few-pegs = Pegs en az iki piyon ister
pegs-no-empty-hole = Pegs boş bir delik ister
pegs-damaged-record = Pegs kaydının bu alanı bozuk ya da kesilmiş
pegs-record-missing = bu Pegs kaydında { $key } alanı yok: kesilmiş olabilir
pegs-not-a-number = { $key } bir sayı değil
pegs-not-a-move = { $value } bir hamle değil
pegs-other-game = bu bir Pegs kaydı değil, { $game } kaydı
pegs-illegal-move = { $jump } hamlesi kural dışı: { $error }
pegs-size-missing = { $key }, tahtanın boyutuyla başlamıyor
pegs-outside-history = { $key }, geçmişin dışında
pegs-steps-missing = { $key } { $promised } adım diyor, ama { $steps } adım var: kesilmiş olabilir
second-set = burada başka bir set başlıyor, oysa bir dosya tek set alır
nameless-board = yukarıdaki tahtadan önce "{ $key }" satırı yok
place-set-name = setin adı
place-problem = problem { $number }, { $name }
grid-cell-list = her satırda tek hücre var: tahtanın her sırasını bir satıra yaz
grid-doubtful-row = bu, tahtanın bir sırası da yanındaki bir sayı da olabilir: çıkar ya da sırayı delik yok işaretiyle doldur
grid-mixed-indents = girintilerde sekme ve boşluk karışık, sütunlar belirsiz
grid-unknown-symbol = { $fault }: delik değilse "no hole: { $symbol }" satırını ekle
grid-wide-symbols = bu simgelerin kaç boşluk genişliğinde olduğu belirsiz: araları üçüncü bir simgeyle doldur
grid-no-pegs = bu ızgarada piyon yok
grid-digit-for-blanks = { $mark }, { $mark } boşluk da tek boşluk da olabilir: boşlukları açıkça yaz ya da tekse "no hole: { $mark }" satırını ekle
grid-staircase = 1, 2, 3… delikli sıralar iki dizilişe de uyar: sıraları kaydır ya da "lattice: triangular" veya "lattice: square" satırını ekle
grid-one-row = bütün tahta tek satırda: her sırayı ayrı satıra yaz ya da tek sıraysa "lattice: square" satırını ekle
grid-one-column = her satırda tek hücre var: her sırayı bir satıra yaz ya da tek sütunsa "lattice: square" satırını ekle
grid-no-jumps = aynı hizada üç delik yok, yani atlama yapılamaz: istediğin buysa "lattice: square" satırını ekle
unknown-text = bu bir kayıt, Pegs oyun kimliği, piyon ve delik ızgarası ya da oynanabilir hamle listesi değil
grid-read-with-marks = { $lattice ->
    [triangular] üçgen tahta okundu (piyon { $peg }, boş delik { $empty }, delik yok { $mark })
   *[square] kare tahta okundu (piyon { $peg }, boş delik { $empty }, delik yok { $mark })
}
grid-read = { $lattice ->
    [triangular] üçgen tahta okundu (piyon { $peg }, boş delik { $empty })
   *[square] kare tahta okundu (piyon { $peg }, boş delik { $empty })
}
grid-read-in-part = { $reading }; atlanan: { $lines }
