//! Builds the web client into `OUT_DIR`, and keeps the SQL macros away from any database.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use walkdir::WalkDir;

/// What the client is made from. The manuals are part of it.
const CLIENT_SOURCES: [&str; 9] = [
    "docs",
    "web/build",
    "web/index.html",
    "web/package-lock.json",
    "web/package.json",
    "web/public",
    "web/src",
    "web/tsconfig.json",
    "web/vite.config.ts",
];
/// What is served in its place.
const NO_CLIENT: &str = "server/http/no_client.html";

fn main() -> io::Result<()> {
    keep_sql_offline();

    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let client = out.join("client");
    empty(&client)?;
    println!("cargo::rerun-if-env-changed=ORRERY_WITHOUT_CLIENT");
    if env::var_os("ORRERY_WITHOUT_CLIENT").is_none() {
        if Command::new("npm").arg("--version").output().is_ok() {
            return build_client(&out.join("source"), &client);
        }
        println!("cargo::warning=npm was not found, so Orrery is built without its web client");
        // A file that is missing counts as changed, so the next build looks for npm again.
        println!("cargo::rerun-if-changed={}", out.join("missing").display());
    }
    println!("cargo::rerun-if-changed={NO_CLIENT}");
    fs::copy(NO_CLIENT, client.join("index.html")).map(drop)
}

/// The macros read `.sqlx/`, so that an operator's `.env` never sends a build to a database.
/// `tools/refresh-sqlx` opts out.
fn keep_sql_offline() {
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-changed=sqlx.toml");
    println!("cargo::rerun-if-env-changed=SQLX_OFFLINE");
    println!("cargo::rerun-if-env-changed=SQLX_OFFLINE_DIR");
    if env::var_os("SQLX_OFFLINE").is_none() {
        println!("cargo::rustc-env=SQLX_OFFLINE=true");
    }
}

/// Works on a copy, since a build may write nowhere but in `OUT_DIR`.
fn build_client(copy: &Path, client: &Path) -> io::Result<()> {
    empty(copy)?;
    fs::create_dir(copy.join("web"))?;
    for source in CLIENT_SOURCES {
        println!("cargo::rerun-if-changed={source}");
        for entry in WalkDir::new(source) {
            let path = entry?.into_path();
            if path.is_dir() {
                fs::create_dir(copy.join(path))?;
            } else {
                fs::copy(&path, copy.join(&path))?;
            }
        }
    }
    let npm = || {
        let mut npm = Command::new("npm");
        npm.current_dir(copy.join("web"));
        npm
    };
    run(npm().args(["ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--prefer-offline"]))?;
    run(npm().args(["run", "build", "--", "--outDir"]).arg(client))?;
    fs::remove_dir_all(copy)
}

fn run(command: &mut Command) -> io::Result<()> {
    command.status()?.success().then_some(()).ok_or_else(|| {
        io::Error::other(format!(
            "{command:?} failed. The web client needs Node.js 20.19 or later; \
             set ORRERY_WITHOUT_CLIENT=1 to build without it."
        ))
    })
}

fn empty(folder: &Path) -> io::Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    fs::create_dir(folder)
}
