//! Tells the player why there is no window.

use rfd::{MessageDialog, MessageLevel};

use crate::text::sentence;
use crate::ui::files::print_error;

const REMEDY: &str = if cfg!(windows) {
    ". Install the graphics card's own driver or, in a virtual machine, turn on 3D acceleration or put Mesa's opengl32.dll \
     and its libraries beside parlour.exe"
} else {
    ""
};

/// Writes `message` to standard error. A launch from a menu has no terminal, so the message also goes in a message box
/// where one can be shown.
pub fn report(message: &str) {
    print_error(message);
    MessageDialog::new().set_level(MessageLevel::Error).set_title("Parlour").set_description(sentence(message)).show();
}

/// Says what to do about `cause`, which is a library's error or panic. An unknown cause is returned as it is.
pub fn advice(cause: &str) -> String {
    let is_wayland = ["WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
        .iter()
        .any(|name| std::env::var_os(name).is_some_and(|value| !value.is_empty()));
    let lower = cause.to_lowercase();
    let advice = if cfg!(target_os = "linux") {
        linux_advice(&lower, is_wayland)
    } else {
        lower.contains("gl").then(|| format!("the graphics driver has no working OpenGL 2 ({cause}){REMEDY}"))
    };
    advice.unwrap_or_else(|| cause.to_owned())
}

/// Names what is missing, and its packages, from the words in `cause`, which must be in lower case.
fn linux_advice(cause: &str, is_wayland: bool) -> Option<String> {
    const FOR_WAYLAND: &str = "libegl1 libwayland-egl1 libwayland-client0";
    let mentions = |words: &[&str]| words.iter().any(|word| cause.contains(word));
    let (what, packages) = if mentions(&["xkb"]) {
        ("the keyboard library", if is_wayland { "libxkbcommon0" } else { "libxkbcommon-x11-0" })
    } else if mentions(&["libx", "xlib", "x11's shared libraries"]) {
        ("an X11 library", "libx11-xcb1 libxcursor1 libxi6")
    } else if mentions(&["wayland library", "libwayland"]) {
        ("a Wayland library", FOR_WAYLAND)
    } else if mentions(&["glutin", "opengl", "egl", "glx"]) {
        ("a working OpenGL driver", if is_wayland { FOR_WAYLAND } else { "libgl1 libgl1-mesa-dri" })
    } else {
        let variable = if is_wayland { "WAYLAND_DISPLAY" } else { "DISPLAY" };
        return mentions(&["display", "x server", "compositor"])
            .then(|| format!("there is no display to open it on (start Parlour from a desktop, or check {variable})"));
    };
    Some(format!("{what} is missing (on Debian or Ubuntu, install {packages})"))
}
