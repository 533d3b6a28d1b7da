//! The files of web/, built into the program. A request's path is only ever looked up in this list.

use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

use super::fault::Fault;

macro_rules! embedded {
    ($($path:literal),* $(,)?) => {
        &[$(($path, include_str!(concat!("../../web/", $path)))),*]
    };
}

const FILES: &[(&str, &str)] = embedded![
    "api.js",
    "app.js",
    "dom.js",
    "icon.svg",
    "index.html",
    "setup/classics.js",
    "setup/edit.js",
    "setup/form.js",
    "setup/paste.js",
    "setup/scramble.js",
    "setup/setup.js",
    "shell/address.js",
    "shell/flags.js",
    "shell/icons.js",
    "shell/keys.js",
    "shell/latest.js",
    "shell/puzzle-bar.js",
    "shell/theme.js",
    "shell/transport.js",
    "shell/words.js",
    "styles/compare.css",
    "styles/controls.css",
    "styles/lab.css",
    "styles/setup.css",
    "styles/shell.css",
    "styles/solve.css",
    "styles/stage.css",
    "styles/theme.css",
    "styles/transport.css",
    "styles/tray.css",
    "styles/watch.css",
    "tray/drag.js",
    "tray/drawing.js",
    "tray/layout.js",
    "tray/moves.js",
    "tray/outline.js",
    "tray/sliding.js",
    "tray/swapping.js",
    "tray/tray.js",
    "view.js",
    "views/compare.js",
    "views/compare/puzzle.js",
    "views/compare/report.js",
    "views/compare/study.js",
    "views/lab/conventions.js",
    "views/lab/form.js",
    "views/lab/submit.js",
    "views/lab/words.js",
    "views/play.js",
    "views/play/finish.js",
    "views/play/hints.js",
    "views/solve.js",
    "views/solve/move-list.js",
    "views/solve/player.js",
    "views/stage.js",
    "views/watch.js",
    "views/watch/board.js",
    "views/watch/camera.js",
    "views/watch/card.js",
    "views/watch/gestures.js",
    "views/watch/layout.js",
    "views/watch/legend.js",
    "views/watch/palette.js",
    "views/watch/panel.js",
    "views/watch/playback.js",
    "views/watch/scene.js",
    "views/watch/settings.js",
    "views/watch/story.js",
    "views/watch/tree.js",
];

pub(super) async fn serve(uri: Uri) -> Result<Response, Fault> {
    let wanted = if uri.path() == "/" { "/index.html" } else { uri.path() };
    let file = FILES.iter().find(|(path, _)| wanted.strip_prefix('/') == Some(path));
    let (path, text) = file.ok_or_else(|| Fault::new(StatusCode::NOT_FOUND, "there is no such page"))?;
    let kind = match path.rsplit_once('.').map(|(_, extension)| extension) {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Ok(([(header::CONTENT_TYPE, kind)], *text).into_response())
}

#[cfg(test)]
mod tests {
    use std::path::{Path, PathBuf};

    fn files_in(folder: &Path) -> Vec<PathBuf> {
        let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
        paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
    }

    #[test]
    fn every_file_of_the_page_is_embedded() {
        let web = Path::new(env!("CARGO_MANIFEST_DIR")).join("web");
        let embedded: Vec<PathBuf> = super::FILES.iter().map(|(path, _)| web.join(path)).collect();
        let missing: Vec<PathBuf> =
            files_in(&web).into_iter().filter(|path| !embedded.contains(path)).collect();
        assert_eq!(missing, [] as [PathBuf; 0]);
    }
}
