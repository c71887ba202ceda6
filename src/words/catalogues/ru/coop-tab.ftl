### Курятник.

scene-name = Курятник
story-name = Рассказ
raid-page = Смотреть набег
duel-page = Игра за вора
raid-guide = Выберите трёх хороших кур и нажмите «Набег». Две кражи — победа вора, три клевка — смерть.
duel-guide = По очереди трогайте кур. Две хорошие — победа, три клевка — смерть.
letter-keys = от a до g
enter-key = Enter
letters-in-raid = Назвать хороших кур
letters-in-duel = Тронуть курицу
chicken-stolen-by-you = Курица { $chicken }, украдена вами
chicken-stolen = Курица { $chicken }, её украл { $name }
chicken-pecked-you = Курица { $chicken }, клюнула вас
chicken-pecked = Курица { $chicken }, её клевок получил { $name }
chicken-good = Курица { $chicken }, хорошая
chicken-unknown = Курица { $chicken }, в темноте
plaque-spoken = { $name }: { $loot ->
    [one] { $loot } курица
    [few] { $loot } курицы
    [many] { $loot } кур
   *[other] { $loot } кур
}, { $pecks ->
    [one] { $pecks } клевок
    [few] { $pecks } клевка
    [many] { $pecks } клевков
   *[other] { $pecks } клевков
}
plaque-place = Вор { $thief } у { $chicken }
plaque-loot = Куры
plaque-pecks = Клевки
