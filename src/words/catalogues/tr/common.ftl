### Ortak sözcükler.

cancel = İptal
close = Kapat
thinking = Düşünüyor…
