### Главное меню.

how-to-play = Выберите игру.
continue-game = Продолжить: { $game }
pegs-title = Солитер
pegs-line = Прыгайте фишками через фишки, пока не останется одна.
first-lesson = Научиться
next-lesson = Новый урок
table = Стол
table-caption = Классические доски рядом
library = Каталог
battle-title = Герои против боргов
battle-line = Ход за ходом ведите трёх героев против армии роботов.
first-mission = Первая миссия
next-mission = Новая миссия
missions = Миссии
full-battle = Большой бой
full-battle-caption = Трое против десяти
coop-title = Курятник Бабы-яги
coop-line = Украдите у ведьмы хороших кур, пока не заклевали плохие.
duel = Игра за вора
duel-caption = Обыграйте компьютер
raid = Смотреть набег
raid-caption = Кур выбираете вы
lessons-to-do = { $lessons ->
    [one] { $lessons } короткий урок
    [few] { $lessons } коротких урока
    [many] { $lessons } коротких уроков
   *[other] { $lessons } коротких уроков
}
lessons-done = Уроков: { $done } из { $lessons }
missions-to-do = { $missions ->
    [one] { $missions } короткий бой
    [few] { $missions } коротких боя
    [many] { $missions } коротких боёв
   *[other] { $missions } коротких боёв
}
missions-won = Миссий: { $won } из { $missions }
all-missions-won = Пройдены все { $missions }
duels-won = { $games ->
    [one] { $games } победа
    [few] { $games } победы
    [many] { $games } побед
   *[other] { $games } побед
}
daily-puzzle = Задача дня
daily-battle = Бой дня
no-streak = Каждый день новое.
streak = { $days ->
    [one] { $days } день
    [few] { $days } дня
    [many] { $days } дней
   *[other] { $days } дней
} подряд, в любой из игр.
daily-puzzle-solved = Решена. { $streak }.
daily-battle-won = Выигран. { $streak }.
training = Тренинг
training-line = Короткие задачи без конца.
no-level = Первые определят уровень.
train = Решать
expedition = Поход
expedition-line = Семь боёв против боргов.
start-expedition = В путь
resume-expedition = Продолжить поход
expedition-fight = Сейчас бой { $number }.
