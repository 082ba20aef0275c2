//! A webhook and a mail server on loopback, which keep what they get.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::http::{HeaderMap, StatusCode, Uri};
use orrery::Config;
use serde_json::{Value, json};

use super::{Client, PASSWORD, config, until};

struct Pile<T> {
    got: VecDeque<T>,
    /// The statuses with which the coming attempts are answered, before all is well again.
    refusals: VecDeque<u16>,
}

pub(crate) struct Receiver<T> {
    pub(crate) url: String,
    pile: Arc<Mutex<Pile<T>>>,
}

impl<T> Receiver<T> {
    fn at(url: String) -> Self {
        Self { url, pile: Arc::new(Mutex::new(Pile { got: [].into(), refusals: [].into() })) }
    }

    pub(crate) fn refuse_with(&self, status: u16) {
        self.pile.lock().unwrap().refusals.push_back(status);
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.pile.lock().unwrap().got.is_empty()
    }

    /// The next attempt, whether or not it was refused.
    pub(crate) async fn next(&self) -> T {
        until("something is delivered", async || !self.is_empty()).await;
        self.pile.lock().unwrap().got.pop_front().unwrap()
    }
}

pub(crate) struct Call {
    pub(crate) path: String,
    pub(crate) headers: HeaderMap,
    pub(crate) body: String,
}

impl Call {
    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap()
    }
}

pub(crate) type Hook = Receiver<Call>;

impl Hook {
    pub(crate) async fn start() -> Self {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let hook = Self::at(format!("http://{}/hook", listener.local_addr().unwrap()));
        let pile = Arc::clone(&hook.pile);
        let take = move |uri: Uri, headers: HeaderMap, body: String| {
            let mut pile = pile.lock().unwrap();
            pile.got.push_back(Call { path: uri.path().into(), headers, body });
            let status = StatusCode::from_u16(pile.refusals.pop_front().unwrap_or(204)).unwrap();
            std::future::ready((status, [("location", "/elsewhere")]))
        };
        tokio::spawn(axum::serve(listener, Router::new().fallback(take)).into_future());
        hook
    }

    /// The settings of a server that may call it.
    pub(crate) fn config() -> Config {
        Config { webhook_networks: "127.0.0.1".parse().unwrap(), ..config() }
    }

    pub(crate) async fn add_for(&self, user: &Client) -> Value {
        user.post("/v1/users/me/webhooks", json!({"url": self.url})).await.is(201)
    }
}

/// Gets each mail as its commands and its text, with long lines joined again.
pub(crate) type Smtp = Receiver<String>;

impl Smtp {
    pub(crate) fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let smtp = Self::at(format!("smtp://{}", listener.local_addr().unwrap()));
        let pile = Arc::clone(&smtp.pile);
        // A client that hangs up has only ended its own conversation.
        let serve = move || listener.incoming().flatten().for_each(|to| drop(converse(&to, &pile)));
        std::thread::spawn(serve);
        smtp
    }

    /// The settings of a server that sends through it.
    pub(crate) fn config(&self) -> Config {
        let mail_from = Some("Orrery <orrery@example.org>".into());
        Config { smtp_url: Some(self.url.clone()), mail_from, ..config() }
    }

    /// The code in the next mail.
    pub(crate) async fn code(&self) -> String {
        let mail = self.next().await;
        let is_code = |line: &&str| line.len() == 32 && hex::decode(line).is_ok();
        mail.lines().find(is_code).unwrap_or_else(|| panic!("no code in {mail}")).to_owned()
    }

    /// Gives the user a verified address.
    pub(crate) async fn verify(&self, user: &Client, address: &str) {
        user.put("/v1/users/me/email", json!({"email": address, "password": PASSWORD}))
            .await
            .is(200);
        user.post("/v1/email-verifications", json!({"code": self.code().await})).await.is(204);
    }
}

fn converse(mut client: &TcpStream, pile: &Mutex<Pile<String>>) -> io::Result<()> {
    let (mut mail, mut in_text) = (String::new(), false);
    client.write_all(b"220 ready\r\n")?;
    for line in BufReader::new(client).lines() {
        let line = line?;
        mail += &line.strip_suffix('=').map_or_else(|| format!("{line}\n"), str::to_owned);
        let status = match (in_text, &*line) {
            (true, ".") => {
                let mut pile = pile.lock().unwrap();
                pile.got.push_back(std::mem::take(&mut mail));
                pile.refusals.pop_front().unwrap_or(250)
            }
            (true, _) => continue,
            (false, "DATA") => 354,
            (false, "QUIT") => 221,
            (false, _) => 250,
        };
        in_text = status == 354;
        client.write_all(format!("{status} so be it\r\n").as_bytes())?;
    }
    Ok(())
}
