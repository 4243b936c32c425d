//! A server on 127.0.0.1 that plays the site.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::{fs, thread};

use crate::sandbox::eventually;

pub struct StandIn {
    pub url: String,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    /// With none, the server hangs until the client gives up.
    reply: Option<Vec<u8>>,
    /// What a request for a puzzle's page gets instead, with its day in place of `{day}`.
    page: Option<String>,
    /// What a request for an input gets instead.
    input: Option<String>,
    /// Unless `input` is set, the account's inputs are the files in this folder. So the user's input
    /// is confirmed, and the request for that is left out of `requests`.
    inputs_folder: PathBuf,
    /// The reply waits for as long as this is set.
    is_held: bool,
    is_closed: bool,
    requests: Vec<String>,
}

impl StandIn {
    pub fn start(inputs_folder: &Path) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let site = Self { url, state: Arc::default() };
        site.state.lock().unwrap().inputs_folder = inputs_folder.to_owned();
        site.replies(503, "");
        let state = Arc::downgrade(&site.state);
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let Some(state) = state.upgrade() else { break };
                if state.lock().unwrap().is_closed {
                    break;
                }
                serve(client, &state);
            }
        });
        site
    }

    pub fn replies(&self, status: u16, body: &str) {
        let (length, url) = (body.len(), &self.url);
        self.sends(format!(
            "HTTP/1.1 {status} X\r\nLocation: {url}/login\r\nContent-Length: {length}\r\n\r\n{body}"
        ));
    }

    pub fn replies_with_article(&self, words: &str) {
        self.replies(200, &format!("<html><h1>Menu</h1><article><p>{words}</p></article></html>"));
    }

    /// A puzzle's page that shows these answers as accepted.
    pub fn has_page(&self, title: &str, answers: &[&str]) {
        let mut page = format!(
            "<main><article class=\"day-desc\"><h2>--- Day {{day}}: {title} ---</h2><p>Prose.</p>\
             <pre><code>1 &lt; <em>2</em></code></pre><p>So <code><em>3</em></code>.</p></article>"
        );
        for (answer, next) in
            answers.iter().zip(["<article><h2>--- Part Two ---</h2></article>", ""])
        {
            page += &format!("\n<p>Your puzzle answer was <code>{answer}</code>.</p>{next}");
        }
        self.has_html(&(page + "</main>"));
    }

    pub fn has_html(&self, page: &str) {
        self.state.lock().unwrap().page = Some(page.to_owned());
    }

    /// The input of the account that is logged in.
    pub fn has_input(&self, input: &str) {
        self.state.lock().unwrap().input = Some(input.to_owned());
    }

    /// The path of each request so far.
    pub fn paths(&self) -> Vec<String> {
        self.requests()
            .iter()
            .map(|request| request.split(' ').nth(1).unwrap().to_owned())
            .collect()
    }

    pub fn sends(&self, bytes: impl Into<Vec<u8>>) {
        self.state.lock().unwrap().reply = Some(bytes.into());
    }

    /// From now on, each reply waits for [`Self::release_replies`].
    pub fn hold_replies(&self) {
        self.state.lock().unwrap().is_held = true;
    }

    pub fn release_replies(&self) {
        self.state.lock().unwrap().is_held = false;
    }

    /// Stops listening, and returns once a connection is refused.
    pub fn close(&self) {
        self.state.lock().unwrap().is_closed = true;
        eventually(|| TcpStream::connect(self.url.trim_start_matches("http://")).is_err());
    }

    pub fn hangs(&self) {
        self.state.lock().unwrap().reply = None;
    }

    pub fn requests(&self) -> Vec<String> {
        self.state.lock().unwrap().requests.clone()
    }
}

/// Wakes the server, which finds its state gone, and closes its listener.
impl Drop for StandIn {
    fn drop(&mut self) {
        self.release_replies();
        self.state = Arc::default();
        let _ = TcpStream::connect(self.url.trim_start_matches("http://"));
    }
}

fn serve(mut client: TcpStream, state: &Mutex<State>) {
    let mut reader = BufReader::new(&client);
    // A client may hang up without a request, or begin with TLS.
    if !reader.fill_buf().is_ok_and(|start| start.first().is_some_and(u8::is_ascii_uppercase)) {
        return;
    }
    let mut request = String::new();
    while reader.read_line(&mut request).unwrap() > "\r\n".len() {}
    let length =
        request.lines().find_map(|line| line.strip_prefix("Content-Length: ")?.parse().ok());
    reader.take(length.unwrap_or(0)).read_to_string(&mut request).unwrap();

    if let Some(input) = users_own_input(&request, &state.lock().unwrap()) {
        let _ = write!(client, "HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n{input}", input.len());
        return;
    }
    let reply = {
        let mut state = state.lock().unwrap();
        let last = request.split(' ').nth(1).and_then(|path| path.rsplit('/').next());
        let day = last.filter(|last| last.parse::<u8>().is_ok());
        let page = state.page.as_ref().zip(day).map(|(page, day)| page.replace("{day}", day));
        let page = page.or(state.input.clone().filter(|_| last == Some("input")));
        state.requests.push(request);
        page.map(|page| format!("HTTP/1.1 200 OK\r\n\r\n{page}").into()).or(state.reply.clone())
    };
    while state.lock().unwrap().is_held {
        thread::sleep(std::time::Duration::from_millis(5));
    }
    // The client may hang up first.
    let _ = match reply {
        Some(reply) => client.write_all(&reply),
        None => client.read_exact(&mut [0]),
    };
}

/// The text of the user's own file, if `request` is for an input that the user has already.
fn users_own_input(request: &str, state: &State) -> Option<String> {
    let (puzzle, _) = request.strip_prefix("GET /")?.split_once("/input ")?;
    let (year, day) = puzzle.split_once("/day/")?;
    let text =
        fs::read_to_string(state.inputs_folder.join(format!("{year}/{day:0>2}.txt"))).ok()?;
    (state.input.is_none() && text.contains(char::is_alphanumeric)).then_some(text)
}
