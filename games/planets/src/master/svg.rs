//! Draws a map as SVG.

use std::fmt::{self, Display};

use html_escape::encode_text;

use super::fairness::{NEAR, REACH};
use super::{Chart, Universe};
use crate::space::Point;

/// The width of the map in the picture, in pixels.
const WIDTH: f64 = 1000.0;
const MARGIN: f64 = 40.0;
/// On a map with more planets, names would cover each other.
const MOST_NAMED: usize = 250;

impl Chart {
    /// A picture of what all seats see.
    pub fn to_svg(&self) -> String {
        Picture { chart: self, secrets: None }.to_string()
    }
}

impl Universe {
    /// A picture for the host, with homeworlds and wormholes.
    pub fn to_svg(&self) -> String {
        Picture { chart: &self.chart(), secrets: Some(self) }.to_string()
    }
}

struct Picture<'a> {
    chart: &'a Chart,
    secrets: Option<&'a Universe>,
}

impl Display for Picture<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let height = self.chart.map.height() as f64 * self.scale();
        let (outer_width, outer_height) = (WIDTH + 2.0 * MARGIN, height + 2.0 * MARGIN);
        let seam = if self.chart.wraparound { r#" stroke-dasharray="8 6""# } else { "" };
        writeln!(
            out,
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {outer_width} {outer_height:.0}" font-family="sans-serif" text-anchor="middle">
<rect width="100%" height="100%" fill="#0b1020"/>
<rect x="{MARGIN}" y="{MARGIN}" width="{WIDTH}" height="{height:.0}" fill="none" stroke="#3a4668"{seam}/>"##
        )?;
        self.planets(out)?;
        if let Some(universe) = self.secrets {
            self.wormholes(universe, out)?;
            self.homeworlds(universe, out)?;
        }
        writeln!(out, "</svg>")
    }
}

impl Picture<'_> {
    fn planets(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let radius = (6.0 * self.scale()).clamp(0.7, 4.0);
        writeln!(out, r##"<g fill="#dbe4ff" font-size="10">"##)?;
        for site in &self.chart.planets {
            let (x, y) = self.pixel(site.position());
            let (id, name) = (site.id, encode_text(&site.name));
            writeln!(
                out,
                r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}"><title>{id} {name}</title></circle>"#
            )?;
            if self.chart.planets.len() <= MOST_NAMED {
                writeln!(out, r#"<text x="{x:.0}" y="{y:.0}" dy="15" opacity=".6">{name}</text>"#)?;
            }
        }
        writeln!(out, "</g>")
    }

    fn wormholes(&self, universe: &Universe, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, r##"<g fill="none" stroke="#c084fc">"##)?;
        for wormhole in &universe.wormholes {
            let ((x1, y1), (x2, y2)) = (self.pixel(wormhole.entry), self.pixel(wormhole.exit));
            let exit_radius = if wormhole.two_way { 7 } else { 2 };
            writeln!(
                out,
                r#"<path d="M{x1:.0} {y1:.0}L{x2:.0} {y2:.0}" stroke-dasharray="2 5"/><circle cx="{x1:.0}" cy="{y1:.0}" r="7"/><circle cx="{x2:.0}" cy="{y2:.0}" r="{exit_radius}"/>"#
            )?;
        }
        writeln!(out, "</g>")
    }

    fn homeworlds(&self, universe: &Universe, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [near, reach] = [NEAR, REACH].map(|range| range as f64 * self.scale());
        for planet in &universe.planets {
            let Some(seat) = planet.homeworld else { continue };
            let (x, y) = self.pixel(planet.position());
            // Steps of the golden angle keep any number of hues apart.
            let hue = u32::from(seat.0) * 137 % 360;
            writeln!(
                out,
                r#"<g fill="hsl({hue},85%,65%)" transform="translate({x:.1} {y:.1})"><circle r="{reach:.1}" opacity=".14"/><circle r="{near:.1}" opacity=".14"/><circle r="5"/><text y="-10" font-size="18" font-weight="bold">{seat}</text></g>"#
            )?;
        }
        Ok(())
    }

    /// Pixels per light year.
    fn scale(&self) -> f64 {
        WIDTH / self.chart.map.width() as f64
    }

    /// North is up.
    fn pixel(&self, point: Point) -> (f64, f64) {
        let (east, south) = (point.x - self.chart.map.lower.x, self.chart.map.upper.y - point.y);
        (MARGIN + east as f64 * self.scale(), MARGIN + south as f64 * self.scale())
    }
}
