### Игра за вора.

name-you = Вы
name-computer = Компьютер
name-first = Игрок 1
name-second = Игрок 2
you-stole = Вы трогаете { $chicken } и крадёте её.
other-stole = { $name } трогает { $chicken } и крадёт её.
you-were-pecked = Вы трогаете { $chicken }, и она клюёт.
other-was-pecked = { $name } трогает { $chicken }, и она клюёт.
clue-none = Хороших соседок нет.
clue-one = Одна соседка хорошая.
clue-both = Обе соседки хорошие.
you-won-by-chickens = Вы украли двух кур и победили.
other-won-by-chickens = { $winner } крадёт двух кур и побеждает.
computer-died = Компьютер заклёван. Вы победили.
you-died = Вас заклевали. Победил Компьютер.
friend-died = { $loser } заклёван. Побеждает { $winner }.
score-level = Счёт { $wins }:{ $wins }
score-you-won = Вы победили { $more }:{ $fewer }
score-other-won = { $name } побеждает { $more }:{ $fewer }
score-you-lead = Вы ведёте { $more }:{ $fewer }
score-other-leads = { $name } ведёт { $more }:{ $fewer }
level-easy = Легко
level-hard = Трудно
level-perfect = Идеал
refused-over = эта игра окончена
refused-touched = курицу { $chicken } уже трогали
refused-turn = сейчас ход компьютера
review-you = У вас был ход лучше, чем { $chicken }.
review-other = { $name } мог сыграть лучше, чем { $chicken }.
review-chances = Шанс победы был { $chance }, а ход { $chicken } дал бы { $better_chance }.
sign-clue-top = { $beside } хор.
sign-clue-bottom = рядом
sign-win-chance = поб. { $chance }
sign-good-chance = хор. { $chance }
answer = Хорошие куры: { $letters }.
opponent-tip = Компьютер знает не больше вашего. Смена соперника начинает новый матч.
you-took-match = Матч за вами!
other-took-match = { $name } берёт матч!
turn-friend = Ходит { $name }: щёлкните курицу или нажмите её букву
match-rule = До { $wins ->
    [one] { $wins } победы
    [few] { $wins } побед
    [many] { $wins } побед
   *[other] { $wins } побед
}. Начинаете по очереди.
tally-cell = { $won } из { $played }
form-name = Соперник
tally-name = Счёт
intro-heading = Спрятаны три хорошие курицы
intro-rules = По очереди трогайте кур. Хорошую вы крадёте, а плохая клюёт. Две украденные курицы — победа, три клевка — смерть.
intro-clues = Каждое касание даёт улику: сколько соседок курицы хорошие, считая украденных. Соперник тоже её видит.
review-flawless = Отлично: вы учли каждую улику.
easy-tip = «Легко»: трогает любую курицу.
hard-tip = «Трудно»: трогает ту, что скорее всего хорошая.
perfect-tip = «Идеал»: всегда выбирает лучший шанс победы.
opponent-label = Соперник
opponent-friend = Друг
opponent-locked = Сначала доиграйте
show-chances = Шансы
turn-computer = Ход компьютера
turn-yours = Ваш ход: щёлкните курицу или нажмите её букву
new-match = Новый матч
next-game = Ещё игра
tally-level = Победы
tally-own = Без помощи
tally-helped = С помощью
