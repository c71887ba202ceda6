### İçe aktarma pencereleri.

symbols-title = Hangi simge hangisi?
symbols-text = Piyonu ve boş deliği gösteren simgeleri seç, sonra önizlemeye bak.
peg-symbol = Piyon: { $symbol }
empty-symbol = Boş: { $symbol }
reading = Okunuyor…
open-board = Bu tahtayı aç
games-title = Bu çıktıdaki oyunlar
open-all = Hepsini yan yana aç
open-first = İlk { $games } oyunu yan yana aç
all-legal = { $games } oyunun hepsi kurala uygun; açıkta kalan tahta yok.
some-illegal = { $games } oyundan { $illegal } tanesi kural çiğnedi.
some-unjudged = { $games } oyundan { $unjudged } tanesi değerlendirilemiyor.
some-illegal-and-unjudged = { $games } oyundan { $illegal } tanesi kural çiğnedi, { $unjudged } tanesi değerlendirilemiyor.
legal-game = Oyun { $number }: uygun
unjudged-game = Oyun { $number }: belirsiz
illegal-game = Oyun { $number }: kural dışı
last-line = { $line }. satırda bitiyor.
open = Aç
open-game = { $number }. oyunu aç
