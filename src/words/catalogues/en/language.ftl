### The entry of this catalogue in View > Language.

# The name of the language of this catalogue, in that language: Deutsch, Français. It is no translation of "English".
own-name = English
