### Общие элементы.

speed = Скорость
computer-menu = Компьютер
computer-menu-tip = Пусть играет компьютер
pause = Пауза
best-play = Сильная игра
plain-play = Простая игра
disabled-name = { $label }: { $reason }
stepper-less = { $name }: меньше
stepper-value = { $name }: значение
stepper-more = { $name }: больше
number-refused = { $what }: нужно целое число в допустимых пределах, а не { $typed }
stop-work = Стоп
helped-mark = С помощью
helped-mark-tip = Был показан совет, или часть ходов взята у компьютера либо из файла. «Заново» даст чистую попытку
result-card = Итог
close-result = Закрыть итог
opened-over = Открыта уже законченной. Для рекорда — «Заново».
help-control = Это помощь
stars-earned = Звёзд: { $earned } из { $all }
stars-earned-helped = Звёзд: { $earned } из { $all }, с помощью
star-missed = { $before }. Упущено: { $star }
