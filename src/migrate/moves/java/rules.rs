//! Which Java code can be carried to Spring Boot, and where each file goes.

use super::annotations::CALLED_BY_OLD_SYSTEM;
use super::application::Application;
use super::beans::{PRODUCES, marks};
use super::editor::Editor;
use super::selection::Plan;
use super::support;
use crate::ir::ImportKind;
use crate::migrate::moves::carry::{Changes, File, Rules};
use crate::resolve::{Declaration, MethodId, Ty};
use crate::upgrade::{is_within, simple_name};

/// The methods that the service has of types of which it lacks the others.
const PARTIAL_TYPES: &[(&str, &[&str])] = &[
    (
        "Bean",
        &["create", "getBeanClass", "getName", "getQualifiers"],
    ),
    ("BeanAttributes", &["getName", "getQualifiers"]),
    (
        "BeanManager",
        &[
            "createCreationalContext",
            "getBeans",
            "getReference",
            "resolve",
        ],
    ),
    (
        "EJBContext",
        &[
            "getCallerPrincipal",
            "getRollbackOnly",
            "getUserTransaction",
            "isCallerInRole",
            "lookup",
            "setRollbackOnly",
        ],
    ),
    ("InjectionPoint", &["getMember"]),
    ("SessionContext", &["getBusinessObject"]),
];

pub struct JavaRules<'a> {
    pub application: &'a Application<'a>,
    pub plan: &'a Plan,
}

impl Rules for JavaRules<'_> {
    fn lacks(&self, file: &File, name: &str) -> Option<String> {
        let libraries = self.application.libraries;
        let imported = Vec::from_iter(
            file.part.home.unit.scopes.items()[0]
                .imports
                .iter()
                .filter(|it| it.kind == ImportKind::All),
        );
        let packages = imported.iter().map(|it| {
            file.part
                .text(file.part.home.unit.type_refs[it.target].span)
        });
        if name.starts_with(char::is_uppercase) {
            // It comes from one of the packages that are imported whole.
            let system = self.application.system;
            let is_own = |package: &&str| {
                system
                    .classes()
                    .any(|it| system.program.info(it).namespace == *package)
            };
            let unknown =
                Vec::from_iter(packages.filter(|it| !it.starts_with("java") && !is_own(it)));
            let reason = unknown
                .iter()
                .find_map(|it| libraries.lacks(&format!("{it}.{name}")));
            return reason.or_else(|| {
                unknown
                    .is_empty()
                    .then(|| format!("uses {name}, which is not in the tree"))
            });
        }
        let reason = libraries.lacks(name)?;
        // Some types of such a package are there.
        let has_some = || {
            file.names.iter().any(|it| {
                it.full_name
                    .rsplit_once('.')
                    .is_some_and(|(package, _)| package == name)
                    && libraries.lacks(&it.full_name).is_none()
            })
        };
        Some(reason).filter(|_| !packages.into_iter().any(|it| it == name) || !has_some())
    }

    fn lacks_member(&self, owner: &str, member: &str) -> Option<String> {
        let is_ee = owner.starts_with("javax.") || owner.starts_with("jakarta.");
        let is_there = match (
            support::struts_twin(owner),
            PARTIAL_TYPES
                .iter()
                .find(|it| is_ee && it.0 == simple_name(owner)),
        ) {
            (Some(twin), _) => support::has_member(&twin, member),
            (_, Some((_, members))) => members.contains(&member),
            _ if is_within(owner, "org.hibernate")
                && self.application.libraries.has_new_hibernate() =>
            {
                !["connection", "createCriteria", "createSQLQuery"].contains(&member)
            }
            _ if is_within(owner, "org.springframework.jdbc") => {
                !["queryForInt", "queryForLong"].contains(&member)
            }
            _ => {
                !is_ee
                    || ![
                        "getSessionContext",
                        "getValueNames",
                        "getServletNames",
                        "getServlets",
                    ]
                    .contains(&member)
            }
        };
        (!is_there).then(|| format!("uses {owner}.{member}, which the service does not have"))
    }

    fn changes(&self, file: &File) -> Changes {
        Editor::changes_to(file, self.application, self.plan)
    }

    fn keeps(&self, method: MethodId) -> Option<bool> {
        let system = self.application.system;
        let is_old = |name: &str| CALLED_BY_OLD_SYSTEM.iter().any(|it| is_within(name, it));
        let mut parameters = (0..system.program.method(method).parameters.len())
            .map(|it| Declaration::Parameter(method, it));
        if self.plan.handlers_elsewhere.contains(&method)
            && !system.code.annotations(method).is_empty()
            || marks(system, method.into())
                .iter()
                .any(|it| is_old(&it.name))
            || system.code.annotation(method, PRODUCES).is_some()
            || parameters.any(|it| {
                system
                    .code
                    .annotation(it, &["*.Observes", "*.Disposes"])
                    .is_some()
            })
            || self.is_test(method)
        {
            return Some(false);
        }
        let is_named = self
            .plan
            .words
            .contains(system.program.method(method).ident.name.as_str());
        is_named.then_some(true)
    }

    fn path(&self, file: &File) -> String {
        let (input, home) = (self.application.system.original.input, file.part.home);
        let is_test = home
            .unit
            .types
            .ids()
            .next()
            .is_some_and(|it| input.is_test(home.type_id(it)));
        let package = home.unit.scopes.items()[0].namespace.replace('.', "/");
        let name = file.part.source.path.rsplit('/').next().unwrap_or_default();
        format!(
            "src/{}/java/{package}/{name}",
            if is_test { "test" } else { "main" }
        )
        .replace("//", "/")
    }

    fn is_test(&self, method: MethodId) -> bool {
        let (code, program) = (
            self.application.system.code,
            self.application.system.program,
        );
        let is_old_style = || {
            program.method(method).ident.name.starts_with("test")
                && code.is_a(&Ty::plain(method.owner), &["junit.framework.TestCase"])
        };
        code.annotation(method, &["*.Test"]).is_some() || is_old_style()
    }
}
