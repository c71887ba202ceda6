### Диалоги импорта.

symbols-title = Что значат символы?
symbols-text = Выберите символы фишки и пустой лунки и проверьте по образцу.
peg-symbol = Фишка: { $symbol }
empty-symbol = Пусто: { $symbol }
reading = Чтение…
open-board = Открыть доску
games-title = Игры в этом выводе
open-all = Открыть все рядом
open-first = Открыть первые { $games } рядом
all-legal = Все игры ({ $games }) верны, и все доски учтены.
some-illegal = Игр: { $games }, с нарушениями: { $illegal }.
some-unjudged = Игр: { $games }, нельзя проверить: { $unjudged }.
some-illegal-and-unjudged = Игр: { $games }, с нарушениями: { $illegal }, нельзя проверить: { $unjudged }.
legal-game = Игра { $number }: верна
unjudged-game = Игра { $number }: не проверена
illegal-game = Игра { $number }: нарушение
last-line = Она кончается в строке { $line }.
open = Откр.
open-game = Открыть игру { $number }
