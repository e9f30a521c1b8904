//! The native module of the Python package. Without the feature `python` it is empty.

#![cfg(feature = "python")]

use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use drill_bindings::{Refusal, Stop};
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;

/// How often long work looks for Ctrl-C.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

pyo3::create_exception!(poker_drill, DrillError, PyValueError, "Bad input. The message names the cause.");

fn raised(Refusal(message): Refusal) -> PyErr {
    DrillError::new_err(message)
}

/// Runs a call from JSON to JSON, without the interpreter lock.
#[pyfunction]
fn call(py: Python<'_>, name: &str, arguments: &str) -> PyResult<String> {
    py.detach(|| drill_bindings::call(name, arguments, &Stop::default())).map_err(raised)
}

/// The same on a thread of its own, so that a signal's handler can run and stop it.
#[pyfunction]
fn call_until_stopped(py: Python<'_>, name: String, arguments: String) -> PyResult<String> {
    let stop = Stop::default();
    let (sender, receiver) = mpsc::channel();
    let watched = stop.clone();
    thread::Builder::new().spawn(move || sender.send(drill_bindings::call(&name, &arguments, &watched)))?;
    py.detach(move || {
        loop {
            match receiver.recv_timeout(SIGNAL_INTERVAL) {
                Ok(reply) => return reply.map_err(raised),
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(PyRuntimeError::new_err("the work panicked"));
                }
                Err(RecvTimeoutError::Timeout) => {
                    Python::attach(|py| py.check_signals())
                        .inspect_err(|_| stop.store(true, Ordering::Relaxed))?;
                }
            }
        }
    })
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{DrillError, call, call_until_stopped};
}
