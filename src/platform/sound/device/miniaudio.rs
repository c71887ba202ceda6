//! The sound device of Linux and other Unix systems, whose library is loaded only when it is needed.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::mem::transmute;
use std::ptr::null;
use std::sync::{Arc, Mutex};

use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use maudio::device::{Device, DeviceOps};

use crate::platform::threads::lock;
use crate::platform::sound::mixer::Mixer;

/// What is tried after PulseAudio. JACK is left out, since its library complains on standard error wherever it has no server.
const OTHER_BACKENDS: [Backend; 3] = [Backend::Alsa, Backend::Sndio, Backend::Oss];

/// A running device, which plays whatever its mixer holds. Dropping it closes the device.
pub struct Output {
    device: Device<f32>,
    pub mixer: Arc<Mutex<Mixer>>,
}

impl Output {
    /// Opens the default device, if there is one that works.
    pub fn open() -> Option<Self> {
        silence_alsa();
        let backends = has_pulse_server().then_some(Backend::PulseAudio).into_iter().chain(OTHER_BACKENDS);
        let context = ContextBuilder::new().preferred_backends(backends).build().ok()?;
        let mixer = Arc::<Mutex<Mixer>>::default();
        let source = Arc::clone(&mixer);
        let mut device = DeviceBuilder::playback()
            .f32()
            .context(&context)
            .playback_channels(1)
            .sample_rate(SampleRate::Sr48000)
            .period_size_millis(25)
            .with_callback(move |_, output| lock(&source).fill(output, 1, 48_000))
            .ok()?;
        device.device_start().ok()?;
        Some(Self { device, mixer })
    }

    /// Whether the device still plays. One that is unplugged stops by itself.
    pub fn is_running(&self) -> bool {
        self.device.is_started()
    }
}

/// Whether a PulseAudio server takes a stream. When miniaudio fails to reach one it never frees its connection, which
/// holds a descriptor and 64 MB of address space. PulseAudio's own simple interface fails cleanly.
#[expect(unsafe_code, reason = "loading a library has no safe interface")]
fn has_pulse_server() -> bool {
    #[repr(C)]
    struct SampleSpec {
        format: c_int,
        rate: u32,
        channels: u8,
    }
    type Text = *const c_char;
    type Unused = *const c_void;
    type Connect =
        unsafe extern "C" fn(Text, Text, c_int, Text, Text, *const SampleSpec, Unused, Unused, Unused) -> *mut c_void;
    type Free = unsafe extern "C" fn(*mut c_void);
    const PLAYBACK: c_int = 1;
    const FLOAT_32: c_int = 5;
    let library = c"libpulse-simple.so.0";
    // SAFETY: the types are those that `pulse/simple.h` declares, in which each pointer that is null here may be null.
    unsafe {
        let connect = transmute::<*mut c_void, Option<Connect>>(symbol(library, c"pa_simple_new"));
        let free = transmute::<*mut c_void, Option<Free>>(symbol(library, c"pa_simple_free"));
        let Some((connect, free)) = connect.zip(free) else { return false };
        let name = c"Parlour".as_ptr();
        let format = SampleSpec { format: FLOAT_32, rate: 48_000, channels: 1 };
        let stream = connect(null(), name, PLAYBACK, null(), name, &format, null(), null(), null());
        if !stream.is_null() {
            free(stream);
        }
        !stream.is_null()
    }
}

/// The address of a library's function, or null if the library or the function is missing. The library stays loaded.
#[expect(unsafe_code, reason = "loading a library has no safe interface")]
fn symbol(library: &CStr, name: &CStr) -> *mut c_void {
    // SAFETY: the names end in a zero, and the libraries are those that miniaudio is about to load in any case.
    unsafe {
        let library = libc::dlopen(library.as_ptr(), libc::RTLD_LAZY);
        if library.is_null() { library } else { libc::dlsym(library, name.as_ptr()) }
    }
}

/// Stops ALSA from writing a dozen lines to standard error on a computer with no sound card.
#[expect(unsafe_code, reason = "loading a library has no safe interface")]
fn silence_alsa() {
    type SetErrorHandler = unsafe extern "C" fn(extern "C" fn()) -> c_int;
    extern "C" fn ignore_error() {}
    let address = symbol(c"libasound.so.2", c"snd_lib_error_set_handler");
    // SAFETY: the symbol is a function of that type. In the C calling convention, a handler may leave all of its
    // arguments unread.
    unsafe {
        if let Some(set_handler) = transmute::<*mut c_void, Option<SetErrorHandler>>(address) {
            set_handler(ignore_error);
        }
    }
}
