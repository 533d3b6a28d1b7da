//! Requests that go wrong on their way to the server.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::process::{Child, Stdio};

use crate::support::{Sandbox, WATCHDOG};

struct Server {
    process: Child,
    address: String,
    _sandbox: Sandbox,
}

impl Server {
    fn start() -> Self {
        let sandbox = Sandbox::new();
        let mut process =
            sandbox.command(&["serve", "--port", "0", "--no-open"]).stdout(Stdio::piped()).spawn().unwrap();
        let url = BufReader::new(process.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        Self { process, address: url.split('/').nth(2).unwrap().into(), _sandbox: sandbox }
    }

    /// Sends the start of a request's head, and then `rest`.
    fn send(&self, route: &str, rest: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(WATCHDOG)).unwrap();
        let request = format!("{route} HTTP/1.1\r\nHost: {}\r\nConnection: close\r\n{rest}", self.address);
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[track_caller]
fn is_refused(mut stream: TcpStream, status: &str, words: &str) {
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    let (head, body) = answer.split_once("\r\n\r\n").unwrap();
    let body: serde_json::Value = serde_json::from_str(body).unwrap();
    assert_eq!(head.split(' ').nth(1), Some(status), "{answer}");
    assert!(body["error"]["message"].as_str().unwrap().contains(words), "{answer}");
}

#[test]
fn a_stalled_request_is_ended() {
    let server = Server::start();
    let mut head = server.send("POST /api/read", "");
    is_refused(server.send("POST /api/read", "Content-Length: 50\r\n\r\n{"), "408", "did not arrive");
    head.read_to_end(&mut Vec::new()).expect("the server closes the connection");
}

#[test]
fn a_refusal_is_json_with_its_true_cause() {
    let server = Server::start();
    for (route, method) in [("GET /api/solve", "GET"), ("POST /api/about", "POST"), ("PUT /", "PUT")] {
        is_refused(server.send(route, "\r\n"), "405", method);
    }
    is_refused(server.send("POST /api/read", "Transfer-Encoding: chunked\r\n\r\nx\r\n"), "400", "chunk");
    let cut_short = server.send("POST /api/read", "Content-Length: 50\r\n\r\n{");
    cut_short.shutdown(Shutdown::Write).unwrap();
    is_refused(cut_short, "400", "body cannot be read");
    let body = r#"{"puzzle":"1203","methods":{"algorithms":["bfs"]}}"#;
    for route in ["POST /api/read", "POST /api/solve", "POST /api/trace"] {
        let rest = format!("Content-Length: {}\r\n\r\n{body}", body.len());
        is_refused(server.send(route, &rest), "422", "only a comparison");
    }
}
