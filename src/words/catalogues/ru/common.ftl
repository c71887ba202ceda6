### Общие слова.

cancel = Отмена
close = Закрыть
thinking = Думаю…
