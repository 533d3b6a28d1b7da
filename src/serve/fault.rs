//! Answers and refusals as JSON.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use serde_json::json;

use crate::api::Refusal;

pub(super) struct Fault {
    status: StatusCode,
    refusal: Refusal,
}

impl Fault {
    pub fn new(status: StatusCode, message: impl Into<String>) -> Self {
        Self { status, refusal: Refusal::new(message) }
    }
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        Self { status: StatusCode::UNPROCESSABLE_ENTITY, refusal }
    }
}

impl IntoResponse for Fault {
    fn into_response(self) -> Response {
        (self.status, json_response(&json!({ "error": self.refusal }))).into_response()
    }
}

pub(super) fn json_response(value: &impl Serialize) -> Response {
    let body = serde_json::to_string(value).expect("every answer serialises");
    ([(header::CONTENT_TYPE, "application/json")], body).into_response()
}
