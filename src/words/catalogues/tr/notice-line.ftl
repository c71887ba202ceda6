### Bildirim satırı.

full-rules = Tüm kurallar
dismiss = Kapat
problem-kept = Saklandı: Bulmaca > Kitaplık > { $set }.
closed = Kapatıldı: { $game }.
problem-replaced = Değiştirildi. Eskisi: { $game }.
deleted = Silindi: { $game }.
pruned = Yan varyant silindi. Oyunun eski hali Dosya > Son kapatılanlar’da: { $game }.
game-replaced = Önceki oyun Dosya > Son kapatılanlar’da: { $game }.
refused = Hiçbir şey değişmedi: { $cause }.
sound-on = Ses açık.
sound-off = Ses kapalı.
job-failed = Bir arka plan işi ({ $name }) başarısız oldu: { $cause }. Oyunların zarar görmedi.
unknown-fault = bilinmeyen bir hata
