//! Values behind a lock, and values made at first use.

use std::cell::OnceCell;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// A panic in one holder does not spread to the next.
pub fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The cell's value, made at the first call that succeeds.
pub fn kept<T, E>(cell: &OnceCell<T>, make: impl FnOnce() -> Result<T, E>) -> Result<&T, E> {
    match cell.get() {
        Some(value) => Ok(value),
        None => make().map(|value| cell.get_or_init(|| value)),
    }
}
