//! What the sessions of Hibernate and NHibernate, JPA's entity manager and Spring's templates do.

use super::entities::EntityId;
use super::fixing::{Subject, is_class_value};
use super::recorder::{Recorder, Site, Text};
use crate::base::{Language, Ops, last_name};
use crate::resolve::{Node, Ty};

const SESSIONS: &[&str] = &[
    "*.hibernate.Session",
    "*.hibernate.classic.Session",
    "*.hibernate.StatelessSession",
    "*.persistence.EntityManager",
    "*.HibernateTemplate",
    "*.HibernateOperations",
    "*.JpaTemplate",
    "NHibernate.ISession",
    "NHibernate.IStatelessSession",
];
const DETACHED: &[&str] = &["*.DetachedCriteria", "*.QueryOver"];

const SAVE: Ops = Ops::CREATE.union(Ops::UPDATE);

/// By the name that Java gives the method.
const OPERATIONS: &[(&[&str], Ops)] = &[
    (&["save", "persist", "insert"], Ops::CREATE),
    (
        &[
            "saveOrUpdate",
            "saveOrUpdateAll",
            "saveOrUpdateCopy",
            "replicate",
            "upsert",
        ],
        SAVE,
    ),
    (&["update", "merge"], Ops::UPDATE),
    (&["delete", "deleteAll", "remove"], Ops::DELETE),
    (
        &[
            "get",
            "load",
            "loadAll",
            "find",
            "byId",
            "byNaturalId",
            "bySimpleNaturalId",
            "byMultipleIds",
        ],
        Ops::READ,
    ),
    (
        &[
            "refresh",
            "findByExample",
            "createCriteria",
            "query",
            "queryOver",
            "linq",
        ],
        Ops::READ,
    ),
];
const TEXTS: &[(&[&str], Text)] = &[
    (
        &[
            "createQuery",
            "createSelectionQuery",
            "createMutationQuery",
            "bulkUpdate",
        ],
        Text::EntityQuery,
    ),
    (
        &[
            "find",
            "findByNamedParam",
            "findByNamedParams",
            "findByValueBean",
            "iterate",
            "delete",
        ],
        Text::EntityQuery,
    ),
    (
        &[
            "createSQLQuery",
            "createNativeQuery",
            "createNativeMutationQuery",
        ],
        Text::Sql,
    ),
    (
        &[
            "getNamedQuery",
            "createNamedQuery",
            "getNamedNativeQuery",
            "createNamedStoredProcedureQuery",
        ],
        Text::QueryName,
    ),
    (
        &[
            "findByNamedQuery",
            "findByNamedQueryAndNamedParam",
            "findByNamedQueryAndNamedParams",
            "findByNamedQueryAndValueBean",
        ],
        Text::QueryName,
    ),
    (
        &["createStoredProcedureQuery", "createStoredProcedureCall"],
        Text::Procedure,
    ),
];

pub(super) fn read(recorder: &mut Recorder) {
    for &(names, kind) in TEXTS {
        for call in calls(recorder, names)
            .into_iter()
            .filter(|it| is_on_session(*it))
        {
            if let Some(text) = call.argument(0).filter(|it| may_be_text(*it)) {
                // These two also take an entity of a type that may be unknown.
                if !matches!(call.name(), "delete" | "Delete" | "find") || is_text(text) {
                    recorder.run(text, kind);
                }
            }
        }
    }
    if recorder.entities.all.is_empty() {
        return;
    }
    for &(names, ops) in OPERATIONS {
        for call in calls(recorder, names)
            .into_iter()
            .filter(|it| is_on_session(*it))
        {
            operate(recorder, call, ops);
        }
    }
    for call in calls(recorder, &["forClass", "forEntityName", "for", "of"]) {
        if call.is_call_on(DETACHED) {
            operate(recorder, call, Ops::READ);
        }
    }
}

/// With C#'s capital and its `Async` twin.
fn calls<'c>(recorder: &Recorder<'c>, names: &[&str]) -> Vec<Node<'c>> {
    let spellings = |name: &&str| match recorder.context.language {
        Language::Java => vec![(*name).to_owned()],
        Language::CSharp => {
            let name = name[..1].to_uppercase() + &name[1..];
            vec![format!("{name}Async"), name]
        }
    };
    let code = recorder.context.code;
    let named = (names.iter().flat_map(spellings))
        .flat_map(|name| code.calls_named(&name).collect::<Vec<_>>());
    named.filter(|call| !recorder.is_test(*call)).collect()
}

fn is_text(node: Node) -> bool {
    node.code.program.is_string(node.ty())
}

fn may_be_text(node: Node) -> bool {
    is_text(node) || *node.ty() == Ty::Unknown
}

/// Where the library is missing, a session is known by the method or property that gives it.
pub fn is_on_session(call: Node) -> bool {
    let gives_session = |source: Node| {
        let name = source.name().to_ascii_lowercase();
        [
            "session",
            "hibernatetemplate",
            "jpatemplate",
            "entitymanager",
        ]
        .iter()
        .any(|end| name.ends_with(end))
            && !name.contains("sql")
    };
    !call.runs_source()
        && (call.is_call_on(SESSIONS)
            || call.receiver().is_some_and(|receiver| {
                *receiver.ty() == Ty::Unknown
                    && (gives_session(receiver)
                        || receiver.definitions().into_iter().any(gives_session))
            }))
}

fn operate<'c>(recorder: &mut Recorder<'c>, call: Node<'c>, mut ops: Ops) {
    let verb = call.name().to_ascii_lowercase();
    // A class that has no other way to add rows adds them by merging.
    if verb.starts_with("merge") && !adds_otherwise(call) {
        ops = SAVE;
    }
    // What the session already holds is written back.
    let asks = |other: Node| other.method == call.method && is_on_session(other);
    if ops == Ops::CREATE && call.code.calls_named("contains").any(asks) {
        ops = SAVE;
    }
    let first = call.argument(0);
    let subject = match (call.type_arguments().into_iter().next(), first) {
        (Some(ty), _) => Subject::Type(ty),
        (_, Some(class)) if is_class_value(class) => Subject::Class(class),
        (_, Some(name)) if is_text(name) => match call.argument(1) {
            Some(object) if ops != Ops::READ => Subject::Object(object),
            _ => {
                let names = recorder.evaluator.trace(name);
                for found in names {
                    let entity = recorder.entities.named(&found.text);
                    if let Some((entity, site)) = entity.zip(Site::of(found.site, found.class)) {
                        recorder.operate_on(entity, ops, site, call.name());
                        joins(recorder, call, entity, site);
                    }
                }
                return;
            }
        },
        (_, Some(object)) => Subject::Object(object),
        (None, None) => return,
    };
    if verb.contains("criteria") || verb.starts_with("for") {
        for (entity, site) in recorder.entities_of(subject.clone(), call) {
            joins(recorder, call, entity, site);
        }
    }
    recorder.operate(subject, call, ops);
}

fn adds_otherwise(call: Node) -> bool {
    let names = ["persist", "save", "Persist", "Save"];
    let mut adding = names.iter().flat_map(|name| call.code.calls_named(name));
    adding.any(|other| other.within == call.within && is_on_session(other))
}

/// The associations that the criteria of a method join to their root, or to each other.
pub fn joins<'c>(recorder: &mut Recorder<'c>, root: Node<'c>, entity: EntityId, site: Site) {
    let code = recorder.context.code;
    let mut joined = vec![entity];
    let mut calls: Vec<Node> = (root.method.into_iter().flat_map(|it| code.body(it)))
        .filter(|node| node.id != root.id && node.argument(0).is_some())
        .collect();
    calls.sort_by_key(|call| call.unit().exprs[call.id].span.end);
    for call in calls {
        let is_loaded = match call.name() {
            "createAlias" | "CreateAlias" | "createCriteria" | "CreateCriteria" | "join" => false,
            "setFetchMode" | "SetFetchMode" | "fetch" => true,
            _ => continue,
        };
        if call
            .argument(1)
            .is_some_and(|mode| mode.name().eq_ignore_ascii_case("lazy"))
        {
            continue;
        }
        // A constant of the static metamodel has the attribute's name.
        let path = call.argument(0).and_then(|path| match is_text(path) {
            true => recorder.evaluator.constant(path),
            false => Some(path.name().to_owned()),
        });
        let path = path.unwrap_or_default();
        let last = last_name(&path);
        let has_it = |&&owner: &&EntityId| recorder.entities.association(owner, last).is_some();
        if let Some(&owner) = joined.iter().find(has_it) {
            joined.extend(recorder.join(owner, last, is_loaded, site));
        }
    }
}
