### После чтения файла; примеры.

import-nothing = В этом файле нет ничего нового.
import-settings = Настройки импортированы. Больше ничего нового в файле нет.
import-records = Импорт выполнен. Новое или лучшее: { $gains }.
import-records-and-settings = Импорт выполнен. Новое или лучшее: { $gains }. Настройки тоже перенесены.
take-back-failed = Эту игру не вернуть: { $fault }.
progress-unchanged = { $failure } Ваш прогресс не изменился.
paste-unreadable = Вставленный текст не прочитать: { $fault }.
example-halfway = Английская, на полпути
example-solved = Треугольник, решён (жмите «Повтор»)
example-table = Стол с пятью досками
example-battle = Бой в разгаре
example-coop = Тесты курятника из задания
