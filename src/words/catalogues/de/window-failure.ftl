### Warum das Fenster nicht läuft.

needs-on-linux = Es braucht einen Desktop und OpenGL. Installiere unter Debian oder Ubuntu libgl1 libgl1-mesa-dri libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 für X11 oder libegl1 libwayland-egl1 libwayland-client0 libxkbcommon0 für Wayland.
needs-on-windows = Es braucht OpenGL 2. Installiere den Treiber des Grafikkartenherstellers. Schalte in einer virtuellen Maschine die 3D-Beschleunigung ein oder lege Mesas opengl32.dll samt Bibliotheken neben parlour.exe.
needs-on-other-systems = Es braucht einen Desktop und OpenGL 2.
closed-on-fault = das Fenster wurde wegen eines Fehlers geschlossen ({ $cause }). Deine Spiele kommen beim nächsten Start aus der Autosicherung zurück
cannot-open = das Fenster lässt sich nicht öffnen. { $needs } Die Spiele laufen auch im Terminal: siehe `parlour --help`. Das System meldet: { $cause }
