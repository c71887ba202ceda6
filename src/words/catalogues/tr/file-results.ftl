### Dosya okunduktan sonra söylenenler.

import-nothing = O dosyada yeni bir şey yok.
import-settings = Ayarlar içe aktarıldı. Dosyada başka yeni bir şey yok.
import-records = İçe aktarıldı. Yeni ya da daha iyi: { $gains }.
import-records-and-settings = İçe aktarıldı. Yeni ya da daha iyi: { $gains }. Ayarlar da geldi.
take-back-failed = O oyun geri getirilemiyor: { $fault }.
progress-unchanged = { $failure } İlerlemen değişmedi.
paste-unreadable = Yapıştırılan metin okunamıyor: { $fault }.
example-halfway = İngiliz, yarı yolda
example-solved = Üçgen, çözülmüş (Yinele’ye bas)
example-table = Beş tahtalı masa
example-battle = Süren bir savaş
example-coop = Ödevin kümes testleri
