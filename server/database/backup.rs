//! Copies the whole database to a stream and back, with no program of Postgres's and between any of
//! its versions.
//!
//! A backup is Zstandard, with its checksum, around a line of JSON that is the [`Header`] and then
//! each table in the text form of `COPY`, ended by a line `\.`.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read, Write};

use anyhow::{Context, bail, ensure};
use futures_util::TryStreamExt;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use sqlx::postgres::PgConnectOptions;
use sqlx::{AssertSqlSafe, Connection, PgConnection};

use super::{MIGRATIONS, connect};

const FORMAT: u32 = 1;
const END_OF_TABLE: &[u8] = b"\\.\n";
const MAX_HEADER_BYTES: u64 = 1 << 20;
/// Postgres takes no longer one.
const MAX_ROW_BYTES: u64 = 1 << 30;
const CHUNK_BYTES: usize = 1 << 20;

#[derive(Serialize, Deserialize)]
struct Header {
    orrery_backup: u32,
    /// The last that had been applied.
    migration: i64,
    tables: Vec<Table>,
    sequences: BTreeMap<String, i64>,
}

/// Names are quoted for SQL.
#[derive(PartialEq, Serialize, Deserialize)]
struct Table {
    name: String,
    columns: String,
}

async fn tables(db: &mut PgConnection) -> sqlx::Result<Vec<Table>> {
    sqlx::query_as!(
        Table,
        r#"SELECT quote_ident(relname) AS "name!",
               string_agg(quote_ident(attname), ', ' ORDER BY attnum) AS "columns!"
           FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
           WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r'
               AND relname <> '_sqlx_migrations'
               AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
           GROUP BY relname ORDER BY relname"#
    )
    .fetch_all(db)
    .await
}

/// Writes the database as it is at one moment, while servers go on using it.
pub(crate) async fn back_up(database: &PgConnectOptions, out: impl Write) -> anyhow::Result<()> {
    let mut connection = connect(database).await?;
    let mut db = connection.begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?;
    let migration = sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations");
    let migration = migration.fetch_one(&mut *db).await.context("this is no Orrery database")?;
    let sequences = sqlx::query!(
        r#"SELECT quote_ident(sequencename) AS "name!", last_value AS "value!" FROM pg_sequences
           WHERE schemaname = current_schema() AND last_value IS NOT NULL"#
    );
    let sequences = sequences.fetch_all(&mut *db).await?;
    let header = Header {
        orrery_backup: FORMAT,
        migration,
        tables: tables(&mut db).await?,
        sequences: sequences.into_iter().map(|row| (row.name, row.value)).collect(),
    };

    let mut out = zstd::Encoder::new(out, 0)?;
    out.include_checksum(true)?;
    writeln!(out, "{}", serde_json::to_string(&header)?)?;
    for Table { name, columns } in &header.tables {
        let mut rows = db.copy_out_raw(&format!("COPY {name} ({columns}) TO STDOUT")).await?;
        while let Some(bytes) = rows.try_next().await? {
            out.write_all(&bytes)?;
        }
        out.write_all(END_OF_TABLE)?;
    }
    Ok(out.finish()?.flush()?)
}

/// Fills an empty database in one transaction, so that a damaged backup leaves it empty.
///
/// The rows go into the tables as they were when the backup was made, and the migrations since then
/// bring them up to date. Gives the tables that were left out, since someone else had added them.
pub(crate) async fn restore(
    database: &PgConnectOptions,
    backup: impl Read,
) -> anyhow::Result<Vec<String>> {
    let mut backup = BufReader::new(zstd::Decoder::new(backup)?);
    let header =
        read_header(&mut backup).context("this is no backup of Orrery, or it is damaged")?;
    ensure!(
        header.orrery_backup == FORMAT && MIGRATIONS.version_exists(header.migration),
        "a newer Orrery made this backup"
    );

    let mut connection = connect(database).await?;
    let mut db = connection.begin().await?;
    ensure!(
        tables(&mut db).await?.is_empty(),
        "the database is not empty: restore into a new data folder or a new database"
    );
    MIGRATIONS.run_to(header.migration, &mut *db).await?;
    // Only the database's own names ever reach a statement.
    let own = tables(&mut db).await?;
    if let Some(Table { name, .. }) = own.iter().find(|table| !header.tables.contains(table)) {
        bail!("the backup lacks the table {name}, or has other columns in it than this Orrery");
    }

    // As pg_restore does, so that the order of the tables does not matter.
    let keys = sqlx::query!(
        r#"SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS "drop!",
               format('ALTER TABLE %s ADD CONSTRAINT %I %s',
                   conrelid::regclass, conname, pg_get_constraintdef(oid)) AS "add!"
           FROM pg_constraint WHERE contype = 'f' AND connamespace = current_schema()::regnamespace"#
    );
    let keys = keys.fetch_all(&mut *db).await?;
    execute(&mut db, keys.iter().map(|key| &key.drop).join(";")).await?;
    let mut left_out = Vec::new();
    for table in &header.tables {
        let read = if own.contains(table) {
            fill(&mut db, table, &mut backup).await
        } else {
            left_out.push(table.name.clone());
            pass_over_table(&mut backup)
        };
        read.with_context(|| format!("the backup is damaged, in the table {}", table.name))?;
    }
    // Reading past the end is what tests the checksum.
    let rest = backup.fill_buf().context("the backup is damaged")?;
    ensure!(rest.is_empty(), "the backup is damaged: something follows its end");
    execute(&mut db, keys.iter().map(|key| &key.add).join(";")).await?;

    for (name, value) in &header.sequences {
        sqlx::query!("SELECT setval(to_regclass($1), $2)", name, value).fetch_one(&mut *db).await?;
    }
    execute(&mut db, format!("ANALYZE {}", own.iter().map(|one| &one.name).join(","))).await?;
    MIGRATIONS.run(&mut *db).await.context("cannot migrate what was restored")?;
    db.commit().await?;
    Ok(left_out)
}

fn read_header(backup: &mut impl BufRead) -> anyhow::Result<Header> {
    let mut line = String::new();
    backup.take(MAX_HEADER_BYTES).read_line(&mut line)?;
    Ok(serde_json::from_str(&line)?)
}

async fn fill(
    db: &mut PgConnection,
    Table { name, columns }: &Table,
    backup: &mut impl BufRead,
) -> anyhow::Result<()> {
    // A migration may have put rows in.
    execute(db, format!("TRUNCATE {name}")).await?;
    let mut copy = db.copy_in_raw(&format!("COPY {name} ({columns}) FROM STDIN")).await?;
    let mut chunk = Vec::new();
    while read_row(backup, &mut chunk)? {
        if chunk.len() >= CHUNK_BYTES {
            copy.send(&chunk[..]).await?;
            chunk.clear();
        }
    }
    copy.send(chunk).await?;
    Ok(copy.finish().await.map(drop)?)
}

fn pass_over_table(backup: &mut impl BufRead) -> anyhow::Result<()> {
    while read_row(backup, &mut Vec::new())? {}
    Ok(())
}

/// Adds a row to `rows`, unless the table has ended.
fn read_row(backup: &mut impl BufRead, rows: &mut Vec<u8>) -> anyhow::Result<bool> {
    let start = rows.len();
    backup.take(MAX_ROW_BYTES).read_until(b'\n', rows)?;
    ensure!(rows[start..].ends_with(b"\n"), "a row has no end");
    let is_row = rows[start..] != *END_OF_TABLE;
    if !is_row {
        rows.truncate(start);
    }
    Ok(is_row)
}

async fn execute(db: &mut PgConnection, statements: String) -> sqlx::Result<()> {
    sqlx::raw_sql(AssertSqlSafe(statements)).execute(db).await.map(drop)
}
