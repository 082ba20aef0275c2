//! A private Postgres, the real program on it, and pgbench for the floor.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use derive_more::Deref;
use flate2::read::GzDecoder;
use orrery::PrivatePostgres;
use serde_json::Value;
use sqlx::{AssertSqlSafe, ConnectOptions, PgPool};
use tempfile::TempDir;
use uuid::Uuid;

use crate::client::{Client, PASSWORD};

pub(crate) struct Site {
    pub(crate) db: PgPool,
    pub(crate) postgres: PrivatePostgres,
    folder: TempDir,
    /// Stands for a mail server, and never answers.
    mailbox: TcpListener,
}

/// A node with the default settings, but no limits on rates, and mail and webhooks that stay on
/// this machine. As a client, it is the admin.
#[derive(Deref)]
pub(crate) struct Server {
    #[deref]
    admin: Client,
    process: Process,
    pub(crate) time_to_ready: Duration,
}

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        drop(self.0.kill().and_then(|()| self.0.wait()));
    }
}

impl Site {
    pub(crate) async fn start() -> anyhow::Result<Self> {
        // On the disk that holds the build, since a temporary folder may be in memory.
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
        let postgres = PrivatePostgres::start(folder.path(), None)?;
        let (db, mailbox) =
            (PgPool::connect_with(postgres.options()).await?, TcpListener::bind("127.0.0.1:0")?);
        Ok(Self { db, postgres, folder, mailbox })
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn orrery(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_orrery"));
        command.env_clear().current_dir(self.folder.path());
        command.env("DATABASE_URL", self.postgres.options().to_url_lossy().as_str());
        command
    }

    /// Gives the time that a command takes, with that text as its standard input.
    pub(crate) fn run(&self, arguments: &str, input: &str) -> anyhow::Result<Duration> {
        std::fs::write(self.path("input"), input)?;
        let mut command = self.orrery();
        command.args(arguments.split(' ')).stdin(File::open(self.path("input"))?);
        let start = Instant::now();
        let output = command.output()?;
        ensure!(
            output.status.success(),
            "{arguments}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        Ok(start.elapsed())
    }

    pub(crate) async fn serve(&self) -> anyhow::Result<Server> {
        let start = Instant::now();
        let mut command = self.orrery();
        command.stdout(Stdio::piped()).envs([
            ("ORRERY_ADMIN_PASSWORD", PASSWORD),
            ("ORRERY_LISTEN", "127.0.0.1:0"),
            ("ORRERY_RATE_LIMIT", "off"),
            ("ORRERY_SMTP_URL", &format!("smtp://{}", self.mailbox.local_addr()?)),
            ("ORRERY_MAIL_FROM", "orrery@example.org"),
            ("ORRERY_WEBHOOK_NETWORKS", "127.0.0.1"),
        ]);
        command.stderr(File::create(self.path(&Uuid::new_v4().to_string()))?);
        let mut process = Process(command.spawn()?);
        let mut line = String::new();
        BufReader::new(process.0.stdout.as_mut().context("no output")?).read_line(&mut line)?;
        let time_to_ready = start.elapsed();
        let (_, address) = line.split_once("http://").context("the server did not start")?;
        Ok(Server { admin: Client::admin(address.trim().into()).await?, process, time_to_ready })
    }

    pub(crate) async fn execute(&self, sql: &str) -> anyhow::Result<()> {
        sqlx::raw_sql(AssertSqlSafe(sql))
            .execute(&self.db)
            .await
            .with_context(|| sql.to_owned())?;
        Ok(())
    }

    pub(crate) async fn number(&self, query: &str) -> anyhow::Result<i64> {
        Ok(sqlx::query_scalar(AssertSqlSafe(query)).fetch_one(&self.db).await?)
    }

    /// That of seat 1.
    pub(crate) async fn stored_result(&self, game: &str, turn: u32) -> anyhow::Result<Value> {
        let query = "SELECT gzip FROM results WHERE (game_id, turn, seat) = ($1::uuid, $2, 1)";
        let query = sqlx::query_scalar(query).bind(id_of(game)).bind(i64::from(turn));
        let gzip: Vec<u8> = query.fetch_one(&self.db).await?;
        Ok(serde_json::from_reader(BufReader::new(GzDecoder::new(&gzip[..])))?)
    }

    /// Puts rows like those of `original` into a table for each id in the table `copies`, which is
    /// far quicker than making so many games.
    pub(crate) async fn copy_rows(
        &self,
        table: &str,
        original: &str,
        filter: &str,
    ) -> anyhow::Result<()> {
        let key = if table == "games" { "id" } else { "game_id" };
        let columns: String = sqlx::query_scalar(
            "SELECT string_agg(quote_ident(column_name), ', ') FROM information_schema.columns
             WHERE (table_schema, table_name) = ('public', $1) AND column_name <> $2
                 AND is_generated = 'NEVER' AND is_identity = 'NO'",
        )
        .bind(table)
        .bind(key)
        .fetch_one(&self.db)
        .await?;
        self.execute(&format!(
            "INSERT INTO {table} ({key}, {columns}) SELECT copy, {columns} FROM copies, {table}
             WHERE {key} = '{}' AND {filter}",
            id_of(original),
        ))
        .await
    }

    /// Leaves no work behind that would fall into a measurement.
    pub(crate) async fn settle(&self) -> anyhow::Result<()> {
        self.execute("VACUUM ANALYZE").await?;
        self.execute("CHECKPOINT").await
    }

    /// Gives the transactions a second.
    pub(crate) fn pgbench(&self, script: &str, arguments: &[String]) -> anyhow::Result<f64> {
        let (options, file) = (self.postgres.options(), self.path("script.sql"));
        std::fs::write(&file, script)?;
        let output = Command::new("pgbench")
            .env("PGHOST", options.get_socket().context("a private Postgres has a socket")?)
            .env("PGPORT", options.get_port().to_string())
            .env("PGUSER", options.get_username())
            .env("PGDATABASE", "postgres")
            .args(["--no-vacuum", "--protocol=prepared", "--file"])
            .arg(file)
            .args(arguments)
            .output()
            .context("cannot run pgbench, which comes with Postgres")?;
        ensure!(output.status.success(), "pgbench: {}", String::from_utf8_lossy(&output.stderr));
        word_after(&String::from_utf8(output.stdout)?, "tps =")
    }
}

impl Server {
    pub(crate) fn resident_kilobytes(&self) -> anyhow::Result<f64> {
        word_after(
            &std::fs::read_to_string(format!("/proc/{}/status", self.process.0.id()))?,
            "VmRSS:",
        )
    }
}

/// The number that follows a label.
pub(crate) fn word_after(text: &str, label: &str) -> anyhow::Result<f64> {
    let word = text.split_once(label).and_then(|(_, rest)| rest.split_whitespace().next());
    Ok(word.with_context(|| format!("no `{label}` in {text}"))?.parse()?)
}

/// The id in a game's path.
pub(crate) fn id_of(game: &str) -> &str {
    game.trim_start_matches("games/")
}
