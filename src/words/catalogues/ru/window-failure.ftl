### Сбой окна.

needs-on-linux = Нужны рабочий стол и OpenGL. В Debian или Ubuntu установите libgl1 libgl1-mesa-dri libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 для X11 или libegl1 libwayland-egl1 libwayland-client0 libxkbcommon0 для Wayland.
needs-on-windows = Нужен OpenGL 2. Установите драйвер видеокарты, а в виртуальной машине включите 3D-ускорение или положите opengl32.dll из Mesa с её библиотеками рядом с parlour.exe.
needs-on-other-systems = Нужны рабочий стол и OpenGL 2.
closed-on-fault = окно закрылось из-за сбоя ({ $cause }). При следующем запуске игры вернутся из автосохранения
cannot-open = не удаётся открыть окно. { $needs } Игры работают и в терминале: см. `parlour --help`. Сообщение системы: { $cause }
