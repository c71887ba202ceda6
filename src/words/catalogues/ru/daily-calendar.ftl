### Календарь.

monday = Пн
tuesday = Вт
wednesday = Ср
thursday = Чт
friday = Пт
saturday = Сб
sunday = Вс
totals = Рекорд: { $longest ->
    [one] { $longest } день
    [few] { $longest } дня
    [many] { $longest } дней
   *[other] { $longest } дней
} подряд. Решено дней: { $solved }.
streak = { $days ->
    [one] { $days } день
    [few] { $days } дня
    [many] { $days } дней
   *[other] { $days } дней
} подряд
day-adds-to-streak = { $days ->
    [one] { $days } день
    [few] { $days } дня
    [many] { $days } дней
   *[other] { $days } дней
} подряд.
day-on-time = { $date }, решено
day-late = { $date }, решено позже
day-unsolved = { $date }, не решено
legend-on-time = Решено
legend-late = Решено позже
how-to-solve = Пройдите задачу или бой дня без помощи. Прошлый день отмечается особо и не идёт в счёт дней подряд.
next-month = Следующий месяц
previous-month = Предыдущий месяц
no-streak = Решите и начните счёт дней
replay-puzzle = Решить снова
play-today = Решать задачу дня
play-other-day = Задача этого дня
replay-battle = Сразиться снова
fight-today = Начать бой дня
fight-other-day = Бой этого дня
helped-win = День зачтётся лишь за победу без помощи.
result-late = День зачтён, хоть и позже.
result-on-time = День зачтён.
