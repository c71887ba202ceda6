### La langue.

own-name = Français
