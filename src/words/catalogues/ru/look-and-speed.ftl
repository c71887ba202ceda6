### Оформление и скорость.

look-wood = Дерево и шарики
look-stone = Камень
look-flat = Схема
look-contrast = Контраст
speed-slow = Низкая
speed-normal = Обычная
speed-fast = Высокая
speed-instant = Сразу
