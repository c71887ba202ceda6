### Строка уведомлений.

full-rules = Все правила
dismiss = Скрыть
problem-kept = Сохранено в «Задачи > Каталог > { $set }».
closed = Закрыто: { $game }.
problem-replaced = Заменено. Прежний этюд: { $game }.
deleted = Удалено: { $game }.
pruned = Вариант удалён. Прежняя игра — в «Файл > Недавно закрытые»: { $game }.
game-replaced = Прежняя игра — в «Файл > Недавно закрытые»: { $game }.
refused = Ничего не изменено: { $cause }.
sound-on = Звук включён.
sound-off = Звук выключен.
job-failed = Сбой фоновой операции ({ $name }): { $cause }. Ваши игры целы.
unknown-fault = неизвестная ошибка
