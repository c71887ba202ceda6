### Итог боя.

fight-won = Бой { $fight } из { $fights } выигран
defeat = Поражение
victory-with-help = Победа с помощью
perfect = Идеально!
three-stars = Три звезды!
flawless = Чистая победа!
victory = Победа
to-ending = К финалу
go-on = Дальше
rematch = Ещё раз
rematch-same-dice-tip = Сыграть этот бой снова с теми же бросками
rematch-new-dice-tip = Сыграть этот бой с новыми бросками. «Игра > Заново» оставит прежние
next-mission = Новая миссия
to-expedition = Теперь в поход
star-for-win = Победа
star-for-no-deaths = Все живы
reward = { $reward }: { $effect }
new-best = Личный рекорд: { $record }.
best = Ваш рекорд: { $record }.
unbeatable = Лучше не бывает.
perfect-takes = Идеал: { $rounds }.
star-for-par = Норма: { $rounds ->
    [one] { $rounds } раунд
    [few] { $rounds } раунда
    [many] { $rounds } раундов
   *[other] { $rounds } раундов
}
