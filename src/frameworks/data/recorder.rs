//! Turns what code runs into accesses, each credited to the method that decides it.

use super::entities::Entities;
use super::schema::{Reached, Schema, key};
use crate::base::{HOLE, Map, Name, Ops, Set, last_name};
use crate::config::sql::{self, Call, CallKind};
use crate::facts::Place;
use crate::frameworks::{Access, Accessor, CallSite, Context};
use crate::ir::{BinaryOperator, ExprKind};
use crate::resolve::{Evaluator, Node, TypeId};

/// Of a statement as it is kept.
const MAX_STATEMENT_CHARS: usize = 2_000;

pub struct Recorder<'c> {
    pub context: &'c Context<'c>,
    pub schema: &'c Schema,
    pub entities: &'c Entities,
    pub evaluator: Evaluator<'c>,
    /// The expressions whose text has been read.
    claimed: Set<CallSite>,
    accesses: Vec<Access>,
    /// Where in `accesses` each is, by all that tells it from others.
    positions: Map<(Site, Name, Option<Name>, bool), usize>,
    /// The latest statement and how it is stored, as a script reaches many tables in a row.
    last_statement: (String, String),
}

/// Who is credited with an access.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Site {
    pub by: Accessor,
    pub class: Option<TypeId>,
    pub place: Place,
}

impl Site {
    pub fn new(by: Accessor, place: Place) -> Self {
        Self {
            by,
            class: None,
            place,
        }
    }

    /// `None` outside a method.
    pub fn of(node: Node, class: Option<TypeId>) -> Option<Self> {
        let site = Self::new(Accessor::Method(node.method?), node.place());
        Some(Self { class, ..site })
    }
}

/// What a text is to the database or mapper that is handed it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Text {
    Sql,
    /// The name of a stored routine.
    Procedure,
    /// The name of a table, and what is done to it.
    Table(Ops),
    /// HQL or JPQL.
    EntityQuery,
    /// The name of a query that a mapping declares.
    QueryName,
    /// SQL, an entity query, or the name of a defined routine, on the text's own evidence.
    Unknown,
}

/// One thing that a text does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Table(Name, Ops),
    Routine(Name, Option<Name>, CallKind),
    /// A query's entity whose name is not in the text.
    UnknownEntity(Ops),
}

impl Effect {
    fn has_hole(self) -> bool {
        match self {
            Self::Table(name, _) | Self::Routine(name, ..) => name.contains(HOLE),
            Self::UnknownEntity(_) => true,
        }
    }
}

impl<'c> Recorder<'c> {
    pub fn new(context: &'c Context<'c>, schema: &'c Schema, entities: &'c Entities) -> Self {
        Self {
            context,
            schema,
            entities,
            evaluator: context.evaluator(),
            claimed: Set::default(),
            accesses: Vec::new(),
            positions: Map::default(),
            last_statement: Default::default(),
        }
    }

    pub fn is_test(&self, node: Node) -> bool {
        self.context.is_test(node.home().file())
    }

    /// Marks an expression as understood, so that no fallback reads it. False if it already was.
    pub fn claim(&mut self, text: Node) -> bool {
        self.claimed.insert(text.into())
    }

    pub fn is_claimed(&self, node: Node) -> bool {
        self.claimed.contains(&node.into())
    }

    /// An expression whose text is run. Callers and subclasses are credited with what they add.
    pub fn run(&mut self, text: Node<'c>, kind: Text) {
        self.run_with(text, |recorder, text| recorder.effects(text, kind));
    }

    /// As [`Self::run`], for a text that only its framework can read.
    pub fn run_with(&mut self, text: Node<'c>, read: impl Fn(&Self, &str) -> Vec<Effect>) {
        if self.is_test(text) || !self.claim(text) {
            return;
        }
        let supplied = self.evaluator.trace(text);
        let effects: Vec<_> = supplied.iter().map(|it| read(self, &it.text)).collect();
        let is_own: Vec<bool> = supplied.iter().map(|it| !self.is_test(it.site)).collect();
        let completed: Set<usize> = (supplied.iter().zip(&is_own))
            .filter_map(|(it, is_own)| it.completes.filter(|_| *is_own))
            .collect();
        for index in (0..supplied.len()).filter(|&index| is_own[index]) {
            for &effect in &effects[index] {
                if effect.has_hole() && completed.contains(&index) {
                    continue;
                }
                let first = std::iter::successors(Some(index), |&it| supplied[it].completes)
                    .take_while(|&it| effects[it].contains(&effect))
                    .last();
                let found = &supplied[first.unwrap_or(index)];
                match (effect, Site::of(found.site, found.class)) {
                    (Effect::UnknownEntity(ops), _) => self.entity_named_by_class(found.site, ops),
                    (_, Some(site)) => self.record(effect, site, &found.text),
                    (_, None) => {}
                }
            }
        }
    }

    /// A text that is known without evaluation, as from XML, an annotation or a page.
    pub fn run_text(&mut self, text: &str, kind: Text, site: Site) {
        for effect in self.effects(text, kind) {
            self.record(effect, site, text);
        }
    }

    pub fn effects(&self, text: &str, kind: Text) -> Vec<Effect> {
        match kind {
            Text::Sql => sql_effects(text),
            Text::Procedure if text.trim().contains([' ', '{', '(']) => sql_effects(text),
            Text::Procedure => sql_effects(&format!("CALL {text}")),
            Text::Table(ops) => vec![Effect::Table(bare_name(text), ops)],
            Text::EntityQuery => self.entities.query_effects(text),
            Text::QueryName => (self.entities.queries_named(text))
                .flat_map(|query| self.effects(&query.text, query.kind))
                .collect(),
            Text::Unknown if self.entities.is_query(text) => self.effects(text, Text::EntityQuery),
            Text::Unknown if sql::looks_like_sql(text) => sql_effects(text),
            Text::Unknown if self.schema.has_routine(&bare_name(text)) => {
                self.effects(text, Text::Procedure)
            }
            Text::Unknown => Vec::new(),
        }
    }

    pub fn record(&mut self, effect: Effect, site: Site, statement: &str) {
        let reached = match effect {
            Effect::Table(name, ops) => self.schema.reach_table(name, ops),
            Effect::Routine(name, qualifier, kind) => self.schema.reach_routine(&Call {
                name,
                qualifier,
                offset: 0,
                kind,
            }),
            Effect::UnknownEntity(_) => return,
        };
        for reached in reached {
            self.add(reached, site, statement, false);
        }
    }

    /// What happens only now and then, as through lazy loading.
    pub fn record_indirect(&mut self, table: Name, ops: Ops, site: Site, statement: &str) {
        for reached in self.schema.reach_table(table, ops) {
            self.add(reached, site, statement, true);
        }
    }

    fn add(&mut self, reached: Reached, site: Site, statement: &str, is_indirect: bool) {
        if self.context.is_test(site.place.file) {
            return;
        }
        let identity = (site, key(&reached.table), reached.via, is_indirect);
        let position = *self.positions.entry(identity).or_insert_with(|| {
            if self.last_statement.0 != statement {
                self.last_statement = (statement.to_owned(), as_stored(statement));
            }
            self.accesses.push(Access {
                table: reached.table,
                ops: Ops::empty(),
                by: site.by,
                class: site.class,
                via: reached.via,
                is_indirect,
                statement: self.last_statement.1.clone(),
                place: site.place,
            });
            self.accesses.len() - 1
        });
        self.accesses[position].ops |= reached.ops;
    }

    pub fn finish(self) -> Vec<Access> {
        self.accesses
    }
}

fn as_stored(statement: &str) -> String {
    let statement = sql::without_values(statement);
    let words = statement.split_whitespace();
    let letters = words.flat_map(|word| std::iter::once(' ').chain(word.chars()));
    letters.skip(1).take(MAX_STATEMENT_CHARS).collect()
}

fn sql_effects(text: &str) -> Vec<Effect> {
    let mut effects = Vec::new();
    for statement in sql::statements(text) {
        // Defining a view or a routine does not run it.
        if !matches!(
            statement.definition,
            None | Some(sql::Definition::Table(_) | sql::Definition::TemporaryTable(_))
        ) {
            continue;
        }
        let uses = statement.uses.iter();
        let calls = statement.calls.iter();
        effects.extend(uses.map(|used| Effect::Table(used.name, used.ops)));
        effects.extend(calls.map(|call| Effect::Routine(call.name, call.qualifier, call.kind)));
    }
    effects
}

/// Without schema or quotes.
pub fn bare_name(written: &str) -> Name {
    let last = last_name(written);
    Name::from(last.trim().trim_matches(['`', '"', '[', ']', '\'']))
}

/// The concatenation that a literal is part of. `None` if that only goes to a log or an exception.
pub fn whole_text(literal: Node) -> Option<Node> {
    let mut whole = literal;
    while let Some(parent) = whole.parent() {
        whole = match parent.kind() {
            ExprKind::Binary {
                operator: BinaryOperator::Add,
                ..
            } => parent,
            ExprKind::Call { .. } if is_append(parent) => {
                let appends = std::iter::successors(Some(parent), |call| {
                    call.next_call().filter(|next| is_append(*next))
                });
                return appends.last();
            }
            _ if super::unknown_library::only_reports(parent) => return None,
            _ => break,
        };
    }
    Some(whole)
}

fn is_append(call: Node) -> bool {
    matches!(call.name(), "append" | "Append" | "AppendLine")
}
