//! The console that Windows gives the program: closes a needless one, and quits in good order when it is closed.
#![expect(unsafe_code, reason = "the console has no safe interface")]

use std::sync::OnceLock;
use std::time::Duration;

use windows_sys::Win32::System::Console::{
    CTRL_CLOSE_EVENT, FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, SetConsoleCtrlHandler, SetStdHandle,
};
use windows_sys::core::BOOL;

use super::signals::QuitSignal;

/// The signal to raise when the console is closed. It is static because a console's handler takes no data of ours.
static SIGNAL: OnceLock<QuitSignal> = OnceLock::new();

/// Closes the console if no other process uses it, so a terminal's console stays.
pub fn leave_own_console() {
    let mut processes = [0_u32; 2];
    // SAFETY: the list is as long as the call is told, and the other calls read through no pointer.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) == 1 {
            FreeConsole();
            // The handle is now closed, and a file that is opened later may get its number.
            SetStdHandle(STD_ERROR_HANDLE, std::ptr::null_mut());
        }
    }
}

/// Raises `signal` when the console is closed. Windows asks the newest handler first, so this must be the last.
pub fn listen_for_console_close(signal: QuitSignal) {
    if SIGNAL.set(signal).is_ok() {
        // SAFETY: the handler is a plain function, which lasts as long as the process.
        unsafe { SetConsoleCtrlHandler(Some(on_event), true.into()) };
    }
}

/// Asks Parlour to quit when the console closes, and holds Windows back meanwhile. Other events go to the next handler.
extern "system" fn on_event(event: u32) -> BOOL {
    // Windows ends the process when this returns, or at its own limit of about five seconds.
    const GRACE: Duration = Duration::from_secs(30);
    if event == CTRL_CLOSE_EVENT
        && let Some(signal) = SIGNAL.get()
    {
        signal.raise();
        std::thread::sleep(GRACE);
    }
    false.into()
}
