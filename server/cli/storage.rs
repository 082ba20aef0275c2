//! The settings that say where the data is, and the commands that work on it.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Args, ValueHint};
use sqlx::postgres::PgConnectOptions;
use tokio::runtime::Runtime;

use super::files::Draft;
use crate::config::given;
use crate::{PrivatePostgres, accounts, database, progress};

/// Stands for standard input or output.
const STANDARD: &str = "-";

#[derive(Args)]
#[command(next_help_heading = "Database")]
pub(super) struct Storage {
    /// The Postgres to use [default: a private one in the data folder]
    #[arg(long, value_name = "URL", env = "DATABASE_URL", hide_env_values = true)]
    database_url: Option<String>,

    /// The folder of the private Postgres [default: ~/.local/share/orrery; for root, /var/lib/orrery]
    #[arg(long, value_name = "DIR", env = "ORRERY_DATA_DIR")]
    #[arg(value_parser = folder(), value_hint = ValueHint::DirPath)]
    data_dir: Option<PathBuf>,

    /// The folder of `initdb` and `postgres` [default: searched for]
    #[arg(long, value_name = "DIR", env = "ORRERY_POSTGRES_BIN")]
    #[arg(value_parser = folder(), value_hint = ValueHint::DirPath)]
    postgres_bin: Option<PathBuf>,
}

/// No shell expands the `~` in `.env` or in `--data-dir=~/games`.
fn folder() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| match path.strip_prefix("~") {
        Ok(rest) => etcetera::home_dir().map(|home| home.join(rest)),
        Err(_) => Ok(path),
    })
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
        if file == STANDARD {
            ensure!(
                !io::stdout().is_terminal(),
                "a backup is not text: send it to a file or a pipe"
            );
            return self.back_up_into(io::stdout().lock());
        }
        let draft = Draft::private(file)?;
        self.back_up_into(draft.file())?;
        draft.finish()
    }

    fn back_up_into(&self, out: impl Write) -> anyhow::Result<()> {
        self.with_database(PrivatePostgres::reach, async |database| {
            database::back_up(&database, progress::bytes("Backing up", None).wrap_write(out)).await
        })
    }

    pub(super) fn restore(&self, file: &Path) -> anyhow::Result<()> {
        let (backup, size): (Box<dyn Read>, _) = if file == STANDARD {
            (Box::new(io::stdin()), None)
        } else {
            let opened =
                File::open(file).with_context(|| format!("cannot read {}", file.display()))?;
            let about = opened.metadata()?;
            (Box::new(opened), about.is_file().then_some(about.len()))
        };
        let left_out = self.with_database(PrivatePostgres::start, async |database| {
            database::restore(&database, progress::bytes("Restoring", size).wrap_read(backup)).await
        })?;
        for table in left_out {
            eprintln!("warning: the table {table} is not Orrery's, and was left out");
        }
        Ok(())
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
