### Spanish for en/window-failure.ftl.

needs-on-linux = Necesita un escritorio y OpenGL. En Debian o Ubuntu, instala libgl1 libgl1-mesa-dri libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 para X11, o libegl1 libwayland-egl1 libwayland-client0 libxkbcommon0 para Wayland.
needs-on-windows = Necesita OpenGL 2. Instala el controlador de la tarjeta gráfica o, en una máquina virtual, activa la aceleración 3D o pon el opengl32.dll de Mesa y sus bibliotecas junto a parlour.exe.
needs-on-other-systems = Necesita un escritorio y OpenGL 2.
closed-on-fault = la ventana se cerró por un error ({ $cause }). El autoguardado recuperará tus partidas en el próximo inicio
cannot-open = no se puede abrir la ventana. { $needs } Los juegos también funcionan en la terminal: consulta `parlour --help`. El sistema dice: { $cause }
