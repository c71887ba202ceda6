### Spanish for en/language.ftl.

own-name = Español
