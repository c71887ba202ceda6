### Ortak denetimler.

speed = Hız
computer-menu = Bilgisayar
computer-menu-tip = Bilgisayar oynasın
pause = Duraklat
best-play = İyi oynar
plain-play = Basit oynar
disabled-name = { $label }: { $reason }
stepper-less = { $name }: azalt
stepper-value = { $name }: değer
stepper-more = { $name }: artır
number-refused = { $what }, sınırları içinde bir tam sayı olmalı; { $typed } olamaz
stop-work = Dur
helped-mark = Yardımla
helped-mark-tip = Öneri gösterildi ya da bazı hamleler bilgisayardan veya dosyadan geldi. Temiz bir deneme için Baştan’a bas
result-card = Sonuç
close-result = Sonucu kapat
opened-over = Bitmiş halde açıldı. En iyi sonuç için baştan başla.
help-control = Yardım sayılır
stars-earned = { $all } üzerinden { $earned } yıldız
stars-earned-helped = { $all } üzerinden { $earned } yıldız, yardımla
star-missed = { $before }. Kaçan: { $star }
