### Bir eylemin reddedilme nedenleri.

jump = { $jump } oynanamaz: { $cause }
too-many-lines = { $limit }; bir yan varyantı sil ya da yeni oyun başlat
too-many-comments = { $limit }; başka bir yorumu kaldır
past-undoing = seferde Geri al yalnızca turun başına kadar gider
coop-list-full = kümes listesi { $games } oyunla doldu; Dosya > Yeni oyun yenisini başlatır
too-large-to-edit = düzenleyici en çok { $side } x { $side } tahta alır
daily-is-open = bilgisayar günlük bulmacayı ancak çözülünce ya da pes edilince gösterir
not-set-aside = kenara alınırken ilerlemen değişti, bu yüzden hiçbir şey silinmedi
problem-is-kept = { $set } setinde bu problem bu adla zaten var
set-exists = { $set } adlı bir set zaten var
too-many-boards = bir masa en çok { $boards } tahta alır
too-many-holes = tahtalarda toplam { $holes } delik olurdu, sınır ise { $limit }
no-boards = masada en az bir tahta olmalı
problem-too-large = bir problemde en çok { $side } sütun ve { $side } satır olabilir
problem-without-jump = problemin başında yapılabilecek bir atlama olmalı
problem-without-name = problemin bir adı olmalı
problem-text-too-long = çözene not en çok { $limit } karakter olabilir, bu ise { $length } karakter
problem-solution-illegal = çözüm, problemin başlangıcından oynanamıyor
