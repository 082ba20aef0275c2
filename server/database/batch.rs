//! Lets requests that want the same statement at the same time share one round trip.
//!
//! Nothing waits for a batch to fill: it is whatever came while the statement before was running.
//! So each statement begins after all of its requests did, and sees what they would have seen.

use std::hash::{BuildHasher, Hash, RandomState};
use std::iter;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use sqlx::pool::PoolConnection;
use sqlx::postgres::PgConnectOptions;
use sqlx::{PgConnection, PgPool, Postgres};
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;

use super::{TRUSTED_REST, pool};

const MAX_BATCH: usize = 128;
/// Postgres gives a statement up first, so none goes on writing after its requests have failed.
const STATEMENT_TIMEOUT: &str = "10s";
/// After this a connection counts as lost, since it holds up every request of its kind.
const STATEMENT_PATIENCE: Duration = Duration::from_secs(15);

/// One request's part in a statement, which must be quick and wait for no long transaction.
pub(crate) trait Question: Sized + Send + Sync + 'static {
    type Answer: Send;

    /// More of them work side by side, on smaller batches.
    const CONNECTIONS: usize;

    /// Questions on one subject are put in the order in which they were asked.
    fn subject(&self) -> impl Hash;

    /// Gives an answer for each, in their order.
    fn ask_all(
        db: &mut PgConnection,
        questions: &[Self],
    ) -> impl Future<Output = sqlx::Result<Vec<Self::Answer>>> + Send;
}

type Reply<Q> = oneshot::Sender<Result<<Q as Question>::Answer, Arc<sqlx::Error>>>;
type Asked<Q> = (Q, Reply<Q>);
type Queue<Q> = mpsc::UnboundedReceiver<Asked<Q>>;

/// Has queues, each with a connection of its own and a task that ends when this is dropped.
pub(crate) struct Batcher<Q: Question> {
    queues: Vec<mpsc::UnboundedSender<Asked<Q>>>,
    hasher: RandomState,
}

impl<Q: Question> Batcher<Q> {
    pub(crate) fn new(options: &PgConnectOptions) -> Self {
        let options = options.clone().options([
            // Postgres would plan anew for each size of batch, which costs more than the statement.
            ("plan_cache_mode", "force_generic_plan"),
            // That one plan must look rows up by key, however small a table was when it was made.
            ("enable_seqscan", "off"),
            ("enable_hashjoin", "off"),
            ("enable_mergejoin", "off"),
            ("statement_timeout", STATEMENT_TIMEOUT),
        ]);
        let start_queue = |_| {
            let (sender, queue) = mpsc::unbounded_channel();
            tokio::spawn(work(pool(&options, 1), queue));
            sender
        };
        Self { queues: (0..Q::CONNECTIONS).map(start_queue).collect(), hasher: RandomState::new() }
    }

    pub(crate) async fn ask(&self, question: Q) -> anyhow::Result<Q::Answer> {
        let (reply, answer) = oneshot::channel();
        let queue = self.hasher.hash_one(question.subject()) as usize % self.queues.len();
        // If this fails, so does the wait for the answer.
        drop(self.queues[queue].send((question, reply)));
        Ok(answer.await.context("a batch went unanswered")??)
    }
}

async fn work<Q: Question>(db: PgPool, mut queue: Queue<Q>) {
    while let Some(first) = queue.recv().await {
        match db.acquire().await {
            Ok(connection) => work_until_idle(connection, first, &mut queue).await,
            Err(error) => {
                // Those in the queue would each wait as long again for the same failure.
                fail::<Q>(with_waiting(first, &mut queue).map(|(_, reply)| reply), error);
            }
        }
    }
}

/// Keeps the connection between batches, since the pool tests each one that comes back.
async fn work_until_idle<Q: Question>(
    mut connection: PoolConnection<Postgres>,
    first: Asked<Q>,
    queue: &mut Queue<Q>,
) {
    let mut next = Some(first);
    while let Some(first) = next {
        // Requests that have arrived get as far as the queue. On an idle node this takes no time.
        tokio::task::yield_now().await;
        // A write whose sender has given up must not overtake what they send next.
        let awaited = with_waiting(first, queue).filter(|(_, reply)| !reply.is_closed());
        let (questions, replies): (Vec<_>, Vec<_>) = awaited.take(MAX_BATCH).unzip();

        let answers = timeout(STATEMENT_PATIENCE, Q::ask_all(&mut connection, &questions)).await;
        match answers.unwrap_or_else(|silence| Err(sqlx::Error::Io(silence.into()))) {
            Ok(answers) => {
                for (reply, answer) in replies.into_iter().zip(answers) {
                    drop(reply.send(Ok(answer)));
                }
            }
            Err(error) => {
                drop(connection.detach());
                return fail::<Q>(replies, error);
            }
        }
        next = timeout(TRUSTED_REST, queue.recv()).await.ok().flatten();
    }
}

fn with_waiting<T>(first: T, queue: &mut mpsc::UnboundedReceiver<T>) -> impl Iterator<Item = T> {
    iter::once(first).chain(iter::from_fn(|| queue.try_recv().ok()))
}

fn fail<Q: Question>(replies: impl IntoIterator<Item = Reply<Q>>, error: sqlx::Error) {
    let error = Arc::new(error);
    for reply in replies {
        drop(reply.send(Err(Arc::clone(&error))));
    }
}
