### Oyuncunun kendi problemleri.

problem-menu = { $problem } menüsü
set-heading = { $set }: { $problems } problem
set-copied = Set metin olarak kopyalandı.
problem-copied = Problem metin olarak kopyalandı.
empty-set = Kendi problemlerin burada, setler halinde durur. Bir tane kur, bir tahtada ya da bulmacada Oyun > Sete ekle’yi seç veya arkadaşının yolladığı bir seti aç.
compose = Problem kur
set-menu = Bu set
print-set = Yazdır…
export-set = Dosyaya yaz…
export-set-tip = Açan kişiye seti ekleyen tek bir metin dosyası
copy = Kopyala, paylaş
rename-set = Adlandır…
delete-set = Seti sil
delete-set-tip = Dosya > Son kapatılanlar’a gider
edit-board = Tahtayı düzenle
edit-details = Ad, yazar, metin ve set…
duplicate = Çoğalt
move-first = Başa taşı
move-earlier = Öne taşı
move-later = Arkaya taşı
move-last = Sona taşı
delete-problem = Sil
