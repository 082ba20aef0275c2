//! A client that repeats one request as fast as it is answered. It does as little as pgbench does,
//! since it shares the cores with what it measures.

use std::time::Instant;

use anyhow::{Context, ensure};
use reqwest::Method;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::client::Client;

const MAX_HEADERS: usize = 32;

/// Gives the number of answers.
pub(crate) async fn repeat_until(
    end: Instant,
    user: Client,
    (method, path, body): (Method, String, String),
) -> anyhow::Result<u32> {
    let request = format!(
        "{method} /v1/{path} HTTP/1.1\r\nHost: orrery\r\nAuthorization: Bearer {}\r\n\
         Accept-Encoding: gzip\r\nContent-Length: {}\r\n\r\n{body}",
        user.token.context("the user has logged in")?,
        body.len(),
    );
    let mut stream = TcpStream::connect(&user.address).await?;
    stream.set_nodelay(true)?;
    let (mut answers, mut answer) = (0, Vec::with_capacity(1 << 16));
    while Instant::now() < end {
        stream.write_all(request.as_bytes()).await?;
        answer.clear();
        while !is_whole(&answer)? {
            ensure!(stream.read_buf(&mut answer).await? > 0, "the server hung up");
        }
        answers += 1;
    }
    Ok(answers)
}

fn is_whole(answer: &[u8]) -> anyhow::Result<bool> {
    let mut headers = [httparse::EMPTY_HEADER; MAX_HEADERS];
    let mut head = httparse::Response::new(&mut headers);
    let httparse::Status::Complete(head_bytes) = head.parse(answer)? else { return Ok(false) };
    ensure!(head.code == Some(200), "refused: {}", String::from_utf8_lossy(answer));
    let length = head.headers.iter().find(|header| header.name == "content-length");
    let length: usize = str::from_utf8(length.context("no length")?.value)?.parse()?;
    Ok(answer.len() == head_bytes + length)
}
