### Tanıtımın bölümleri.

fighter-chapter = Savaşçı: saldırı, Hiddet ve Güç’ün tükenmesi
magician-chapter = Büyücü: saldırı, Yıldırım ve Mana’nın tükenmesi
healer-chapter = Şifacı: saldırı, Şifa ve Çeviklik’in tükenmesi
refused = { $deed } reddedildi: { $cause }.
death-chapter = Ölümden sonra: ölüler ne oynar ne iyileşir
exchanges-chapter = Tek Borg’la birkaç vuruşma
