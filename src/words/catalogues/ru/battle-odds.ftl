### Шансы и графики.

chance-point = Раунд { $round }: { $chance }
rounds-bar = { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
    [many] { $rounds } раундов
   *[other] { $rounds } раундов
}: { $share }
win-rate-point = { $count ->
    [one] { $count } борг
    [few] { $count } борга
    [many] { $count } боргов
   *[other] { $count } боргов
}: { $chance }
chance-graph = График шанса победы
rounds-graph = Гистограмма раундов
win-rate-graph = График доли побед по числу боргов
past-title = Как менялся шанс победы
good-play-legend = Сильная игра (линия)
simple-play-legend = Простая игра (пунктир)
good-play-chance = шанс победы при сильной игре (линия)
estimate-tip = Оценка по пробным боям, их не меньше { $battles }
simple-play-chance = { $chance } при простой игре (пунктир)
