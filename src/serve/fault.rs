//! Answers and refusals as JSON.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use crate::error::{Error, ErrorKind};

pub(super) struct Fault {
    status: StatusCode,
    message: String,
    /// The field of the request that is to blame.
    field: Option<&'static str>,
}

impl Fault {
    pub fn new(status: StatusCode, message: impl Into<String>) -> Self {
        Self { status, message: message.into(), field: None }
    }

    /// Blames a field for a mistake, and none for a limit on the search.
    pub fn of(field: &'static str) -> impl Fn(Error) -> Self {
        move |error| {
            let field = (error.kind() != ErrorKind::Stopped).then_some(field);
            Self { field, ..Self::new(StatusCode::UNPROCESSABLE_ENTITY, error.to_string()) }
        }
    }
}

impl IntoResponse for Fault {
    fn into_response(self) -> Response {
        let body = json!({ "error": { "message": self.message, "field": self.field } });
        (self.status, json_response(&body)).into_response()
    }
}

pub(super) fn json_response(value: &Value) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], value.to_string()).into_response()
}
