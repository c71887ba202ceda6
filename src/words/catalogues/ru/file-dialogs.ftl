### Диалоги файлов.

open-title = Открыть игру
save-title = Сохранить игру
export-title = Экспорт
import-title = Импорт прогресса
nothing-opened = Ничего не открыто.
nothing-saved = Ничего не сохранено.
nothing-exported = Экспорт не выполнен.
nothing-imported = Импорт не выполнен.
what-to-save-title = Что сохранить?
save-table = Весь стол
save-one-board = Только эта доска: { $board }
what-to-save-text = На столе { $boards ->
    [one] { $boards } доска
    [few] { $boards } доски
    [many] { $boards } досок
   *[other] { $boards } досок
}. Впредь «Сохранить» будет записывать то, что вы выберете.
kind-saves = Игры Parlour
kind-by-ending = Файлы { $ending }
coop-file-name = Мой курятник
battle-file-name = Мой бой
expedition-file-name = Мой поход
table-file-name = Мой стол
progress-file-name = Прогресс Parlour
parent-folder = Выше
name-label = Имя
name-field = Имя файла
name-hint = имя или полный путь
save-here = Сохранить
open-chosen = Открыть
cannot-list = не удаётся прочитать папку: { $cause }
changed-title = Файл изменился
maybe-changed-title = Файл мог измениться
replace-title = Заменить файл?
changed-text = Файл { $file } изменился с тех пор, как Parlour читал или записывал его.
maybe-changed-text = Файл { $file } мог измениться с тех пор, как Parlour читал или записывал его.
exists-text = Файл { $file } уже есть.
holds-no-game = Parlour не может открыть его как игру.
holds-coop = В нём список игр курятника ({ $game }).
holds-expedition = В нём поход ({ $game }).
holds-battle = В нём бой ({ $game }).
holds-board = В нём партия солитера ({ $game }).
holds-table = В нём стол с досками ({ $game }).
holds-set = В нём набор этюдов ({ $game }).
replace-with-coop = «Заменить» запишет туда список игр курятника ({ $game }).
replace-with-expedition = «Заменить» запишет туда поход ({ $game }).
replace-with-battle = «Заменить» запишет туда бой ({ $game }).
replace-with-board = «Заменить» запишет туда партию солитера ({ $game }).
replace-with-table = «Заменить» запишет туда стол с досками ({ $game }).
replace-with-set = «Заменить» запишет туда набор этюдов ({ $game }).
save-as = Сохранить как…
replace = Заменить
open-theirs = Открыть файл
another-name = Другое имя…
waiting = Ожидание диалога файлов.
export-failed = Экспорт не выполнен: { $cause }.
no-browser = Браузер не запустился. Для печати откройте в нём { $path }.
saved = Сохранено: { $file }.
exported = Экспортировано: { $file }.
booklet-written = Буклет записан в { $path }
other-ending-title = Другой формат рисунка
write-with-right-ending = Записать { $file }
afresh-title = Начать с чистого листа?
afresh-text = Уровень, уроки, дни, миссии и рекорды уйдут в файл с датой в папке { $folder }, а «Файл > Импорт прогресса» вернёт их. Ваши этюды, открытые игры и настройки останутся.
set-aside = Убрать прогресс в архив
progress-set-aside = Прежний прогресс — в { $path }.
table-full-title = Стол заполнен
table-full-for-file = На столе не больше { $most ->
    [one] { $most } доски
    [few] { $most } досок
    [many] { $most } досок
   *[other] { $most } досок
}. Чтобы открыть { $file }, можно убрать доску «{ $board }» в «Файл > Недавно закрытые».
table-full-for-board = На столе не больше { $most ->
    [one] { $most } доски
    [few] { $most } досок
    [many] { $most } досок
   *[other] { $most } досок
}. Чтобы открыть эту, можно убрать доску «{ $board }» в «Файл > Недавно закрытые».
replace-board = Заменить «{ $board }»
kept-file-changed = Эта игра хранилась в файле { $file }, но он изменился. Теперь в нём: { $game }.
opened-in-editor = Эта позиция теперь в редакторе.
set-added = Добавлено в каталог: { $set }.
set-unchanged = В наборе «{ $set }» всё это уже есть, он не изменён.
set-differs = Этюдов с другим автором, текстом или решением, чем у вас: { $differing }. Ваши остаются. Чтобы взять эти, удалите свои и откройте набор снова.
set-extended = Набор «{ $set }» пополнен на { $added ->
    [one] { $added } этюд
    [few] { $added } этюда
    [many] { $added } этюдов
   *[other] { $added } этюдов
}, остальные ({ $kept }) в нём уже были.
opened = Открыто: { $game }.
cannot-open-file = Не удаётся открыть { $file }: { $cause }.
cannot-open-game = Не удаётся открыть игру: { $cause }.
