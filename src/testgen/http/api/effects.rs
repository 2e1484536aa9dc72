//! Whether a request to an endpoint could change anything, going by all that its chain can run.

use anyhow::Result;
use heck::ToSnakeCase;

use super::super::varying::fits;
use super::signatures::Notes;
use crate::base::{Map, Ops, Set};
use crate::facts::store::{Database, StoredEntryPoint, StoredScan};
use crate::facts::{Edge, EdgeKind, MethodFactId, StepId, Subject};

/// Library methods that change something outside the request.
#[rustfmt::skip]
const CHANGING_CALLS: &[&str] = &[
    "*.executeUpdate", "*.executeLargeUpdate", "*.executeBatch", "*.prepareCall", "*.ExecuteNonQuery*",
    "*.SaveChanges*", "*.SubmitChanges", "*Template.update", "*Template.batchUpdate", "*Template.save*",
    "*Template.delete*", "*Repository.save*", "*Repository.delete*", "*EntityManager.persist",
    "*EntityManager.merge", "*EntityManager.remove", "*Session.save*", "*Session.Save*", "*Session.update",
    "*Session.Update", "*Session.delete", "*Session.Delete", "*Session.insert",
    "java.io.FileOutputStream.<init>", "java.io.FileWriter.<init>", "java.io.RandomAccessFile.<init>",
    "java.io.File.delete", "java.io.File.renameTo", "java.io.File.mkdir*", "java.io.File.createNewFile",
    "*.Files.write*", "*.Files.delete*", "*.Files.move", "*.Files.copy", "*.Files.create*",
    "*.Files.newOutputStream", "*.Files.newBufferedWriter", "*.FileUtils.write*", "*.FileUtils.delete*",
    "*.FileUtils.copy*", "*.FileUtils.move*", "System.IO.File.Write*", "System.IO.File.Append*",
    "System.IO.File.Delete", "System.IO.File.Move", "System.IO.File.Copy", "System.IO.File.Create*",
    "System.IO.File.OpenWrite", "System.IO.Directory.Delete", "System.IO.Directory.Move",
    "java.lang.Runtime.exec", "java.lang.ProcessBuilder.start", "java.lang.System.exit",
    "System.Diagnostics.Process.Start", "System.Environment.Exit", "*.UnloadAppDomain",
    "*.Transport.send*", "*MailSender.send", "*.SmtpClient.Send*",
    "*Session.invalidate", "*Request.logout", "*.Abandon", "*.SignOut*",
    "java.lang.reflect.Method.invoke", "System.Reflection.MethodBase.Invoke",
];

/// Words of a path or handler that announce a change, whatever the scan could see of it.
#[rustfmt::skip]
const CHANGING_WORDS: &[&str] = &[
    "delete", "remove", "purge", "reset", "clear", "drop", "destroy", "cancel", "logout", "logoff",
    "signoff", "signout", "shutdown", "restart", "save", "send", "approve", "reject", "submit",
];

/// How the handlers of events that only a postback raises are named.
#[rustfmt::skip]
const FORM_EVENTS: &[&str] = &[
    "Click", "Command", "Changed", "Deleting", "Deleted", "Updating", "Updated", "Inserting", "Inserted",
];

/// What a chain does to tables, by their positions in the scan.
#[derive(Clone, Default)]
pub struct Tables {
    read: Set<usize>,
    pub written: Set<usize>,
    /// It updates or deletes rows.
    pub has_changed_rows: bool,
}

impl Tables {
    pub fn reads_from(&self, writer: &Self) -> bool {
        !self.read.is_disjoint(&writer.written)
    }
}

pub struct Chains<'s> {
    pub scan: &'s StoredScan,
    /// By label, since several entry points can share a verb and path.
    starts: Map<String, Vec<StepId>>,
    changing_calls: Map<MethodFactId, &'s str>,
}

impl<'s> Chains<'s> {
    pub fn new(database: &Database, scan: &'s StoredScan) -> Result<Self> {
        let mut starts: Map<String, Vec<StepId>> = Map::default();
        for (id, step) in scan.graph.steps.iter() {
            if let Subject::EntryPoint(entry) = step.subject {
                starts
                    .entry(scan.entry_points[entry.index()].label())
                    .or_default()
                    .push(id);
            }
        }
        let is_changing = Vec::from_iter(scan.methods.iter().map(|method| {
            method.declaration.is_none()
                && CHANGING_CALLS
                    .iter()
                    .any(|pattern| fits(pattern, &method.name))
        }));
        let calls = database
            .library_calls()?
            .into_iter()
            .filter(|call| is_changing[call.to.index()]);
        let changing_calls = calls
            .map(|call| (call.from, scan.methods[call.to.index()].name.as_str()))
            .collect();
        Ok(Self {
            scan,
            starts,
            changing_calls,
        })
    }

    /// All that can run, guesses included, nearest first. Filters are left out: they run for any request.
    pub fn of(&self, endpoint: &StoredEntryPoint) -> Vec<Subject> {
        self.following(endpoint, |_, _| true)
    }

    /// What a GET can run: no event of a form, and nothing that only sets up a connection.
    fn of_read(&self, endpoint: &StoredEntryPoint, notes: &Notes) -> Vec<Subject> {
        let name = |method: MethodFactId| self.scan.methods[method.index()].name.as_str();
        self.following(endpoint, |from, edge| {
            match (from, self.scan.graph.steps[edge.to].subject) {
                (Subject::EntryPoint(_), Subject::Method(to)) if endpoint.kind == "web-forms" => {
                    !FORM_EVENTS.iter().any(|event| name(to).ends_with(event))
                }
                (Subject::Method(from), Subject::Method(_) | Subject::Choice(_)) => {
                    !notes.sets_up_connection(name(from), edge.place.line)
                }
                _ => true,
            }
        })
    }

    fn following(
        &self,
        endpoint: &StoredEntryPoint,
        is_taken: impl Fn(Subject, &Edge) -> bool,
    ) -> Vec<Subject> {
        let starts = self.starts.get(&endpoint.label()).cloned();
        self.scan
            .graph
            .reach(starts.unwrap_or_default(), |from, edge| {
                edge.kind != EdgeKind::Surrounds && is_taken(from, edge)
            })
    }

    pub fn tables(&self, chain: &[Subject]) -> Tables {
        let mut tables = Tables::default();
        for subject in chain {
            if let Subject::Access(id) = subject {
                let access = &self.scan.accesses[id.index()];
                let table = access.table.index();
                tables
                    .read
                    .extend(access.ops.contains(Ops::READ).then_some(table));
                tables
                    .written
                    .extend((access.ops != Ops::READ).then_some(table));
                tables.has_changed_rows |= access.ops.intersects(Ops::UPDATE | Ops::DELETE);
            }
        }
        tables
    }

    /// Why a request could change something, or `None` if it only reads.
    pub fn change(&self, endpoint: &StoredEntryPoint, notes: &Notes) -> Option<String> {
        let (scan, mut chain) = (self.scan, self.of_read(endpoint, notes));
        // A table says more than the call that writes to it.
        chain.sort_by_key(|subject| !matches!(subject, Subject::Access(_)));
        let in_chain = chain.iter().find_map(|subject| match *subject {
            Subject::Access(id) => {
                let access = &scan.accesses[id.index()];
                let table = &scan.tables[access.table.index()].name;
                (access.ops != Ops::READ).then(|| format!("its chain can write to {table}"))
            }
            Subject::Outside(id) => {
                let used = &scan.outside_uses[id.index()];
                (used.kind != "database")
                    .then(|| format!("its chain reaches an outside system ({})", used.kind))
            }
            Subject::Method(id) => {
                let call = self
                    .changing_calls
                    .get(&id)
                    .map(|name| format!("its chain calls {name}"));
                let field = || notes.changed_field(&scan.methods[id.index()].name);
                call.or_else(|| Some(format!("its chain changes {}", field()?)))
            }
            _ => None,
        });
        let verb = endpoint.verb.as_deref().unwrap_or_default();
        let handler = endpoint.handler.rsplit('.').next().unwrap_or_default();
        let words = format!("{} {handler}", endpoint.trigger).to_snake_case();
        let words = words.replace("log_o", "logo").replace("sign_o", "signo");
        let word = words.split('_').find(|word| CHANGING_WORDS.contains(word));
        let runs_source = chain
            .iter()
            .any(|subject| matches!(subject, Subject::Method(_) | Subject::Page(_)));
        in_chain
            .or_else(|| {
                (!["GET", "HEAD", "OPTIONS", "ANY"].contains(&verb))
                    .then(|| format!("its verb is {verb}"))
            })
            .or_else(|| word.map(|word| format!("its name says '{word}'")))
            .or_else(|| (!runs_source).then(|| "its handler is not in the source".to_owned()))
    }
}
