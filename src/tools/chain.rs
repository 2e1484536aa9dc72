//! The tree of all that an entry point or a method runs, down to its SQL.

use anyhow::Result;
use serde::Serialize;

use super::names::{self, NameKind};
use super::steps::{self, Ways};
use super::{Answer, OpenScan, printable};
use crate::base::one_line;
use crate::base::{Map, Set};
use crate::facts::store::{LibraryCall, StoredScan};
use crate::facts::{Certainty, Edge, EdgeKind, MethodFactId, Place, StepId, Subject};

#[derive(Debug, Default, Serialize)]
pub struct ChainRow {
    /// A row's parent is the nearest row before it that is less deep.
    pub depth: u32,
    /// `endpoint`, `entry point`, `method`, `page`, `table`, `outside` or `library`.
    pub kind: &'static str,
    pub name: String,
    /// How its parent runs it.
    pub edge: Option<&'static str>,
    /// Of the whole path down to it.
    pub certainty: Certainty,
    /// Where the step is taken; for a root, where it is declared.
    pub file: Option<String>,
    pub line: Option<u32>,
    pub to_file: Option<String>,
    pub to_line: Option<u32>,
    /// The class that an inherited method runs on.
    pub class: Option<String>,
    /// The method that the call names, where this one runs in its place.
    pub called_as: Option<String>,
    pub ops: Option<String>,
    pub via: Option<String>,
    pub statement: Option<String>,
    pub mark: Option<Mark>,
    #[serde(skip)]
    pub subject: Option<Subject>,
}

impl ChainRow {
    pub fn tree_line(&self) -> String {
        /// Deeper rows give their depth as a number, or a long chain's margins would outgrow it.
        const MAX_INDENTED_DEPTH: u32 = 40;
        const MAX_STATEMENT_BYTES: usize = 160;
        let mut line = "  ".repeat(self.depth.min(MAX_INDENTED_DEPTH) as usize);
        if self.depth > MAX_INDENTED_DEPTH {
            line += &format!("({}) ", self.depth);
        }
        line.extend(self.ops.iter().map(|ops| format!("{ops} ")));
        line += &self.name;
        line.extend(
            self.file
                .iter()
                .zip(self.line)
                .map(|(file, number)| format!("  {file}:{number}")),
        );
        let remarks = [
            self.edge
                .filter(|edge| !["call", "runs"].contains(edge))
                .map(str::to_owned),
            self.class.as_ref().map(|class| format!("on {class}")),
            self.via.as_ref().map(|via| format!("via {via}")),
            self.mark.map(|mark| match mark {
                Mark::Cycle => "cycle".to_owned(),
                Mark::Repeat => "repeat".to_owned(),
                Mark::Pruned => "pruned".to_owned(),
            }),
        ];
        let remarks: Vec<_> = remarks.into_iter().flatten().collect();
        if !remarks.is_empty() {
            line += &format!("  [{}]", remarks.join(", "));
        }
        if let Some(statement) = &self.statement {
            let (shown, rest) =
                statement.split_at(statement.floor_char_boundary(MAX_STATEMENT_BYTES));
            line += &format!("  {shown}{}", if rest.is_empty() { "" } else { "…" });
        }
        printable(&line).into_owned()
    }
}

/// Why the steps below a row are left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    /// It is one of its own ancestors.
    Cycle,
    /// They are shown further up.
    Repeat,
    /// They reach no table and no outside system.
    Pruned,
}

/// With `all`, library calls and branches that reach nothing are kept.
pub fn chain(
    open: &OpenScan,
    pattern: &str,
    kind: Option<NameKind>,
    all: bool,
) -> Result<Answer<ChainRow>> {
    let scan = open.stored()?;
    let kinds = [
        NameKind::EntryPoint,
        NameKind::Method,
        NameKind::Page,
        NameKind::Type,
    ];
    let named = names::find(scan, pattern, kind, &kinds)?;
    let mut library_calls: Map<_, Vec<_>> = Map::default();
    if all {
        for call in open.database.library_calls()? {
            library_calls.entry(call.from).or_default().push(call);
        }
    }
    let mut tree = Tree {
        scan,
        to_data: open.ways_to_data()?,
        library_calls,
        all,
        expanded: Map::default(),
        ancestors: Set::default(),
        rows: Vec::new(),
    };
    let mut seen = Set::default();
    for root in named.steps(scan) {
        let subject = steps::subject(scan, root);
        // An abstract method has its own step too, which leads nowhere.
        let is_choice = |method| {
            scan.declaration(method)
                .is_some_and(|it| it.complexity == 0)
        };
        let is_wanted = match subject {
            Subject::Choice(method) => is_choice(method),
            _ => seen.insert(subject),
        };
        if is_wanted {
            tree.add_root(root);
        }
    }
    Ok(Answer {
        rows: tree.rows,
        notes: Vec::from_iter(named.note),
    })
}

fn is_accessor(method_name: &str) -> bool {
    [".get_", ".set_", ".<init>"]
        .iter()
        .any(|part| method_name.contains(part))
}

struct Tree<'s> {
    scan: &'s StoredScan,
    to_data: &'s Ways,
    library_calls: Map<MethodFactId, Vec<LibraryCall>>,
    all: bool,
    /// The best certainty with which each step's children have been shown.
    expanded: Map<StepId, Certainty>,
    ancestors: Set<StepId>,
    rows: Vec<ChainRow>,
}

/// The walk keeps its own stack, since chains have no limit of depth.
enum Task {
    Enter(Visit),
    Library(Box<ChainRow>),
    Leave(StepId),
}

#[derive(Clone, Copy)]
struct Visit {
    step: StepId,
    edge: Option<Edge>,
    called_as: Option<StepId>,
    depth: u32,
    certainty: Certainty,
    /// Whether it is the root or one of the root's handlers.
    is_start: bool,
}

impl Tree<'_> {
    fn add_root(&mut self, root: StepId) {
        // A chain that reaches no data is shown whole, or nothing would be left of it.
        let keeps_all = self.all || !self.leads_to_data(root);
        let mut tasks = vec![Task::Enter(Visit {
            step: root,
            edge: None,
            called_as: None,
            depth: 0,
            certainty: Certainty::Direct,
            is_start: true,
        })];
        while let Some(task) = tasks.pop() {
            match task {
                Task::Enter(visit) => self.enter(visit, keeps_all, &mut tasks),
                Task::Library(row) => self.rows.push(*row),
                Task::Leave(step) => _ = self.ancestors.remove(&step),
            }
        }
    }

    fn leads_to_data(&self, step: StepId) -> bool {
        self.to_data.certainty(step).is_some()
    }

    fn enter(&mut self, visit: Visit, keeps_all: bool, tasks: &mut Vec<Task>) {
        let step = visit.step;
        let is_leaf =
            self.scan.graph.edges_from(step).is_empty() && self.library_calls_of(step).is_empty();
        let mark = if is_leaf {
            None
        } else if self.ancestors.contains(&step) {
            Some(Mark::Cycle)
        } else if visit.depth > 0
            && self
                .expanded
                .get(&step)
                .is_some_and(|&best| best <= visit.certainty)
        {
            Some(Mark::Repeat)
        } else if !keeps_all && !visit.is_start && !self.leads_to_data(step) {
            Some(Mark::Pruned)
        } else {
            None
        };
        self.rows.push(ChainRow {
            mark,
            ..self.row(visit)
        });
        if is_leaf || mark.is_some() {
            return;
        }
        self.expanded.insert(step, visit.certainty);
        self.ancestors.insert(step);
        tasks.push(Task::Leave(step));
        tasks.extend(self.children(visit, keeps_all).into_iter().rev());
    }

    fn library_calls_of(&self, step: StepId) -> &[LibraryCall] {
        match steps::subject(self.scan, step) {
            Subject::Method(method) => self.library_calls.get(&method).map_or(&[], Vec::as_slice),
            _ => &[],
        }
    }

    fn children(&self, parent: Visit, keeps_all: bool) -> Vec<Task> {
        let scan = self.scan;
        let parent_subject = steps::subject(scan, parent.step);
        let mut children = Vec::new();
        for &edge in scan.graph.edges_from(parent.step) {
            let mut child = Visit {
                step: edge.to,
                edge: Some(edge),
                called_as: None,
                depth: parent.depth + 1,
                certainty: parent.certainty.max(edge.kind.certainty()),
                is_start: matches!(parent_subject, Subject::EntryPoint(_))
                    && edge.kind == EdgeKind::Runs,
            };
            // A choice of one needs no level of its own.
            if let (Subject::Choice(_), [only]) = (
                steps::subject(scan, edge.to),
                scan.graph.edges_from(edge.to),
            ) {
                (child.step, child.called_as) = (only.to, Some(edge.to));
            }
            let is_plain = match steps::subject(scan, child.step) {
                Subject::Method(method) => steps::is_trivial(scan, child.step, method),
                Subject::Choice(method) => scan.declaration(method).is_none(),
                _ => false,
            };
            let is_near = child.is_start
                || parent.is_start && !is_plain && child.certainty == Certainty::Direct;
            let is_noise = is_plain
                && !self.all
                && !child.is_start
                && is_accessor(&steps::name(scan, child.step));
            if keeps_all && !is_noise || is_near || self.leads_to_data(child.step) {
                children.push((edge.place.line, Task::Enter(child)));
            }
        }
        let library_calls = self.library_calls_of(parent.step);
        let mut seen = Set::default();
        for call in library_calls.iter().filter(|call| seen.insert(call.to)) {
            let edge = if call.is_guess {
                EdgeKind::Guess
            } else {
                EdgeKind::Call
            };
            let row = ChainRow {
                depth: parent.depth + 1,
                kind: "library",
                name: scan.methods[call.to.index()].name.clone(),
                edge: Some(edge.name()),
                certainty: parent.certainty.max(edge.certainty()),
                file: Some(scan.path(call.place.file).to_owned()),
                line: Some(call.place.line),
                ..ChainRow::default()
            };
            children.push((call.place.line, Task::Library(Box::new(row))));
        }
        if !library_calls.is_empty() {
            children.sort_by_key(|&(line, _)| line);
        }
        children.into_iter().map(|(_, task)| task).collect()
    }

    fn row(&self, visit: Visit) -> ChainRow {
        let scan = self.scan;
        let step = &scan.graph.steps[visit.step];
        let declared = steps::place(scan, visit.step);
        let taken = visit.edge.map(|edge| edge.place).or(declared);
        let path = |place: Place| scan.path(place.file).to_owned();
        let edge = visit.edge.map(|edge| match (edge.kind, visit.called_as) {
            (EdgeKind::Call, Some(_)) => EdgeKind::Dispatch,
            (kind, _) => kind,
        });
        let access = match step.subject {
            Subject::Access(id) => Some(&scan.accesses[id.index()]),
            _ => None,
        };
        ChainRow {
            depth: visit.depth,
            kind: match step.subject {
                Subject::EntryPoint(id) if scan.entry_points[id.index()].verb.is_some() => {
                    "endpoint"
                }
                Subject::EntryPoint(_) => "entry point",
                Subject::Method(_) | Subject::Choice(_) => "method",
                Subject::Page(_) => "page",
                Subject::Access(_) => "table",
                Subject::Outside(_) => "outside",
            },
            name: steps::name(scan, visit.step),
            edge: edge.map(EdgeKind::name),
            certainty: visit.certainty,
            file: taken.map(path),
            line: taken.map(|place| place.line),
            to_file: declared.map(path),
            to_line: declared.map(|place| place.line),
            class: step
                .class
                .map(|class| scan.types[class.index()].name.clone()),
            called_as: visit.called_as.map(|choice| steps::name(scan, choice)),
            ops: access.map(|access| access.ops.to_string()),
            via: access.and_then(|access| access.via.clone()),
            statement: access.map(|access| one_line(&access.statement)),
            mark: None,
            subject: Some(step.subject),
        }
    }
}
