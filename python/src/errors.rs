//! The library's errors as the exceptions of `taquin._errors`.

use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use taquin::ErrorKind;

pyo3::import_exception!(taquin._errors, InputError);
pyo3::import_exception!(taquin._errors, StoppedError);

pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for Result<T, taquin::Error> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| match error.kind() {
            ErrorKind::Io => PyOSError::new_err(error.to_string()),
            ErrorKind::Stopped => StoppedError::new_err(error.to_string()),
            _ => InputError::new_err(error.to_string()),
        })
    }
}
