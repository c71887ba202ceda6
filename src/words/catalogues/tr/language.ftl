### Dil menüsündeki ad.

own-name = Türkçe
