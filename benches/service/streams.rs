//! A node's memory, idle and with many open event streams.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;

use anyhow::ensure;
use nix::sys::resource::{Resource, getrlimit, setrlimit};

use crate::site::Site;

const STREAMS: u32 = 10_000;

pub(crate) async fn measure(site: &Site, shrink: u32) -> anyhow::Result<()> {
    let (_, most_files) = getrlimit(Resource::RLIMIT_NOFILE)?;
    setrlimit(Resource::RLIMIT_NOFILE, most_files, most_files)?;
    let (server, streams) = (site.serve().await?, STREAMS / shrink);
    let idle = server.resident_kilobytes()?;

    let open = |_| {
        let mut stream = TcpStream::connect(&server.address)?;
        let head = format!(
            "Host: orrery\r\nAuthorization: Bearer {}",
            server.token.as_deref().unwrap_or_default()
        );
        stream.write_all(format!("GET /v1/events HTTP/1.1\r\n{head}\r\n\r\n").as_bytes())?;
        let mut status = String::new();
        BufReader::new(&stream).read_line(&mut status)?;
        ensure!(status.contains(" 200 "), "a stream was refused: {status}");
        Ok(stream)
    };
    let _streams = (0..streams).map(open).collect::<anyhow::Result<Vec<_>>>()?;

    let each = (server.resident_kilobytes()? - idle) / f64::from(streams);
    println!("On an empty database a node is ready in {:.0?}.", server.time_to_ready);
    println!(
        "After one login it takes {:.0} MB, and each of {streams} streams {each:.1} KB; the aim is under 30.",
        idle / 1000.0
    );
    Ok(())
}
