//! Opens the window, or says plainly why it cannot.

use std::panic;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use eframe::egui::ViewportBuilder;

use super::theme::{OPENING_SIZE, SMALLEST_SIZE};
use super::{App, Options};
use crate::jobs::panic_message;
use crate::save::autosave;

/// Runs the window until it is closed.
pub fn run(files: Vec<PathBuf>) -> Result<(), String> {
    let viewport = ViewportBuilder::default()
        .with_app_id("parlour")
        .with_inner_size(OPENING_SIZE)
        .with_min_inner_size(SMALLEST_SIZE)
        .with_drag_and_drop(true)
        .with_icon(eframe::icon_data::from_png_bytes(include_bytes!("assets/parlour.png")).unwrap_or_default());

    // Some system libraries report their own absence by a panic, which must not be shown as one.
    let opened = Arc::new(AtomicBool::new(false));
    let (usual_hook, seen_open) = (panic::take_hook(), Arc::clone(&opened));
    panic::set_hook(Box::new(move |info| {
        if seen_open.load(Ordering::Relaxed) {
            usual_hook(info);
        }
    }));
    let outcome = panic::catch_unwind(|| {
        let create: eframe::AppCreator = Box::new(|creation| {
            opened.store(true, Ordering::Relaxed);
            #[cfg(windows)]
            leave_own_console();
            let options = Options {
                today: None,
                data_folder: autosave::default_folder(),
                dialog_parent: creation.winit_window().cloned(),
                files,
            };
            let app = App::new(&creation.egui_ctx, options);
            quit_on_signals(&app);
            Ok(Box::new(app))
        });
        let options = eframe::NativeOptions { viewport, ..Default::default() };
        eframe::run_native("Parlour", options, create).map_err(|error| error.to_string())
    });
    let cause = match outcome {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(error)) => error,
        Err(payload) => panic_message(payload.as_ref()),
    };
    Err(if opened.load(Ordering::Relaxed) {
        format!("the window closed on a fault ({cause}). Your games come back from the autosave at the next start")
    } else {
        format!("cannot open the window: {}. The games also run in the terminal: see `parlour --help`", advice(&cause))
    })
}

/// TERM, INT, HUP and Windows' end of session quit as File > Quit does.
fn quit_on_signals(app: &App) {
    let signal = app.quit_signal();
    #[cfg(windows)]
    {
        let signal = signal.clone();
        app.workers().start_thread("session end", move || super::session_end::listen(signal));
    }
    // If the system refuses, a signal costs no more than a crash does.
    ctrlc::set_handler(move || signal.raise()).ok();
}

fn advice(cause: &str) -> String {
    let lower = cause.to_lowercase();
    let mentions = |words: &[&str]| words.iter().any(|word| lower.contains(word));
    let install = |what: &str, packages: &str| format!("{what} is missing (on Debian or Ubuntu, install {packages})");
    if mentions(&["xkbcommon"]) {
        install("the keyboard library", "libxkbcommon-x11-0")
    } else if mentions(&["libx", "xlib", "x11's shared libraries"]) {
        install("an X11 library", "libx11-xcb1 libxcursor1 libxi6")
    } else if mentions(&["wayland library"]) {
        install("the Wayland library", "libwayland-client0")
    } else if mentions(&["glutin", "opengl", "egl", "glx"]) {
        install("a working OpenGL driver", "libgl1 libgl1-mesa-dri")
    } else if mentions(&["display", "x server", "compositor"]) {
        "there is no display to open it on (start Parlour from a desktop, or check DISPLAY)".to_owned()
    } else {
        cause.to_owned()
    }
}

/// A double click gives the program a console of its own, which nobody needs. A terminal's stays.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the console has no safe interface")]
fn leave_own_console() {
    use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
    let mut processes = [0_u32; 2];
    // SAFETY: the list is as long as the call is told, and freeing the console takes no pointer.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) == 1 {
            FreeConsole();
        }
    }
}
