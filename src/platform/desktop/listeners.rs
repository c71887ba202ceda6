//! Sets up what each system tells the window.

use eframe::egui::Context;

use super::signals::{QuitSignal, listen_for_signals};
use crate::platform::threads::Workers;

/// Drops winit's menu on macOS, whose Quit takes Cmd+Q and ends the program with no chance to ask the player. The key
/// then reaches File > Quit.
#[cfg_attr(not(target_os = "macos"), expect(unused_variables))]
pub fn leave_quit_to_parlour(builder: &mut eframe::EventLoopBuilder<eframe::UserEvent>) {
    #[cfg(target_os = "macos")]
    winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
}

/// Makes TERM, INT, HUP, and on Windows the end of the session or the console, quit as File > Quit does. It also
/// follows the theme on Linux, and closes a needless console on Windows.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
pub fn listen(ctx: &Context, signal: &QuitSignal, workers: &Workers) {
    #[cfg(target_os = "linux")]
    super::portal_theme::follow_portal_theme(ctx, workers);
    // Leaving a console resets its handlers, so that comes first.
    #[cfg(windows)]
    super::windows_console::leave_own_console();
    listen_for_signals(signal.clone());
    #[cfg(windows)]
    {
        let signal = signal.clone();
        super::windows_console::listen_for_console_close(signal.clone());
        workers.start_thread("session end", move || super::session_end::listen_for_session_end(signal));
    }
}
