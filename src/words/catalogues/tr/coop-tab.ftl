### Kümesin iki sayfasının ortak sözleri.

scene-name = Kümes
story-name = Öykü
raid-page = Baskın izle
duel-page = Hırsız ol
raid-guide = Üç iyi tavuk seç, sonra Baskın’a bas. İki tavuk çalan hırsız kazanır; üç gaga öldürür.
duel-guide = Sıranda bir tavuğa dokun. İki iyi tavuk çalarsan kazanırsın; üç gaga öldürür.
letter-keys = a–g
enter-key = Enter
letters-in-raid = İyi tavukları belirle
letters-in-duel = Bir tavuğa dokun
chicken-stolen-by-you = Tavuk { $chicken }, sen çaldın
chicken-stolen = Tavuk { $chicken }, { $name } çaldı
chicken-pecked-you = Tavuk { $chicken }, seni gagaladı
chicken-pecked = Tavuk { $chicken }, gagaladığı: { $name }
chicken-good = Tavuk { $chicken }, iyi
chicken-unknown = Tavuk { $chicken }, karanlıkta
plaque-spoken = { $name }: { $loot } tavuk, { $pecks } gaga
plaque-place = Hırsız { $thief }: { $chicken }
plaque-loot = Tavuk
plaque-pecks = Gaga
