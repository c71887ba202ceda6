//! Listens for the end of a Windows session, which winit does not report.
#![expect(unsafe_code, reason = "window messages have no safe interface")]

use std::ptr::{null, null_mut};
use std::sync::OnceLock;
use std::time::Duration;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CreateWindowExW, DefWindowProcW, DispatchMessageW, GetMessageW, MSG, RegisterClassW, WM_ENDSESSION, WNDCLASSW,
};
use windows_sys::w;

use super::signals::QuitSignal;

/// The signal to raise when the session ends. It is static because a window procedure takes no data of ours.
static SIGNAL: OnceLock<QuitSignal> = OnceLock::new();

/// Raises `signal` when the user logs off or the system shuts down. It does not return, so it needs a thread.
pub fn listen_for_session_end(signal: QuitSignal) {
    if SIGNAL.set(signal).is_err() {
        return;
    }
    let class =
        WNDCLASSW { lpfnWndProc: Some(on_message), lpszClassName: w!("ParlourSessionEnd"), ..Default::default() };
    let mut message = MSG::default();
    // SAFETY: the names are static and end in a zero, the other pointers may be null, and `message` outlives each call.
    unsafe {
        RegisterClassW(&class);
        // This window is never shown. Only a window at the top level is told that the session ends.
        CreateWindowExW(0, class.lpszClassName, w!(""), 0, 0, 0, 0, 0, null_mut(), null_mut(), null_mut(), null());
        while GetMessageW(&mut message, null_mut(), 0, 0) > 0 {
            DispatchMessageW(&message);
        }
    }
}

/// The hidden window's procedure. At the session's end it asks Parlour to quit, and holds Windows back meanwhile.
unsafe extern "system" fn on_message(window: HWND, message: u32, wparam: WPARAM, lparam: LPARAM) -> LRESULT {
    // Windows may end the process as soon as this returns. The window's thread normally ends it long before that.
    const GRACE: Duration = Duration::from_secs(30);
    // A `wparam` of zero means that the end of the session was called off.
    if message == WM_ENDSESSION
        && wparam != 0
        && let Some(signal) = SIGNAL.get()
    {
        signal.raise();
        std::thread::sleep(GRACE);
    }
    // SAFETY: the arguments are the system's own.
    unsafe { DefWindowProcW(window, message, wparam, lparam) }
}
