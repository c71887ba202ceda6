### Yalnızca terminalin yazdığı sayılar.

holes = { $count } delik
