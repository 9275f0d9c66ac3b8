//! Lets background work find out that nobody is waiting for it any more.

use std::sync::Arc;

/// Work is wanted for as long as this, or a clone of it, exists.
#[derive(Clone, Default)]
pub(crate) struct Interest(Arc<()>);

impl Interest {
    /// Tells whether the work is still wanted. Once it has said no, it always will.
    pub fn watch(&self) -> impl Fn() -> bool + Send + Sync + use<> {
        let interest = Arc::downgrade(&self.0);
        move || interest.strong_count() > 0
    }
}
