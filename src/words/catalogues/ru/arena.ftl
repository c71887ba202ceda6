### Поле боя.

finish-note = Остались только атаки.
finish-is-safe = Остались только атаки. На звёзды выбор не влияет.
finish-is-help = Остались только атаки. Это считается помощью.
finish-card = Концовка
pick-target = Укажите борга
heal-button = Лечить отряд
heal-tip = Или нажмите Enter
cost-too-high = Цена: { $skill } { $cost } ({ $hero }: { $points })
heal-cost = Цена: { $skill } { $cost }. Всем +{ $points ->
    [one] { $points } очко
    [few] { $points } очка
    [many] { $points } очков
   *[other] { $points } очков
} навыка
attack-option = Атака { $amount }
attack-cost = Бесплатно
berserk-option = Берсерк { $amount }
berserk-cost = Цена: { $skill } { $cost } и { $loss } ОЗ
special-cost = Цена: { $skill } { $cost }
heal-needless = Лечение: раненых нет
heal-option = Лечение: по { $amount }
blow-detail = Урон: { $amount }, в среднем { $mean_amount }. { $target } потеряет в среднем { $mean_effect } ОЗ.
heal-detail = Даёт каждому живому герою { $amount } ОЗ, но не выше полного здоровья. Всего отряд получит в среднем { $mean_effect }.
answer-detail = В конце раунда каждый живой борг бьёт на { $hit }: всего около { $total }, если их не станет меньше.
borg-group = Борги
legend-health = Здоровье
legend-may-go = Может снять этот удар
legend-about-to-go = Под ударом
legend-will-go = Уйдёт
legend-lost = Потеряно
spoken-choice = { $action }, у цели { $health } ОЗ
hero-ready = { $hero }, может ходить
hero-done = { $hero }, ход сделан
hero-dead = Вне игры
done-mark = всё
health-unit = ОЗ
will-die = Погибнет
health-to-come-tip = Здоровье героя, если раунд закончится сейчас. Наведите на борга, чтобы учесть удар по нему
cannot-die = В раунде не погибнет
death-chance-tip = Риск гибели героя в этом раунде, если борги ответят сразу после выбранного хода
skill-tip = { $skill } — очки навыка героя. Ими оплачивается приём «{ $special }»
will-keep = Останется { $left }
will-have = Будет { $left }
death-chance = Риск гибели { $chance }
spoken-adapted = { $hero } не наносит ему урона
spoken-shielded = под щитом
kill-chance = шанс убить этого борга: { $chance }
tag-blast-kills = ВЗРЫВ УБЬЁТ
tag-blast = ВЗРЫВ { $loss }
tag-blocked = БЛОК
tag-kill = УБЬЁТ
tag-kills = УБЬЁТ { $kills }
borg-dead = убит
caption-adapted = Блок: { $hero }
caption-shielded = Щит -{ $amount }
intent-kills = { $hero } умрёт: { $damage }
intent-hits = { $hero }: -{ $damage }
intent-turned = затем { $hero }
