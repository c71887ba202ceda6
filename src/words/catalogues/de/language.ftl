### Der Name der Sprache.

own-name = Deutsch
