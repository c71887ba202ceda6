//! Joins the two programs of the Windows packages.
//!
//! Windows marks each program as one for the console or one for windows. The first kind flashes a console at a
//! double-click, and `cmd` does not wait for the second. So the packages hold both: `parlour.exe` is marked for windows,
//! and `parlour.com`, which `cmd` prefers, is the build without the window.
#![expect(unsafe_code, reason = "the console has no safe interface")]

use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_DISK, FILE_TYPE_PIPE, GetFileType};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE,
    SetStdHandle,
};

/// Lets `parlour.exe` print in the console that it was started from. A program that has a console is left as it is.
pub fn attach_to_parent_console() {
    // SAFETY: the calls take no pointers, and the only handles used are those that Windows gave to this process.
    unsafe {
        let redirected = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|stream| {
            let handle = GetStdHandle(stream);
            matches!(GetFileType(handle), FILE_TYPE_DISK | FILE_TYPE_PIPE).then_some((stream, handle))
        });
        AttachConsole(ATTACH_PARENT_PROCESS);
        // Attaching may point every stream at the console, even one that was meant for a file or a pipe.
        for (stream, handle) in redirected.into_iter().flatten() {
            SetStdHandle(stream, handle);
        }
    }
}

/// Starts the `parlour.exe` beside `parlour.com` with the same arguments, and says whether there was one to start.
pub fn start_window_program() -> bool {
    use std::env;
    use std::process::Command;

    let Ok(own) = env::current_exe() else { return false };
    own.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("com"))
        && Command::new(own.with_extension("exe")).args(env::args_os().skip(1)).spawn().is_ok()
}
