//! A user of the API.

use std::sync::LazyLock;

use reqwest::header::HeaderMap;
use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};

pub(crate) const PASSWORD: &str = "correct horse";

/// Sends no content type, like `curl -d` without more ado.
#[derive(Clone)]
pub(crate) struct Client {
    http: reqwest::Client,
    pub(crate) base: String,
    pub(crate) token: Option<String>,
    headers: Vec<(&'static str, String)>,
}

impl Client {
    pub(crate) fn new(base: String) -> Self {
        #[expect(deprecated, reason = "reqwest wants some provider, though no test uses TLS")]
        static PROVIDER: LazyLock<bool> =
            LazyLock::new(|| rustls::crypto::ring::default_provider().install_default().is_ok());
        LazyLock::force(&PROVIDER);
        let http = reqwest::Client::builder().no_proxy().tls_certs_only([]).build().unwrap();
        Self { http, base, token: None, headers: Vec::new() }
    }

    pub(crate) async fn sign_up(&self, username: &str) -> Self {
        self.post("/v1/users", json!({"username": username, "password": PASSWORD})).await.is(201);
        self.log_in(username, PASSWORD).await
    }

    pub(crate) async fn log_in(&self, username: &str, password: &str) -> Self {
        let credentials = json!({"username": username, "password": password});
        self.with_token_from("/v1/tokens", credentials).await
    }

    pub(crate) async fn admin(&self) -> Self {
        self.log_in("admin", PASSWORD).await
    }

    pub(crate) async fn named_token(&self, request: Value) -> Self {
        self.with_token_from("/v1/tokens/named", request).await
    }

    async fn with_token_from(&self, path: &str, body: Value) -> Self {
        let token = self.post(path, body).await.is(201)["token"].take();
        Self { token: token.as_str().map(str::to_owned), ..self.clone() }
    }

    pub(crate) async fn name(&self) -> String {
        self.get("/v1/users/me").await.is(200)["username"].as_str().unwrap().to_owned()
    }

    pub(crate) async fn block(&self, other: &Self) {
        self.put(&format!("/v1/users/me/blocks/{}", other.name().await), json!({})).await.is(204);
    }

    /// As an admin, makes an event for everyone, which shows that none came before it.
    pub(crate) async fn announce(&self) {
        self.post("/v1/admin/announcements", json!({"text": "Mark"})).await.is(201);
    }

    /// The same user, sending one more header.
    pub(crate) fn with(&self, name: &'static str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.push((name, value.to_owned()));
        client
    }

    pub(crate) async fn get(&self, path: &str) -> Answer {
        self.send(Method::GET, path, "").await
    }

    pub(crate) async fn post(&self, path: &str, body: Value) -> Answer {
        self.send(Method::POST, path, body.to_string()).await
    }

    pub(crate) async fn put(&self, path: &str, body: Value) -> Answer {
        self.send(Method::PUT, path, body.to_string()).await
    }

    pub(crate) async fn delete(&self, path: &str) -> Answer {
        self.send(Method::DELETE, path, "").await
    }

    pub(crate) async fn send(
        &self,
        method: Method,
        path: &str,
        body: impl Into<Vec<u8>>,
    ) -> Answer {
        self.try_send(method, path, body).await.unwrap()
    }

    pub(crate) async fn try_send(
        &self,
        method: Method,
        path: &str,
        body: impl Into<Vec<u8>>,
    ) -> reqwest::Result<Answer> {
        let response = self.request(method, path).body(body.into()).send().await?;
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        Ok(Answer { status, headers, bytes: response.bytes().await?.into() })
    }

    pub(crate) fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let mut request = self.http.request(method, format!("{}{path}", self.base));
        if let Some(token) = &self.token {
            request = request.bearer_auth(token);
        }
        self.headers.iter().fold(request, |request, (name, value)| request.header(*name, value))
    }
}

pub(crate) struct Answer {
    pub(crate) status: u16,
    headers: HeaderMap,
    pub(crate) bytes: Vec<u8>,
}

impl Answer {
    /// Asserts the status, and gives the JSON, or null if there is none.
    #[track_caller]
    pub(crate) fn is(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text());
        serde_json::from_slice(&self.bytes).unwrap_or_default()
    }

    #[track_caller]
    pub(crate) fn is_problem(&self, status: u16, kind: &str) -> Value {
        let problem = self.is(status);
        assert_eq!(self.header("content-type"), "application/problem+json");
        assert_eq!(problem["type"], format!("urn:orrery:{kind}"), "{problem}");
        assert_eq!(problem["status"], status);
        problem
    }

    /// Asserts a 422, and gives the pointers of its errors.
    #[track_caller]
    pub(crate) fn pointers(&self) -> Vec<String> {
        let problem = self.is_problem(422, "invalid");
        let errors = problem["errors"].as_array().unwrap().iter();
        errors.map(|error| error["pointer"].as_str().unwrap().to_owned()).collect()
    }

    /// Empty if it is absent.
    pub(crate) fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    pub(crate) fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }
}
