//! The code behind a name, within a budget: bodies nearby and signatures further off.

use std::collections::VecDeque;
use std::fmt;

use anyhow::{Result, ensure};
use serde::Serialize;

use super::excerpts::{Excerpts, dedented, numbered, signature};
use super::names::{self, NameKind, Named};
use super::steps;
use super::{Answer, OpenScan};
use crate::base::one_line;
use crate::base::{Set, last_segment};
use crate::facts::store::{Database, StoredScan};
use crate::facts::{Certainty, Place, StepId, Subject, TableId, TypeFactId};

/// Code seldom has fewer, so a budget is seldom passed.
pub const BYTES_PER_TOKEN: usize = 3;

/// Bodies take this much of the budget before signatures get their turn.
const BODY_PERCENT: usize = 70;

#[derive(Clone, Debug, Default, Serialize)]
pub struct ContextRow {
    pub name: String,
    /// How many calls lie between it and what was named.
    pub distance: u32,
    pub detail: Detail,
    pub file: String,
    pub line: u32,
    pub text: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Detail {
    #[default]
    Body,
    /// As much of a body as fits.
    Start,
    Signature,
    Sql,
    Columns,
}

/// The form that the budget is counted in.
impl fmt::Display for ContextRow {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        // A long path would outweigh a line of code.
        let file = match self.detail {
            Detail::Signature | Detail::Sql => last_segment(&self.file),
            _ => &self.file,
        };
        writeln!(
            out,
            "// {} ({file}:{})\n{}",
            self.name, self.line, self.text
        )
    }
}

impl ContextRow {
    /// With each line's number, so that it can be cited.
    pub fn numbered(&self) -> String {
        let text = match self.detail {
            Detail::Body | Detail::Start => numbered(&self.text, self.line),
            _ => self.text.clone(),
        };
        Self {
            text,
            ..self.clone()
        }
        .to_string()
    }

    fn bytes(&self) -> usize {
        self.to_string().len() + 1
    }
}

pub fn context(
    open: &OpenScan,
    name: &str,
    kind: Option<NameKind>,
    budget: usize,
) -> Result<Answer<ContextRow>> {
    let scan = open.stored()?;
    let kinds = [
        NameKind::EntryPoint,
        NameKind::Type,
        NameKind::Method,
        NameKind::Table,
        NameKind::Page,
    ];
    let named = names::find(scan, name, kind, &kinds)?;
    let mut reader = Reader {
        database: &open.database,
        scan,
        excerpts: Excerpts::open(open)?,
    };
    let pieces = pieces(open, &named)?;
    let total = budget.saturating_mul(BYTES_PER_TOKEN);
    let on_chain = chain_of(open, name, &named)?;

    let mut owed = reader.least_for_chain(&pieces, &on_chain, total)?;
    let mut left = total;
    // Each row, with the body that it would rather be.
    let mut chosen: Vec<(ContextRow, Option<ContextRow>)> = Vec::new();
    let (mut left_out, mut is_full) = (0, false);
    for (index, &(piece, distance)) in pieces.iter().enumerate() {
        if is_full && owed == 0 {
            left_out += pieces.len() - index;
            break;
        }
        if is_full && !reader.is_among(piece, &on_chain) {
            left_out += 1;
            continue;
        }
        let Some((body, short)) = reader.read(piece, distance)? else {
            continue;
        };
        if reader.is_among(piece, &on_chain) {
            owed = owed.saturating_sub(least(&body, short.as_ref()));
        }
        let room = left.saturating_sub(owed);
        let reserve = if distance == 0 {
            0
        } else {
            total / 100 * (100 - BODY_PERCENT)
        };
        let (row, body) = match short {
            _ if body.bytes() + reserve <= room => (body, None),
            _ if chosen.is_empty() && (owed == 0 || room > 2 * least(&body, short.as_ref())) => {
                (start_of(body, room), None)
            }
            Some(short) if short.bytes() < body.bytes() => (short, Some(body)),
            _ => (body, None),
        };
        if row.bytes() > room {
            (left_out, is_full) = (left_out + 1, true);
            continue;
        }
        left -= row.bytes();
        chosen.push((row, body));
    }
    ensure!(
        left_out == 0 || !chosen.is_empty(),
        "a budget of {budget} tokens is too small for any of '{name}'"
    );
    let widen = |(row, body): (ContextRow, Option<ContextRow>)| match body {
        Some(body) if body.bytes() <= left + row.bytes() => {
            left = left + row.bytes() - body.bytes();
            body
        }
        _ => row,
    };
    let rows = chosen.into_iter().map(widen).collect();
    let more = (left_out > 0).then(|| format!("{left_out} more pieces did not fit the budget"));
    let notes = named.note.into_iter().chain(more).collect();
    Ok(Answer { rows, notes })
}

/// The steps that `chain` shows for an entry point, guesses apart.
fn chain_of(open: &OpenScan, name: &str, named: &Named) -> Result<Set<Subject>> {
    if named.kind != NameKind::EntryPoint {
        return Ok(Set::default());
    }
    let rows = super::chain(open, name, Some(named.kind), false)?.rows;
    Ok(rows
        .iter()
        .filter(|row| row.certainty != Certainty::Guess)
        .filter_map(|row| row.subject)
        .collect())
}

fn least(body: &ContextRow, short: Option<&ContextRow>) -> usize {
    body.bytes()
        .min(short.map_or(usize::MAX, ContextRow::bytes))
}

fn start_of(mut body: ContextRow, bytes: usize) -> ContextRow {
    const ELLIPSIS: &str = "\n…";
    let excess = (body.bytes() + ELLIPSIS.len()).saturating_sub(bytes);
    let kept = &body.text[..body
        .text
        .floor_char_boundary(body.text.len().saturating_sub(excess))];
    body.text = format!(
        "{}{ELLIPSIS}",
        kept.rsplit_once('\n').map_or(kept, |(lines, _)| lines)
    );
    body.detail = Detail::Start;
    body
}

#[derive(Clone, Copy)]
enum Piece {
    Step(StepId),
    /// A type's declaration and the fields that follow it.
    Type(TypeFactId),
    Table(TableId),
}

/// What was named, then what it runs and what runs it, nearest first. The way to the data comes
/// before callers, and those before helpers and accessors.
fn pieces(open: &OpenScan, named: &Named) -> Result<Vec<(Piece, u32)>> {
    let scan = open.stored()?;
    let own = named
        .types()
        .map(Piece::Type)
        .chain(named.tables().map(Piece::Table));
    let mut pieces: Vec<_> = own.map(|piece| (piece, 0)).collect();
    let callers = open.callers()?;
    let starts = named.steps(scan);
    // Each step is followed downwards or upwards, so that no sibling comes in.
    let mut queue: VecDeque<_> = [true, false]
        .iter()
        .flat_map(|&down| starts.iter().map(move |&step| (step, down, 0)))
        .collect();
    let (mut visited, mut shown) = (Set::default(), Set::default());
    let to_data = open.ways_to_data()?;
    let mut ranked = Vec::new();
    while let Some((step, down, distance)) = queue.pop_front() {
        if !visited.insert((step, down)) {
            continue;
        }
        let subject = steps::subject(scan, step);
        let is_test =
            steps::place(scan, step).is_some_and(|place| scan.files[place.file.index()].is_test);
        if is_test && distance > 0 && !down {
            continue;
        }
        let is_code = !matches!(subject, Subject::EntryPoint(_) | Subject::Choice(_));
        if is_code && shown.insert(subject) {
            let is_trivial =
                matches!(subject, Subject::Method(method) if steps::is_trivial(scan, step, method));
            let delay = match (distance, down) {
                (0, _) => 0,
                _ if is_trivial => 4,
                (_, true) if to_data.certainty(step).is_none() => 2,
                (_, true) => 0,
                (_, false) => 1,
            };
            ranked.push((distance + delay, (Piece::Step(step), distance)));
        }
        let edges: Vec<_> = match down {
            true => scan
                .graph
                .edges_from(step)
                .iter()
                .map(|&edge| (edge.to, edge))
                .collect(),
            false => callers.of(step).to_vec(),
        };
        let sure = edges
            .into_iter()
            .filter(|(_, edge)| edge.kind.certainty() != Certainty::Guess);
        if is_code {
            queue.extend(sure.map(|(next, _)| (next, down, distance + 1)));
        } else {
            sure.rev()
                .for_each(|(next, _)| queue.push_front((next, down, distance)));
        }
    }
    ranked.sort_by_key(|&(rank, _)| rank);
    pieces.extend(ranked.into_iter().map(|(_, piece)| piece));
    Ok(pieces)
}

struct Reader<'s> {
    database: &'s Database,
    scan: &'s StoredScan,
    excerpts: Excerpts<'s>,
}

impl Reader<'_> {
    fn is_among(&self, piece: Piece, subjects: &Set<Subject>) -> bool {
        matches!(piece, Piece::Step(step) if subjects.contains(&steps::subject(self.scan, step)))
    }

    /// The bytes to set aside so that the whole chain is there, or 0 if `total` is too few for that.
    fn least_for_chain(
        &mut self,
        pieces: &[(Piece, u32)],
        chain: &Set<Subject>,
        total: usize,
    ) -> Result<usize> {
        let mut bytes = 0;
        for &(piece, distance) in pieces {
            if self.is_among(piece, chain)
                && let Some((body, short)) = self.read(piece, distance)?
            {
                bytes += least(&body, short.as_ref());
            }
            if bytes > total {
                return Ok(0);
            }
        }
        Ok(bytes)
    }

    /// The piece in full, and its short form if it has one. `None` if it is written nowhere.
    fn read(
        &mut self,
        piece: Piece,
        distance: u32,
    ) -> Result<Option<(ContextRow, Option<ContextRow>)>> {
        let scan = self.scan;
        let row = |name: String, place: Place, detail, text| ContextRow {
            name,
            distance,
            detail,
            file: scan.path(place.file).to_owned(),
            line: place.line,
            text,
        };
        let (name, place, lines) = match piece {
            Piece::Table(id) => {
                let (table, columns) = (&scan.tables[id.index()], self.database.columns_of(id)?);
                let text = format!("{} ({})", table.name, columns.join(", "));
                let row = row(table.name.clone(), table.place, Detail::Columns, text);
                return Ok((!columns.is_empty()).then_some((row, None)));
            }
            Piece::Type(id) => {
                let own = &scan.types[id.index()];
                let methods = scan
                    .methods
                    .iter()
                    .filter_map(|method| method.declaration.as_ref());
                let methods = methods
                    .filter(|it| it.owner == id && it.lines > 0 && it.place.file == own.place.file);
                let before_methods = methods
                    .map(|it| it.first_line.saturating_sub(own.place.line))
                    .min();
                (
                    own.name.clone(),
                    own.place,
                    before_methods.unwrap_or(own.lines),
                )
            }
            Piece::Step(step) => match steps::subject(scan, step) {
                Subject::Access(id) => {
                    let access = &scan.accesses[id.index()];
                    let name = format!("{} {}", access.ops, steps::table_name(scan, access));
                    let text = one_line(&access.statement);
                    return Ok(Some((row(name, access.place, Detail::Sql, text), None)));
                }
                Subject::Page(file) => (steps::name(scan, step), Place { file, line: 1 }, u32::MAX),
                Subject::Method(method) if let Some(it) = scan.declaration(method) => (
                    steps::name(scan, step),
                    Place {
                        line: it.first_line,
                        ..it.place
                    },
                    it.lines,
                ),
                _ => return Ok(None),
            },
        };
        let text = dedented(self.excerpts.lines(place.file, place.line, lines)?);
        let short = match piece {
            Piece::Step(step) if matches!(steps::subject(scan, step), Subject::Page(_)) => {
                "…".to_owned()
            }
            _ => signature(&text),
        };
        let short = row(name.clone(), place, Detail::Signature, short);
        Ok((!text.is_empty()).then(|| (row(name, place, Detail::Body, text), Some(short))))
    }
}
