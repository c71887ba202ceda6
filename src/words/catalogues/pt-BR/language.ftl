### Português do Brasil: language.

own-name = Português (Brasil)
