### The message box that says why the window has closed, or could not open.

needs-on-linux = It needs a desktop and OpenGL. On Debian or Ubuntu, install libgl1 libgl1-mesa-dri libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 for X11, or libegl1 libwayland-egl1 libwayland-client0 libxkbcommon0 for Wayland.
needs-on-windows = It needs OpenGL 2. Install the graphics card's own driver or, in a virtual machine, turn on 3D acceleration or put Mesa's opengl32.dll and its libraries beside parlour.exe.
needs-on-other-systems = It needs a desktop and OpenGL 2.
# Parlour adds the first capital and the last full stop, here and in the next message.
closed-on-fault = the window closed on a fault ({ $cause }). Your games come back from the autosave at the next start
# $needs is one of the sentences above.
cannot-open = cannot open the window. { $needs } The games also run in the terminal: see `parlour --help`. The system's own words: { $cause }
