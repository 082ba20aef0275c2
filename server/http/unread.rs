//! The part of a body that its handler leaves, as when it refuses the sender.
//!
//! Hyper would close the connection over it without a word, and so fail the next request of a
//! client or a proxy that keeps connections alive.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::body::{Body, BodyDataStream, HttpBody, to_bytes};
use axum::extract::Request;
use axum::http::{HeaderValue, header};
use axum::response::Response;
use futures_util::stream::{Fuse, StreamExt, poll_fn};

use super::MAX_BODY_BYTES;

const PATIENCE: Duration = Duration::from_secs(2);

pub(super) struct Unread(Arc<Mutex<Fuse<BodyDataStream>>>);

impl Unread {
    /// Keeps a hold on the request's body, if it has one.
    pub(super) fn of(request: &mut Request) -> Option<Self> {
        (!request.body().is_end_stream()).then(|| {
            let stream = std::mem::take(request.body_mut()).into_data_stream().fuse();
            let unread = Self(Arc::new(Mutex::new(stream)));
            *request.body_mut() = unread.body();
            unread
        })
    }

    /// Reads the rest, or if that is long or slow, says that the connection will close.
    pub(super) async fn clear_before(self, response: &mut Response) {
        let rest = tokio::time::timeout(PATIENCE, to_bytes(self.body(), MAX_BODY_BYTES)).await;
        if !matches!(rest, Ok(Ok(_))) {
            response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
        }
    }

    fn body(&self) -> Body {
        let stream = Arc::clone(&self.0);
        Body::from_stream(poll_fn(move |context| {
            stream.lock().expect("polling a body does not panic").poll_next_unpin(context)
        }))
    }
}
