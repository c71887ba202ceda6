//! The system's sound device. It is open only while there is something to play, since an open one uses the CPU.
//!
//! Two libraries share the job, since `cpal` needs a `-dev` package on Linux and `maudio` does not compile with MinGW.
//! Where neither builds, the games are silent.

cfg_select! {
    any(windows, target_os = "macos") => {
        mod cpal;
        pub use cpal::Output;
    }
    any(
        all(target_os = "linux", target_env = "gnu", any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64")),
        all(target_arch = "x86_64", any(target_os = "freebsd", target_os = "netbsd", target_os = "openbsd", target_os = "dragonfly")),
    ) => {
        mod miniaudio;
        pub use miniaudio::Output;
    }
    _ => {
        mod silent;
        pub use silent::Output;
    }
}
