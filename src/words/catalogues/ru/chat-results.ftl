### Итог для чата.

first-try = с первой попытки
later-try = попытка { $number }
heading-solved-late = Parlour: { $title } (решено позже)
heading = Parlour: { $title }
pegs-left = В остатке { $pegs ->
    [one] { $pegs } фишка
    [few] { $pegs } фишки
    [many] { $pegs } фишек
   *[other] { $pegs } фишек
}
chains-against-par = { $chains ->
    [one] { $chains } серия
    [few] { $chains } серии
    [many] { $chains } серий
   *[other] { $chains } серий
}, норма { $par }
chains-against-record = { $chains ->
    [one] { $chains } серия
    [few] { $chains } серии
    [many] { $chains } серий
   *[other] { $chains } серий
}, рекорд { $record }
time = Время { $time }
no-time = Без учёта времени
heading-won-late = Parlour: { $title } (выиграно позже)
rounds-against-par = { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
    [many] { $rounds } раундов
   *[other] { $rounds } раундов
}, норма { $par }
perfect = Без потерь. Идеально!
no-deaths = Без потерь
deaths = { $deaths ->
    [one] { $deaths } потеря
    [few] { $deaths } потери
    [many] { $deaths } потерь
   *[other] { $deaths } потерь
}
helped = с помощью
