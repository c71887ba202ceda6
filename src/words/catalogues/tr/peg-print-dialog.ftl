### Solo test: kitapçık penceresi.

title = Yazdır
working = Yanıtlar hesaplanıyor
game-subject = Açık oyun
set-subject = Bir set
set-choice = Set
training-subject = Yeni antrenman bulmacaları
count-label = Bulmaca
count-in-error = bulmaca sayısı
level-label = Seviye
level-slider = Seviye
per-page-label = Sayfa başına
one-per-page = 1, bozuk parayla oyna
with-answers = Yanıtlar sonda, ayrı sayfalarda
answer-withheld = Günlük bulmacanın yanıtı, çözülünce ya da pes edilince eklenir.
advice = Kitapçık tarayıcında açılır; oradan yazdır ya da PDF yap.
make = Kitapçığı hazırla
library-set = { $shelf }: { $set }
game-refused = bu oyun yazdırılamaz: { $error }
training-title = Antrenman, seviye { $level }
