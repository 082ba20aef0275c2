//! One private Postgres for all the tests, with a database for each.

use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

use orrery::PrivatePostgres;
use sqlx::postgres::PgConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, PgConnection};
use uuid::Uuid;

/// A static is never dropped, so a shell waits for this process to end and then removes the files.
static POSTGRES: LazyLock<(PrivatePostgres, Child)> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap().keep();
    let mut janitor = Command::new("sh");
    janitor.args(["-c", r#"read -r _; sleep 3; rm -rf "$0""#]).arg(&folder);
    janitor.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    (PrivatePostgres::start(&folder, None).unwrap(), janitor.spawn().unwrap())
});

#[derive(Clone)]
pub(crate) struct Database {
    pub(crate) options: PgConnectOptions,
}

impl Database {
    fn shared() -> Self {
        Self { options: POSTGRES.0.options() }
    }

    pub(crate) async fn new() -> Self {
        let shared = Self::shared();
        let name = format!("test_{}", Uuid::new_v4().simple());
        shared.execute(&format!("CREATE DATABASE {name}")).await;
        Self { options: shared.options.database(&name) }
    }

    pub(crate) async fn is_up(&self) -> bool {
        self.options.connect().await.is_ok()
    }

    async fn connect(&self) -> PgConnection {
        self.options.connect().await.unwrap()
    }

    pub(crate) async fn execute(&self, sql: &str) {
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut self.connect().await).await.unwrap();
    }

    /// The one value of a query, as text.
    pub(crate) async fn value(&self, sql: &str) -> String {
        let query = sqlx::query_scalar(AssertSqlSafe(format!("SELECT ({sql})::text")));
        query.fetch_one(&mut self.connect().await).await.unwrap()
    }

    /// Makes each insert into a table stall, uncommitted, until the connection is dropped.
    pub(crate) async fn stall_inserts_into(&self, table: &str) -> PgConnection {
        let sql = format!(
            "CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql
             AS 'BEGIN PERFORM pg_advisory_xact_lock(1, 1); RETURN NEW; END';
             CREATE TRIGGER stall AFTER INSERT ON {table} EXECUTE FUNCTION stall();
             SELECT pg_advisory_lock(1, 1)"
        );
        let mut brake = self.connect().await;
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut brake).await.unwrap();
        brake
    }

    /// How many statements wait on that stall or at a game's gate.
    pub(crate) async fn stalled(&self) -> u32 {
        let sql = "SELECT count(*) FROM pg_stat_activity
                   WHERE datname = current_database() AND wait_event = 'advisory'";
        self.value(sql).await.parse().unwrap()
    }

    /// Ends every connection, and takes no new one.
    pub(crate) async fn close_to_all(&self) {
        let name = self.options.get_database().unwrap();
        let close = format!("ALTER DATABASE {name} ALLOW_CONNECTIONS false");
        Self::shared().execute(&close).await;
        let end = "SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE datname =";
        Self::shared().execute(&format!("{end} '{name}'")).await;
    }

    /// Stops the service's clock at a time such as `2030-01-01T20:00:00Z`, as if it had served
    /// until then.
    pub(crate) async fn set_clock(&self, time: &str) {
        self.set_clock_and(time, &format!("UPDATE heartbeat SET beat_at = '{time}'")).await;
    }

    /// The same, as if no node had served meanwhile.
    pub(crate) async fn be_down_until(&self, time: &str) {
        self.set_clock_and(time, "").await;
    }

    async fn set_clock_and(&self, time: &str, statement: &str) {
        self.execute(&format!(
            "CREATE OR REPLACE FUNCTION clock() RETURNS timestamptz LANGUAGE sql VOLATILE
             RETURN '{time}'::timestamptz;
             {statement};
             NOTIFY turn_due"
        ))
        .await;
    }
}
