//! Plays an archive again, through the code that the scheduler runs.
//!
//! Each turn is tested twice: that its record gives its link of the chain, which is what saved
//! results pin, and that the rules make its world from that record.

use std::ops::RangeInclusive;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use anyhow::{Context, anyhow, bail, ensure};
use orrery_ruleset::{RulesVersion, Timeline, Turn};

use super::SavedResult;
use super::document::{Archive, PlayedTurn, Start};
use crate::rules::{Board, Hash256, Link, Luck, Registry, Rules, Snapshot, TurnTimes};

/// What was found in an archive in which nothing differs.
#[derive(Default)]
pub(crate) struct Findings {
    pub(crate) replayed: usize,
    /// The turn at which the game began from a world that is taken on trust.
    pub(crate) snapshot_at: Option<Turn>,
    /// The turn at which each later timeline began.
    pub(crate) rewinds: Vec<(Timeline, Turn)>,
    /// The version of the rules that made the universe, if it is not this program's.
    pub(crate) made_by_other_rules: Option<RulesVersion>,
    pub(crate) run_by_other_rules: Vec<(Timeline, RangeInclusive<u32>, RulesVersion)>,
    /// Each with whether its content could be compared, besides its proof.
    pub(crate) results: Vec<(SavedResult, bool)>,
}

impl Findings {
    /// Whether nothing was left out for want of other rules.
    pub(crate) fn is_complete(&self) -> bool {
        self.made_by_other_rules.is_none()
            && self.run_by_other_rules.is_empty()
            && self.results.iter().all(|&(_, is_compared)| is_compared)
    }

    fn leave_out(&mut self, played: &PlayedTurn) {
        let (turn, by) = (played.turn.0, (played.timeline, played.rules_version));
        match self.run_by_other_rules.last_mut() {
            Some((timeline, turns, version))
                if (*timeline, *version) == by && turns.end() + 1 == turn =>
            {
                *turns = *turns.start()..=turn;
            }
            _ => self.run_by_other_rules.push((by.0, turn..=turn, by.1)),
        }
    }
}

/// Such as "turn 3", or "turns 3 to 5 of timeline 1".
pub(crate) fn name_turns(timeline: Timeline, turns: RangeInclusive<u32>) -> String {
    let (first, last) = turns.into_inner();
    let turns =
        if first == last { format!("turn {first}") } else { format!("turns {first} to {last}") };
    if timeline == Timeline::default() { turns } else { format!("{turns} of timeline {timeline}") }
}

pub(crate) fn name_turn(timeline: Timeline, turn: Turn) -> String {
    name_turns(timeline, turn.0..=turn.0)
}

/// Fails at the first thing that differs, and names it.
pub(crate) fn replay(
    registry: &Registry,
    Archive { start, end, turns, .. }: &Archive,
    results: Vec<SavedResult>,
    after_turn: impl Fn(),
) -> anyhow::Result<Findings> {
    let seats = u8::try_from(start.entrants.len()).context("the archive has too many entrants")?;
    let mut replay = Replay {
        rules: registry.choose(&start.ruleset, seats).context("cannot play this archive")?,
        start,
        seats,
        board: None,
        timeline: Timeline::default(),
        history: Vec::new(),
        world: None,
        waiting: results,
        findings: Findings::default(),
    };
    let link = replay.begin().context("the start differs")?;
    if let Some(stray) =
        replay.waiting.iter().find(|one| one.proof.link.secret_hash != link.secret_hash)
    {
        bail!("{} differs: it is from a game with another secret", stray.name);
    }
    replay.compare_results(link)?;

    for played in turns {
        let before = replay.go_to(played.timeline, played.turn)?;
        let link = replay.run(played, before);
        let name = || format!("{} differs", name_turn(played.timeline, played.turn));
        replay.compare_results(link.with_context(name)?)?;
        after_turn();
    }

    let last = replay.go_to(end.timeline, end.turn)?;
    ensure!(last.link.chain == end.chain, "the end differs: the turns lead to another chain hash");
    if let Some(SavedResult { name, proof, .. }) = replay.waiting.first() {
        let turn = name_turn(proof.link.timeline, proof.link.turn);
        bail!("{name} differs: it is from {turn}, which the archive does not reach");
    }
    Ok(replay.findings)
}

/// A world that the replay has passed.
#[derive(Clone, Copy)]
struct Stage {
    link: Link,
    digest: Hash256,
}

struct Replay<'a> {
    rules: Arc<dyn Rules>,
    start: &'a Start,
    seats: u8,
    /// Made once it is needed, since the setup may be one that only other rules can read.
    board: Option<Arc<dyn Board>>,
    timeline: Timeline,
    /// The present timeline, from the game's first turn.
    history: Vec<Stage>,
    /// The last world of the history, if these rules have made it.
    world: Option<Snapshot>,
    /// The saved results whose turn has not come.
    waiting: Vec<SavedResult>,
    findings: Findings,
}

impl Replay<'_> {
    fn begin(&mut self) -> anyhow::Result<Link> {
        let (start, link) = (self.start, self.start.link());
        ensure!(link.secret_hash == start.secret_hash, "the secret does not have its hash");
        ensure!(
            link.chain == start.chain,
            "its settings, entrants, setup and digest do not give its chain hash"
        );
        self.findings.snapshot_at = start.snapshot.is_some().then_some(start.turn);
        match (&start.snapshot, start.rules_version == self.rules.version()) {
            (Some(snapshot), true) => self.world = Some(snapshot.open(start.digest)?),
            (None, true) => {
                let (settings, entrants) = (start.settings.text(), start.entrants());
                let (_, first) = guarded(|| self.rules.create(settings, &entrants, &start.secret))?;
                ensure!(first.link == link, "its settings and secret make another universe");
                self.world = Some(first.world);
            }
            (Some(_), false) => {}
            (None, false) => self.findings.made_by_other_rules = Some(start.rules_version),
        }
        self.history.push(Stage { link, digest: start.digest });
        Ok(link)
    }

    /// Gives the world at which a turn begins. Only a new timeline may go back.
    fn go_to(&mut self, timeline: Timeline, turn: Turn) -> anyhow::Result<Stage> {
        if timeline.0 > self.timeline.0
            && let Some(place) = self.history.iter().position(|stage| stage.link.turn == turn)
        {
            self.history.truncate(place + 1);
            (self.timeline, self.world) = (timeline, None);
            self.findings.rewinds.push((timeline, turn));
        }
        let last = *self.history.last().context("the replay has not begun")?;
        ensure!(
            (timeline, turn) == (self.timeline, last.link.turn),
            "{} differs: the archive has {} in its place",
            name_turn(self.timeline, last.link.turn),
            name_turn(timeline, turn),
        );
        Ok(last)
    }

    fn run(&mut self, played: &PlayedTurn, before: Stage) -> anyhow::Result<Link> {
        ensure!(played.turn.0 < u32::MAX, "no turn can follow it");
        let (plays, previous) = (played.plays(self.seats)?, before.link.chain);
        let secret = self.start.secret.clone();
        let luck = Luck { secret, timeline: played.timeline, turn: played.turn };
        let link = Link::after(previous, &luck, &plays, &played.digest.0);
        ensure!(link.chain == played.chain, "its orders and digest do not give its chain hash");

        let replayed = self.world.take();
        if played.rules_version == self.rules.version() {
            let given = played.snapshot.as_ref().map(|world| world.open(before.digest));
            let world = given.transpose()?.or(replayed).context("its snapshot is missing")?;
            let (board, mut times) = (self.board()?, TurnTimes::default());
            let next = guarded(|| board.run_turn(&world, previous, &plays, &luck, &mut times))?;
            ensure!(next.link == link, "the rules make another world from its orders");
            self.world = Some(next.world);
            self.findings.replayed += 1;
        } else {
            self.findings.leave_out(played);
        }
        self.history.push(Stage { link, digest: played.digest });
        Ok(link)
    }

    /// Holds the saved results of the world that was just reached against it.
    fn compare_results(&mut self, link: Link) -> anyhow::Result<()> {
        let is_due = |saved: &mut SavedResult| {
            (saved.proof.link.timeline, saved.proof.link.turn) == (link.timeline, link.turn)
        };
        for saved in Vec::from_iter(self.waiting.extract_if(.., is_due)) {
            let is_compared = self.compare(&saved, link).with_context(|| {
                format!("{} differs at {}", saved.name, name_turn(link.timeline, link.turn))
            })?;
            self.findings.results.push((saved, is_compared));
        }
        Ok(())
    }

    fn compare(&mut self, saved: &SavedResult, link: Link) -> anyhow::Result<bool> {
        ensure!(saved.proof.link == link, "its chain hash pins another history than the archive's");
        let board = self.world.is_some().then(|| self.board()).transpose()?;
        let Some((board, world)) = board.zip(self.world.as_ref()) else { return Ok(false) };
        let results = guarded(|| board.results(world, self.seats, link))?;
        let result = results.get(saved.proof.seat).context("the game has no such seat")?;
        if let Some(pointer) = saved.departure_from(result)? {
            // Someone who took the seat over got it without its private letters.
            let inherited = self.rules.withhold_letters(result)?;
            ensure!(
                saved.departure_from(&inherited)?.is_none(),
                "the replay gives that seat another value at {}",
                pointer.escape_debug(),
            );
        }
        Ok(true)
    }

    fn board(&mut self) -> anyhow::Result<Arc<dyn Board>> {
        if let Some(board) = &self.board {
            return Ok(Arc::clone(board));
        }
        let board = self.rules.board(self.start.setup.text().as_bytes())?;
        Ok(Arc::clone(self.board.insert(board)))
    }
}

/// A forged archive can hand the rules what no server would, and its turn must still be named.
fn guarded<T>(work: impl FnOnce() -> anyhow::Result<T>) -> anyhow::Result<T> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|_| anyhow!("the rules fail on it"))?
}
