//! The files of web/, built into the program. A request's path is only ever looked up among them.

use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, include_dir};

use super::fault::Fault;

static WEB: Dir = include_dir!("$CARGO_MANIFEST_DIR/web");

pub(super) async fn serve(uri: Uri) -> Result<Response, Fault> {
    let wanted = if uri.path() == "/" { "/index.html" } else { uri.path() };
    let file = wanted.strip_prefix('/').and_then(|path| WEB.get_file(path));
    let file = file.ok_or_else(|| Fault::new(StatusCode::NOT_FOUND, "there is no such page"))?;
    let kind = match wanted.rsplit_once('.').map(|(_, extension)| extension) {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Ok(([(header::CONTENT_TYPE, kind)], file.contents()).into_response())
}
