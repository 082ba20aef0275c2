//! `wormhole.txt`: a line for each wormhole, among the host's comments.

use std::collections::BTreeMap;

use itertools::Itertools;
use orrery_planets::model::{Wormhole, WormholeEnd};
use orrery_planets::space::Point;

use crate::limits::COORDINATE;
use crate::typed::{Line, TypedFile, items, quoted, uncommented};
use crate::{FileError, Files};

pub(super) const FILE: &str = "wormhole.txt";
const MOST: usize = 200;

/// The file's lines, and the wormhole that some of them define. One of mass 0 has closed.
#[derive(Clone, Debug, Default)]
pub(super) struct WormholeFile {
    lines: Vec<String>,
    by_line: BTreeMap<usize, Wormhole>,
}

impl WormholeFile {
    pub(super) fn read(files: &Files) -> Result<Self, FileError> {
        let Some(file) = TypedFile::open(files, FILE)? else { return Ok(Self::default()) };
        if file.lines().count() > MOST {
            return Err(FileError::new(FILE, format_args!("has more than {MOST} wormholes")));
        }
        let entry = |(number, line): (u32, Line<'_>)| {
            Ok((line.number - 1, parse(number, line.text).map_err(|cause| line.fault(cause))?))
        };
        let by_line = (0..).zip(file.lines()).map(entry).try_collect()?;
        Ok(Self { lines: file.text().lines().map(str::to_owned).collect(), by_line })
    }

    pub(super) fn open_wormholes(&self) -> Vec<Wormhole> {
        self.by_line.values().filter(|wormhole| wormhole.mass > 0).copied().collect()
    }

    /// The file with `wormholes` in place of those that it had, unless they are the same.
    pub(super) fn rewritten(&self, wormholes: &[Wormhole]) -> Option<Vec<u8>> {
        let mut lines = self.lines.clone();
        for (index, old) in &self.by_line {
            let new = wormholes.iter().find(|wormhole| wormhole.number == old.number);
            let new = new.copied().unwrap_or(Wormhole { mass: 0, ..*old });
            if new != *old {
                let comment =
                    lines[*index].find('#').map(|at| format!(" {}", &lines[*index][at..]));
                lines[*index] = spell(&new) + &comment.unwrap_or_default();
            }
        }
        let added = wormholes.iter().filter(|it| it.number as usize >= self.by_line.len());
        lines.extend(added.map(spell));
        (lines != self.lines).then(|| (lines.join("\n") + "\n").into_bytes())
    }
}

fn parse(number: u32, text: &str) -> Result<Wormhole, String> {
    let fields = items(uncommented(text)).collect_vec();
    if ![6, 8, 10].contains(&fields.len()) {
        return Err(format!(
            "has {} numbers, not x, y, x2, y2, mass, instability and up to two waypoints",
            fields.len()
        ));
    }
    let within = |index: usize, name: &str, least: i64, most: i64, scale: f64| {
        let value = fields[index].parse::<f64>().ok();
        let value = value.filter(|value| (least as f64..=most as f64).contains(value));
        let refusal = || format!("{name} must be {least} to {most}, not {}", quoted(fields[index]));
        value.map(|value| (value * scale).round() as i64).ok_or_else(refusal)
    };
    let point = |index: usize| -> Result<Point, String> {
        let [x, y] = [index, index + 1].map(|at| within(at, "a coordinate", 0, COORDINATE, 1.0));
        Ok(Point::new(x?, y?))
    };
    let end = |at: usize| -> Result<WormholeEnd, String> {
        let waypoint = if 6 + at < fields.len() { 6 + at } else { at };
        Ok(WormholeEnd { position: point(at)?, waypoint: point(waypoint)? })
    };
    let mass = within(4, "the mass", -32_767, 32_767, 1.0)?;
    let instability = within(5, "the instability", 0, 100, 10.0)?;
    Ok(Wormhole {
        number,
        ends: [end(0)?, end(2)?],
        mass: mass.abs(),
        instability,
        two_way: mass > 0,
    })
}

fn spell(Wormhole { ends, mass, instability, two_way, .. }: &Wormhole) -> String {
    let both = |point: fn(&WormholeEnd) -> Point| {
        ends.iter().map(point).map(|Point { x, y }| format!("{x} {y}")).join(" ")
    };
    let (mass, instability) = (if *two_way { *mass } else { -mass }, *instability as f64 / 10.0);
    format!("{} {mass} {instability:.1} {}", both(|end| end.position), both(|end| end.waypoint))
}
