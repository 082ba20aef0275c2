//! A node that hosts the tests' ruleset in a process of its own, so that it can die. That process is
//! this test program, run again.

use std::process::Command;

use orrery::{Node, Registry};
use sqlx::postgres::PgConnectOptions;

use super::{Database, Tally, config};

const SOCKET: &str = "TALLY_NODE_SOCKET";
const DATABASE: &str = "TALLY_NODE_DATABASE";

pub(crate) fn tally_node(database: &Database) -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(["--exact", "support::tally_node::serve", "--ignored", "--nocapture", "--quiet"]);
    command.env(SOCKET, database.options.get_socket().unwrap());
    command.env(DATABASE, database.options.get_database().unwrap());
    command
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "no test, but the main function of `tally_node`"]
async fn serve() {
    let (Ok(socket), Ok(name)) = (std::env::var(SOCKET), std::env::var(DATABASE)) else { return };
    let database = PgConnectOptions::new_without_pgpass().socket(socket).port(5432);
    let database = database.username("orrery").database(&name);
    let node = Node::start(&config(), database, Registry::default().with::<Tally>()).await.unwrap();
    println!("Orrery is serving on http://{}", node.address());
    std::future::pending::<()>().await;
}
