### Solo test: hamle listesi.

coach-working = Koç hâlâ çalışıyor…
coach-heading = Her atlamadan sonra kazanma yolları
ways-to-win = { $ways ->
    [one] { $figure } kazanma yolu
   *[other] { $figure } kazanma yolu
}
jump-wins = kazanır
jump-loses = kaybeder
jump-unknown = bilinmiyor
jump-name = { $jump }: { $verdict }
jump-name-with-cost = { $jump }: { $verdict }, { $cost }
jump-tip = { $name }. Oynamak için tıkla
no-moves = Hamlelerin burada listelenecek.
delete-line-tip = Bu yan varyantı sil
promote-line-tip = Bunu ana varyant yap
start-row = Başlangıç
more-row = Diğer hamleler…
delete-line = { $jump } varyantını sil
promote-line = { $jump } varyantını yükselt
losing-move-tip = { $jump } sonrasında bilinen bir zafer yok
losing-move = kayıp anı
waste-tip = Bu, { $chains } zincire mal oldu. Daha kısa yol için tıkla
likely-waste-tip = Bu, { $chains } zincire mal olmuş gibi. Daha kısa yol için tıkla
main-line-row = ana varyant { $chain }
side-line-row = ya da { $chain }
line-ending = { $pegs } piyona
line-ending-tip = Bu varyant { $pegs } piyonla biter
