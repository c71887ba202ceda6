### Главы показа.

fighter-chapter = Воин: атака, Берсерк и нехватка Силы
magician-chapter = Маг: атака, Молния и нехватка Маны
healer-chapter = Лекарь: атака, Лечение и нехватка Ловкости
refused = { $deed } — отказ: { $cause }.
death-chapter = После гибели: павшие не ходят и не лечатся
exchanges-chapter = Обмен ударами с одним боргом
