//! The settings that say where the data is, and the commands that work on it.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::Args;
use sqlx::postgres::PgConnectOptions;
use tempfile::NamedTempFile;
use tokio::runtime::Runtime;

use crate::config::given;
use crate::{PrivatePostgres, accounts, database};

/// Stands for standard input or output.
const STANDARD: &str = "-";

#[derive(Args)]
pub(super) struct Storage {
    /// The Postgres to use [default: a private one in the data folder]
    #[arg(long, env = "DATABASE_URL", hide_env_values = true)]
    database_url: Option<String>,

    /// The folder of the private Postgres [default: ~/.local/share/orrery; for root, /var/lib/orrery]
    #[arg(long, env = "ORRERY_DATA_DIR")]
    data_dir: Option<PathBuf>,

    /// The folder of `initdb` and `postgres` [default: searched for]
    #[arg(long, env = "ORRERY_POSTGRES_BIN")]
    postgres_bin: Option<PathBuf>,
}

/// Gets hold of the private Postgres in a data folder, with the programs in another.
type Opener = fn(&Path, Option<&Path>) -> anyhow::Result<PrivatePostgres>;

impl Storage {
    /// Does `work` on the database that the settings name.
    pub(super) fn with_database<T>(
        &self,
        open_private: Opener,
        work: impl AsyncFnOnce(PgConnectOptions) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        let private;
        let database = match given(&self.database_url) {
            Some(url) => url.parse().context("cannot read DATABASE_URL")?,
            None => {
                let data_dir =
                    self.data_dir.clone().map_or_else(PrivatePostgres::default_data_dir, Ok)?;
                tracing::info!("the data is in {}", data_dir.display());
                private = open_private(&data_dir, self.postgres_bin.as_deref())?;
                private.options()
            }
        };
        let runtime = Runtime::new()?;
        let outcome = runtime.block_on(work(database));
        // A turn that overran cannot be cancelled, and is not worth waiting for.
        runtime.shutdown_background();
        outcome
    }

    /// An earlier file of that name is replaced only by a whole backup.
    pub(super) fn back_up(&self, file: &Path) -> anyhow::Result<()> {
        self.with_database(PrivatePostgres::reach, async |database| {
            if file == STANDARD {
                return database::back_up(&database, io::stdout().lock()).await;
            }
            let file = std::path::absolute(file)?;
            ensure!(!file.exists() || file.is_file(), "{} is not a plain file", file.display());
            let folder = file.parent().context("a backup needs a file's name")?;
            // Only its owner can read it, as befits every game's secrets.
            let draft = NamedTempFile::new_in(folder)
                .with_context(|| format!("cannot write in {}", folder.display()))?;
            database::back_up(&database, &draft).await?;
            draft.as_file().sync_all()?;
            draft.persist(&file)?;
            Ok(File::open(folder)?.sync_all()?)
        })
    }

    pub(super) fn restore(&self, file: &Path) -> anyhow::Result<()> {
        let backup: Box<dyn io::Read> = if file == STANDARD {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(file).with_context(|| format!("cannot read {}", file.display()))?)
        };
        self.with_database(PrivatePostgres::start, async |database| {
            database::restore(&database, backup).await
        })
    }

    pub(super) fn print_reset_code(&self, username: &str) -> anyhow::Result<()> {
        self.with_database(PrivatePostgres::reach, async |database| {
            let mut connection = database::connect(&database).await?;
            let user = accounts::user_named(&mut connection, username).await?;
            let code =
                accounts::Code::issue(&mut connection, accounts::Purpose::ResetPassword, user);
            println!("{}", code.await?.code);
            Ok(())
        })
    }
}
