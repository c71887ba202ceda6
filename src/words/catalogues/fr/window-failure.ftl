### Les pannes de la fenêtre.

needs-on-linux = Il faut un bureau et OpenGL. Sous Debian ou Ubuntu, installez libgl1 libgl1-mesa-dri libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 pour X11, ou libegl1 libwayland-egl1 libwayland-client0 libxkbcommon0 pour Wayland.
needs-on-windows = Il faut OpenGL 2. Installez le pilote de la carte graphique ou, dans une machine virtuelle, activez l’accélération 3D ou placez opengl32.dll de Mesa et ses bibliothèques à côté de parlour.exe.
needs-on-other-systems = Il faut un bureau et OpenGL 2.
closed-on-fault = la fenêtre s’est fermée sur une erreur ({ $cause }). La sauvegarde auto rétablira vos parties au prochain lancement
cannot-open = impossible d’ouvrir la fenêtre. { $needs } Les jeux tournent aussi dans le terminal : voir `parlour --help`. Message du système : { $cause }
