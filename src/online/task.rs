//! Background work that ends with its handle.

use std::pin::pin;
use std::time::Duration;

use futures::channel::oneshot;
use futures::future::{Either, select};
use futures_timer::Delay;

/// Dropping this ends the work that it was made with.
pub struct Task {
    _alive: oneshot::Sender<()>,
}

/// A handle for `work`, and the future to give to `net::spawn`.
pub fn cancellable(work: impl Future<Output = ()>) -> (Task, impl Future<Output = ()>) {
    let (alive, dropped) = oneshot::channel();
    (Task { _alive: alive }, async move { _ = select(dropped, pin!(work)).await })
}

/// `None` if `work` takes longer than `patience`.
pub async fn within<T>(patience: Duration, work: impl Future<Output = T>) -> Option<T> {
    match select(pin!(work), Delay::new(patience)).await {
        Either::Left((outcome, _)) => Some(outcome),
        Either::Right(_) => None,
    }
}
