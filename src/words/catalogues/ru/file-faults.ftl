### Ошибки файлов.

cannot-open = не удаётся открыть { $path }: { $cause }
cannot-check = не удаётся проверить { $path }: { $cause }
cannot-save = не удаётся сохранить { $path }: { $cause }
too-large = он больше предела в { $megabytes } МБ
newer-format = он из более новой версии Parlour (формат { $version }): обновите Parlour, чтобы открыть его
part-missing = отсутствует { $name }
other-symbols = строка { $line }: здесь символы { $symbols }, а не только P и . (укажите, где фишка, а где пустая лунка)
several-boards = строка { $line }: здесь начинается вторая доска, то есть досок в тексте несколько: оставьте одну, а если это одна доска, добавьте строку "lattice: square" или "lattice: triangular"
on-line = строка { $line }: { $cause }
not-a-battle = в нём { $kind }, а не бой
not-a-peg-game = в нём { $kind }, а не одна партия солитера
folder = это папка, а не файл
device = это устройство или канал, а не файл
read-only = он только для чтения
circular-link = это ссылка, ведущая по кругу
not-text = это либо не текст, либо UTF-16 без метки BOM: сохраните его в UTF-8
wrong-checksum = содержимое не совпадает с контрольной суммой
export-over-source = из этого файла прочитана игра, а экспорт заменил бы его: выберите другое имя
in-data-folder = он относится к папке данных, где Parlour хранит ваши игры и результаты: выберите другое имя
holds-no-text = в нём не текст
holds-progress = в нём прогресс ({ $summary })
holds-game = в нём { $kind } ({ $document })
holds-text = в нём { $bytes ->
    [one] { $bytes } байт
    [few] { $bytes } байта
    [many] { $bytes } байт
   *[other] { $bytes } байт
} текста, начало: { $start }
empty = он пуст
diagram-format = диаграммы — это рисунки SVG
booklet-format = буклет — это файл HTML, из которого браузер делает PDF
wrong-ending = { $format }, поэтому назовите файл { $name }
bad-part-name = { $name } — не имя файла
needs-part = одна из его игр лежит в { $name }, поэтому открыть его можно только как файл
not-one-set = в нём должны быть этюды ровно одного набора
place-board = доска { $number }
nested-autosave = в нём автосохранение внутри автосохранения
closed-list = это список закрытых игр из автосохранения, а не игра
progress-not-game = в нём прогресс, а не игра: используйте «Файл > Импорт прогресса» или `parlour progress --import`
autosave-not-progress = это автосохранение: в нём игры, но нет прогресса
game-not-progress = это сохранённая игра, а не файл команды «Экспорт прогресса»
place-side-line = вариант { $number }
place-title = название
place-goal = цель
two-goals = в нём заданы и целевая лунка, и целевой узор
cut-short = он обрывается на строке { $line }
not-json = неверный JSON ({ $cause })
in-key = в { $key }: { $cause }
word-expected = ожидалось слово в кавычках
list-too-long = этот список слишком длинный
unknown-word = неизвестное слово
number-expected = ожидалось целое число в допустимых пределах
too-deep = вложенность в нём намного глубже, чем в любом сохранении
played-beyond-history = "{ $key }" равно { $played }, но шагов в истории лишь { $steps }
list-over-limit = длина этого списка больше предела ({ $limit })
other-json = это JSON, но не сохранение Parlour: его "{ $key }" — не "{ $value }"
no-version = в нём нет версии формата
deed-of-another = { $hero } не владеет приёмом «{ $deed }»
heal-with-target = у Лечения нет цели
target-missing = действию «{ $deed }» нужна цель — номер борга
wrong-fight = его бой — не тот, до которого дошёл поход
kinds-need-open-dice = в нём есть виды боргов, а для них нужно "{ $key }": "{ $value }"
unequal-lists = "{ $one }" и "{ $other }" разной длины
place-hero = { $hero }
place-turn = ход { $number }
place-fight = бой { $number }
no-content = в нём нет содержимого
not-an-autosave = это отдельное сохранение, а не автосохранение
misplaced-game = в нём { $kind }, а не та игра, что должна там быть
