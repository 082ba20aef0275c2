//! Follows a script of requests, and keeps the time of each by its route.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Context;
use itertools::Itertools;
use serde_json::Value;

use crate::client::Client;
use crate::site::Site;

const SCRIPTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/service/routes");

pub(super) type Times = BTreeMap<String, Vec<Duration>>;

pub(super) struct Walk<'a> {
    pub(super) site: &'a Site,
    pub(super) admin: &'a Client,
    pub(super) times: &'a mut Times,
    /// What stands for each `{name}`. A user's name stands for their token.
    pub(super) values: BTreeMap<String, String>,
    pub(super) files: BTreeMap<&'static str, Vec<u8>>,
}

impl Walk<'_> {
    pub(super) fn set(&mut self, name: &str, value: impl ToString) {
        self.values.insert(name.into(), value.to_string());
    }

    pub(super) fn fill(&self, text: &str) -> String {
        let fill =
            |text: String, (name, value): (_, &String)| text.replace(&format!("{{{name}}}"), value);
        self.values.iter().fold(text.into(), fill)
    }

    pub(super) fn user(&self, name: &str) -> Client {
        let mut user = self.admin.clone();
        if name != "admin" {
            user.token = self.values.get(name).cloned();
        }
        user
    }

    pub(super) async fn follow(&mut self, file: &str) -> anyhow::Result<()> {
        let script = std::fs::read_to_string(Path::new(SCRIPTS).join(file))?;
        for line in script.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            match line.split_once(' ').context("a line has a request")? {
                ("sql", statement) => self.site.execute(&self.fill(statement)).await?,
                (who, step) => self.ask(who, step.trim()).await.with_context(|| line.to_owned())?,
            }
        }
        Ok(())
    }

    pub(super) async fn ask(&mut self, who: &str, step: &str) -> anyhow::Result<()> {
        let (request, keep) = step.split_once(" -> ").unwrap_or((step, ""));
        let mut parts = request.splitn(3, ' ');
        let (method, route) = parts.next_tuple().context("a request has a method and a route")?;
        let body = parts.next().unwrap_or_default();
        let body = match body.strip_prefix('@') {
            Some(file) => self.files[file].clone(),
            None => self.fill(body).into_bytes(),
        };
        let (user, path) = (self.user(who), self.fill(route));

        let start = Instant::now();
        let answer = user.fetch(method.parse()?, &path, body).await?;
        self.times.entry(format!("{method} {route}")).or_default().push(start.elapsed());

        if let Some((name, field)) = keep.split_once(' ') {
            let value = serde_json::from_slice::<Value>(&answer)?[field].take();
            self.set(name, value.as_str().map_or_else(|| value.to_string(), str::to_owned));
        }
        Ok(())
    }
}
