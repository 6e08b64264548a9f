//! A client of the API.

use serde_json::{Value, json};
use ureq::http::{HeaderMap, Request};

#[derive(Clone)]
pub struct Client {
    pub url: String,
    agent: ureq::Agent,
    headers: Vec<(&'static str, String)>,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

/// The route of a day's puzzle.
pub fn day(date: &str, kind: &str) -> String {
    format!("/api/v1/daily/{date}/{kind}")
}

impl Client {
    pub fn new(url: &str) -> Self {
        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
        Self { url: url.to_owned(), agent: config.build().into(), headers: Vec::new() }
    }

    /// The same client, sending one more header.
    pub fn with(&self, name: &'static str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.retain(|&(known, _)| known != name);
        client.headers.push((name, value.to_owned()));
        client
    }

    /// The same client, at another server.
    pub fn at(&self, server: &Self) -> Self {
        Self { headers: self.headers.clone(), ..server.clone() }
    }

    pub fn signed_in(&self, credentials: &Value) -> Self {
        self.with("authorization", &format!("Bearer {}", credentials["token"].as_str().unwrap()))
    }

    pub fn new_player(&self) -> Self {
        self.signed_in(&self.send("POST", "/api/v1/players", "").ok())
    }

    pub fn try_send(&self, method: &str, path: &str, body: &[u8]) -> Result<Reply, ureq::Error> {
        let mut request = Request::builder().method(method).uri(format!("{}{path}", self.url));
        for (name, value) in &self.headers {
            request = request.header(*name, value);
        }
        let (head, mut body) = match body {
            [] => self.agent.run(request.body(())?),
            body => self.agent.run(request.body(body)?),
        }?
        .into_parts();
        let text = String::from_utf8_lossy(&body.read_to_vec()?).into_owned();
        Ok(Reply { status: head.status.as_u16(), headers: head.headers, text })
    }

    pub fn send(&self, method: &str, path: &str, body: impl AsRef<[u8]>) -> Reply {
        self.try_send(method, path, body.as_ref()).unwrap()
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send("GET", path, "")
    }

    pub fn post(&self, path: &str, body: &Value) -> Reply {
        self.send("POST", path, body.to_string())
    }

    pub fn start(&self, puzzle: &str) -> Reply {
        self.send("POST", &format!("{puzzle}/start"), "")
    }

    pub fn play(&self, puzzle: &str) -> Value {
        self.get(&format!("{puzzle}/play")).ok()
    }

    pub fn save(&self, puzzle: &str, board: &Value) -> Reply {
        self.send("PUT", &format!("{puzzle}/progress"), board.to_string())
    }

    pub fn check(&self, puzzle: &str, marks: &Value) -> Reply {
        self.post(&format!("{puzzle}/check"), &json!({"marks": marks}))
    }

    pub fn hint(&self, puzzle: &str, marks: &Value) -> Reply {
        self.post(&format!("{puzzle}/hint"), &json!({"marks": marks}))
    }

    pub fn answer(&self, puzzle: &str, attempt: &Value) -> Reply {
        self.post(&format!("{puzzle}/answer"), &json!({"attempt": attempt}))
    }

    pub fn me(&self) -> Value {
        self.get("/api/v1/me").ok()
    }

    /// A served puzzle's one answer, by the independent checker.
    pub fn solved(&self, puzzle: &str) -> Value {
        let puzzle = serde_json::from_value(self.get(puzzle).ok()["puzzle"].take()).unwrap();
        json!(hapax::check(&puzzle).unwrap().only_answer().unwrap())
    }

    /// Everyone in a liar case but the liar.
    pub fn innocents(&self, case: &str) -> Vec<Value> {
        let (liar, served) = (self.solved(case), self.get(case).ok());
        let people = served["puzzle"]["people"].as_array().unwrap().iter();
        people.map(|person| person["name"].clone()).filter(|name| *name != liar).collect()
    }
}

impl Reply {
    #[track_caller]
    pub fn ok(self) -> Value {
        assert_eq!(self.status, 200, "{self:#?}");
        serde_json::from_str(&self.text).unwrap()
    }

    /// Asserts a problem with this status, whose cause has these words.
    #[track_caller]
    pub fn refused(self, status: u16, words: &str) -> Self {
        assert_eq!(self.status, status, "{self:#?}");
        assert_eq!(self.header("content-type"), "application/problem+json");
        let problem: Value = serde_json::from_str(&self.text).unwrap();
        assert_eq!(problem["status"], status);
        assert!(
            problem["detail"].as_str().unwrap().contains(words),
            "wanted {words:?} in {problem}"
        );
        self
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }
}

/// Asserts that a reply has these fields, whatever else it has.
#[track_caller]
pub fn has(reply: &Value, fields: Value) {
    for (name, value) in fields.as_object().unwrap() {
        assert_eq!(&reply[name], value, "\"{name}\" in {reply}");
    }
}
