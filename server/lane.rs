//! Keeps heavy work off the async threads, and each kind of it from crowding out the others.

use std::sync::Arc;

use tokio::sync::Semaphore;

/// Runs a bounded number of jobs at once, each on a thread that may block.
pub(crate) struct Lane(Arc<Semaphore>);

impl Lane {
    pub(crate) fn new(width: usize) -> Self {
        Self(Arc::new(Semaphore::new(width)))
    }

    /// Fails if the job panics.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> anyhow::Result<T> {
        let place = Arc::clone(&self.0).acquire_owned().await?;
        // The job owns its place, since it goes on even if its caller hangs up.
        let job = move || {
            let _place = place;
            job()
        };
        Ok(tokio::task::spawn_blocking(job).await?)
    }
}
