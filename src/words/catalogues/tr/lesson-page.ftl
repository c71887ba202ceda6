### Ders sayfası.

odd-count = { $number } yazanlarda { $pegs } piyon: tek
even-count = { $number } yazanlarda { $pegs } piyon: çift
odd-one-question = Oynamadan önce, son piyonun duracağı sayıyı taşıyan bir deliğe tıkla.
odd-one-found = Evet, bu öteki ikisinden farklı.
odd-one-missed = Başka bir sayı da böyle. Farklı olanı ara.
package-reached = Paket { $number }/{ $packages }.
package-card = Paket
task-done = Tamam!
packages-done = Paketler bitti. Tek atlama kaldı: karoda bitir.
shading-done = Gölgeli kısım bitti, oyun hâlâ kazanılabilir. Devam.
on-track = Güzel. Devam.
help-warning = Yalnızca yardımsız deneme sayılır.
show-me-tip = Nasıl yapıldığını izle. Yalnızca yardımsız deneme sayılır
done-with-help = İşte böyle. Şimdi kendin yap.
try-alone = Kendin dene
package-heading = Yol
replay-package = Yine
replay-package-spoken = Yeniden izle
package-spoken = Atlamalar: { $jumps }
next-lesson = Sonraki ders
go-to-training = Çalış
helped-headline = Yardımla bitti
lesson-headline = Ders bitti!
course-headline = Kurs tamamlandı!
after-course = Sıra antrenmanda: seviyene uyan kısa bulmacalar, istediğin kadar.
course-bar = Kurs
