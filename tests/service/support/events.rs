//! A user's stream of events, as a client reads it.

use reqwest::{Method, Response};
use serde_json::Value;

use super::{Client, PATIENCE};

pub(crate) struct Events {
    response: Response,
    unread: String,
    /// What a browser would send as `Last-Event-ID`.
    pub(crate) last_id: String,
}

impl Client {
    /// Opens the stream; `query` is empty or begins with `?`.
    pub(crate) async fn events(&self, query: &str) -> Events {
        let response =
            self.request(Method::GET, &format!("/v1/events{query}")).send().await.unwrap();
        assert_eq!(response.headers()["content-type"], "text/event-stream");
        Events { response, unread: String::new(), last_id: String::new() }
    }
}

impl Events {
    /// The next notice, or none if the server ends the stream.
    pub(crate) async fn next(&mut self) -> Option<Value> {
        let next = async {
            loop {
                while let Some(end) = self.unread.find("\n\n") {
                    let block = String::from_iter(self.unread.drain(..end + 2));
                    let field = |name| block.lines().find_map(|line| line.strip_prefix(name));
                    self.last_id = field("id: ").unwrap_or(&self.last_id).to_owned();
                    if let Some(data) = field("data: ") {
                        let notice: Value = serde_json::from_str(data).unwrap();
                        assert_eq!(notice["kind"].as_str(), field("event: "));
                        return Some(notice);
                    }
                }
                self.unread += str::from_utf8(&self.response.chunk().await.unwrap()?).unwrap();
            }
        };
        tokio::time::timeout(PATIENCE, next).await.expect("an event comes")
    }

    /// The next notice, which must be of this kind.
    pub(crate) async fn expect(&mut self, kind: &str) -> Value {
        let notice = self.next().await.expect("the stream goes on");
        assert_eq!(notice["kind"], kind, "{notice}");
        notice
    }
}
