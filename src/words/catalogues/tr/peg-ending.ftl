### Solo test: oyun sonu kartı.

time = Süre { $time }.
new-best = Yeni en iyin: { $record }.
old-best = En iyin: { $record }.
over-par = { $chains } zincir, gerekenden { $extra } fazla.
over-record = { $chains } zincir, gerekenden en az { $extra } fazla.
at-par = { $chains } zincir. Daha azıyla olmaz.
at-record = { $chains } zincir. Daha kısası bilinmiyor.
without-par = { $chains } zincir.
next-puzzle = Sıradaki
more-puzzles = Başka bulmaca
play-again = Yine oyna
review = Oyunu incele
review-tip = Analiz’i açar; hamle listesi oyunu uzatan hamleleri işaretler
helped-headline = Yardımlı zafer
flawless-headline = Kusursuz!
lost = Atlama kalmadı.
missed-goal = Öteki yıldızlar için açık renk karo gerek.
pattern-star = Desen
par-star = Par
goal-star = Hedef { $goal }
