//! The page and the routes behind it, on loopback. docs/page.md states the routes and their limits.

mod about;
mod assets;
mod fault;
mod guard;
mod lab;
mod play;
mod query;
mod workers;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{DefaultBodyLimit, State};
use axum::middleware;
use axum::routing::{MethodRouter, get, post};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::error::{Error, Result};
use crate::{Control, Options};
use fault::{Fault, json_response};
use workers::{Session, Weight, Workers};

const MAX_BODY_BYTES: usize = 256 << 10;

pub(crate) struct Server {
    listener: TcpListener,
    workers: Arc<Workers>,
    control: Control,
}

impl Server {
    /// Port 0 picks a free one. Of the options, only the threads, the memory and the cache count.
    pub fn bind(port: u16, options: Options, control: Control) -> Result<Self> {
        let workers = Arc::new(Workers::new(options, &control)?);
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
            Error::io(format!("cannot listen on port {port}: {error}. --port 0 picks a free one"))
        })?;
        Ok(Self { listener, workers, control })
    }

    pub fn url(&self) -> io::Result<String> {
        Ok(format!("http://{}/", self.listener.local_addr()?))
    }

    /// Serves until the control is cancelled.
    pub fn run(self) -> Result<()> {
        let Self { listener, workers, control } = self;
        let runtime =
            tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(Error::io)?;
        let served = runtime.block_on(async {
            listener.set_nonblocking(true)?;
            let serving = axum::serve(tokio::net::TcpListener::from_std(listener)?, routes(workers));
            let serving = tokio::spawn(serving.into_future());
            while !control.is_cancelled() && !serving.is_finished() {
                tokio::time::sleep(Duration::from_millis(50)).await;
            }
            io::Result::Ok(())
        });
        runtime.shutdown_timeout(Duration::from_secs(1));
        served.map_err(Error::io)
    }
}

fn routes(workers: Arc<Workers>) -> Router {
    let about = |State(workers): State<Arc<Workers>>| async move { json_response(&about::about(&workers)) };
    Router::new()
        .route("/api/about", get(about))
        .route("/api/read", work(Weight::Light, play::read))
        .route("/api/scramble", work(Weight::Search, play::scramble))
        .route("/api/solve", work(Weight::Search, play::solve))
        .route("/api/trace", work(Weight::Search, lab::trace))
        .route("/api/compare", work(Weight::Search, lab::compare))
        .route("/api/experiment", work(Weight::Search, lab::experiment))
        .fallback(get(assets::serve))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::from_fn(guard::admit))
        .with_state(workers)
}

/// A route that takes JSON and answers it on a thread of its own.
fn work<Q: DeserializeOwned + 'static>(
    weight: Weight,
    answer: fn(Q, &Session) -> Result<Value, Fault>,
) -> MethodRouter<Arc<Workers>> {
    post(move |State(workers): State<Arc<Workers>>, body: Result<Bytes, BytesRejection>| async move {
        let body = body.map_err(|rejection| {
            Fault::new(rejection.status(), format!("a request takes at most {} KiB", MAX_BODY_BYTES >> 10))
        })?;
        workers.run(weight, move |session| Ok(json_response(&answer(query::parse(&body)?, session)?))).await
    })
}
