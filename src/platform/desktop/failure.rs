//! Tells the player why there is no window.

use rfd::{MessageDialog, MessageLevel};

use crate::platform::console::print_error;
use crate::words::sentence;

/// What the window needs from this system, as advice to a player whose window does not open.
pub const NEEDS: &str = if cfg!(target_os = "linux") {
    "It needs a desktop and OpenGL. On Debian or Ubuntu, install libgl1 libgl1-mesa-dri libx11-xcb1 libxcursor1 libxi6 \
     libxkbcommon-x11-0 for X11, or libegl1 libwayland-egl1 libwayland-client0 libxkbcommon0 for Wayland"
} else if cfg!(windows) {
    "It needs OpenGL 2. Install the graphics card's own driver or, in a virtual machine, turn on 3D acceleration or put \
     Mesa's opengl32.dll and its libraries beside parlour.exe"
} else {
    "It needs a desktop and OpenGL 2"
};

/// Writes `message` to standard error. A launch from a menu has no terminal, so the message also goes in a message box
/// where one can be shown.
pub fn report(message: &str) {
    print_error(message);
    MessageDialog::new().set_level(MessageLevel::Error).set_title("Parlour").set_description(sentence(message)).show();
}
