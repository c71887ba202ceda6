### Закрытые игры и выход.

adopted-title = Игры из другого окна
open-adopted = Открыть здесь
leave-adopted = Не сейчас
adopted-text = В другом окне Parlour при закрытии { $games ->
    [one] осталась
    [few] остались
    [many] осталось
   *[other] осталось
} { $games ->
    [one] { $games } игра
    [few] { $games } игры
    [many] { $games } игр
   *[other] { $games } игр
}. Всё, что вы не откроете сейчас, будет в «Файл > Недавно закрытые».
discard-title = Удалить самые старые игры?
keep = Оставить
discard-text = В «Файл > Недавно закрытые» — { $games ->
    [one] { $games } игра
    [few] { $games } игры
    [many] { $games } игр
   *[other] { $games } игр
} без файла. Вот самые старые:
discard = Удалить ({ $games })
quit-title = Выйти без автосохранения?
quit-text = Если выйти сейчас, всё не сохранённое в файл пропадёт.
stay = Назад, сохранить
quit-anyway = Всё же выйти
