//! The locks and queues with which requests take turns.

pub mod fair_queue;
pub mod keyed_lock;
