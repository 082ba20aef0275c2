//! How far a long command has come. It shows on standard error only if that is a terminal, and is
//! wiped when it is dropped.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

const TICK: Duration = Duration::from_millis(100);

/// For work that cannot be counted.
pub(crate) fn waiting(doing: &'static str) -> ProgressBar {
    show(ProgressBar::no_length(), doing, "{elapsed}")
}

pub(crate) fn turns(doing: &'static str, total: u64) -> ProgressBar {
    show(ProgressBar::new(total), doing, "{wide_bar} {pos} of {len} turns, {eta} left")
}

pub(crate) fn bytes(doing: &'static str, total: Option<u64>) -> ProgressBar {
    match total {
        Some(total) => {
            show(ProgressBar::new(total), doing, "{wide_bar} {bytes} of {total_bytes}, {eta} left")
        }
        None => show(ProgressBar::no_length(), doing, "{bytes} in {elapsed}"),
    }
}

fn show(bar: ProgressBar, doing: &'static str, figures: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!("{{spinner}} {{msg}}: {figures}"));
    let bar = bar.with_style(style.expect("the templates are sound")).with_message(doing);
    if !bar.is_hidden() {
        bar.enable_steady_tick(TICK);
    }
    bar
}
