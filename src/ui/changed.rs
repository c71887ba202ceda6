/// Tells whether a value differs from the one at the last look.
pub struct Changed<T>(Option<T>);

impl<T> Default for Changed<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: PartialEq> Changed<T> {
    /// The first look counts as a change.
    pub fn check(&mut self, value: T) -> bool {
        let changed = self.0.as_ref() != Some(&value);
        self.0 = Some(value);
        changed
    }
}
