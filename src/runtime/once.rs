//! A value for the whole process that is made when it is first needed.

use once_cell::race::OnceBox;

/// Unlike the standard `OnceLock`, no thread ever waits for another: each makes the value, and the first to
/// finish is kept. So a child that is forked while a thread makes it, and has no such thread, does not hang.
pub(crate) struct Once<T>(OnceBox<T>);

impl<T> Once<T> {
    pub const fn new() -> Self {
        Self(OnceBox::new())
    }

    pub fn get(&self, make: impl FnOnce() -> T) -> &T {
        self.0.get_or_init(|| Box::new(make()))
    }
}

#[test]
fn nobody_waits_for_a_value_that_is_being_made() {
    let once = Once::new();
    assert_eq!(*once.get(|| once.get(|| 1) + 1), 1);
}
