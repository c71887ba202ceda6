//! The sound device of a system for which neither library builds.

use std::sync::{Arc, Mutex};

use crate::platform::sound::mixer::Mixer;

/// A device that can never be opened.
pub struct Output {
    pub mixer: Arc<Mutex<Mixer>>,
}

impl Output {
    pub fn open() -> Option<Self> {
        None
    }

    pub fn is_running(&self) -> bool {
        false
    }
}
