//! What the tasks that last as long as a node have in common.

use std::time::Duration;

const PAUSE_AFTER_ERROR: Duration = Duration::from_secs(1);

/// Starts `work` again whenever it fails, which it does when the database is away.
pub(crate) async fn keep_trying<Work: Future<Output = anyhow::Result<()>>>(
    what: &str,
    work: impl Fn() -> Work,
) {
    while let Err(error) = work().await {
        tracing::warn!("cannot {what}: {error:#}");
        tokio::time::sleep(PAUSE_AFTER_ERROR).await;
    }
}

/// Does `work` now, and again each time that `period` has passed.
pub(crate) async fn every<Work: Future<Output = anyhow::Result<()>>>(
    period: Duration,
    what: &str,
    work: impl Fn() -> Work,
) {
    let repeat = || async {
        loop {
            work().await?;
            tokio::time::sleep(period).await;
        }
    };
    keep_trying(what, repeat).await;
}
