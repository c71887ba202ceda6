### Português do Brasil: window-failure.

needs-on-linux = É preciso um ambiente gráfico e OpenGL. No Debian ou Ubuntu, instale libgl1 libgl1-mesa-dri libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 para X11, ou libegl1 libwayland-egl1 libwayland-client0 libxkbcommon0 para Wayland.
needs-on-windows = É preciso OpenGL 2. Instale o driver da placa de vídeo ou, em máquina virtual, ative a aceleração 3D ou ponha o opengl32.dll do Mesa e suas bibliotecas ao lado de parlour.exe.
needs-on-other-systems = É preciso um ambiente gráfico e OpenGL 2.
closed-on-fault = a janela fechou por um erro ({ $cause }). Seus jogos voltam do salvamento automático ao reabrir
cannot-open = não é possível abrir a janela. { $needs } Os jogos também rodam no terminal: veja `parlour --help`. Mensagem do sistema: { $cause }
