//! The edits that take one Java file to Spring Boot.

use super::annotations::CALLED_BY_OLD_SYSTEM;
use super::beans::{PRODUCES, marks};
use super::libraries::renamed;
use super::selection::{Application, Plan};
use super::support;
use super::system::quoted;
use crate::base::Set;
use crate::ir::{Body, ExprKind, ImportKind, Literal, Modifiers};
use crate::migrate::moves::carry::{self, Changes, Edit, File, Rules};
use crate::resolve::{Declaration, MethodId, Node, Target, Ty, TypeId};
use crate::rules::Locations;
use crate::upgrade::jakarta::names::{has_moved, moved_in, rename_at};
use crate::upgrade::{indent_at, is_within, simple_name};

/// The methods that Servlet 6 dropped for others, and those others.
const RENAMED_METHODS: &[(&str, &str)] = &[
    ("encodeRedirectUrl", "encodeRedirectURL"),
    ("encodeUrl", "encodeURL"),
    ("getRealPath", "getServletContext().getRealPath"),
    ("getValue", "getAttribute"),
    ("isRequestedSessionIdFromUrl", "isRequestedSessionIdFromURL"),
    ("putValue", "setAttribute"),
    ("removeValue", "removeAttribute"),
];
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
/// Servlet 3.1 added these abstract methods.
const ADDED_METHODS: &[(&str, &str, &str)] = &[
    (
        "*.ServletOutputStream",
        "isReady",
        "public boolean isReady() { return true; }",
    ),
    (
        "*.ServletOutputStream",
        "setWriteListener",
        "public void setWriteListener(jakarta.servlet.WriteListener listener) { throw new IllegalStateException(); }",
    ),
    (
        "*.ServletInputStream",
        "isReady",
        "public boolean isReady() { return true; }",
    ),
    (
        "*.ServletInputStream",
        "isFinished",
        "public boolean isFinished() { return false; }",
    ),
    (
        "*.ServletInputStream",
        "setReadListener",
        "public void setReadListener(jakarta.servlet.ReadListener listener) { throw new IllegalStateException(); }",
    ),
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
        let mut editor = Editor {
            application: self.application,
            plan: self.plan,
            file,
            words: carry::words(file.text),
            changes: Changes::default(),
        };
        editor.run();
        editor.changes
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

pub struct Editor<'a, 'f> {
    pub application: &'a Application<'a>,
    pub plan: &'a Plan,
    pub file: &'f File<'f>,
    words: Set<&'f str>,
    pub changes: Changes,
}

impl Editor<'_, '_> {
    /// How the file can name a class.
    pub fn name(&mut self, full: &str) -> String {
        let simple = simple_name(full);
        let is_same = |written: &str| written == full || renamed(written).as_deref() == Some(full);
        let mut namesakes = self
            .file
            .names
            .iter()
            .filter(|it| simple_name(&it.full_name) == simple);
        match namesakes.next() {
            Some(name)
                if is_same(&name.full_name)
                    && self.file.text.contains(&format!("{};", name.full_name)) => {}
            _ if self.words.contains(simple) => return full.to_owned(),
            _ => _ = self.changes.imports.insert(full.to_owned()),
        }
        simple.to_owned()
    }

    fn run(&mut self) {
        let (file, system) = (self.file, self.application.system);
        let (home, unit) = (file.part.home, &file.part.home.unit);
        self.rename_types();
        for (id, decl) in unit.types.iter() {
            let class = home.type_id(id);
            self.class_annotations(class);
            self.complete(class);
            for field in system.code.fields(class) {
                let decl = system.program.field(field);
                self.member_annotations(field.into(), decl.span.start, decl.ident.offset);
            }
            for method in decl.methods.iter().map(|&it| home.method_id(id, it)) {
                let decl = system.program.method(method);
                if !decl.modifiers.contains(Modifiers::SYNTHETIC) {
                    self.member_annotations(method.into(), decl.span.start, decl.ident.offset);
                    self.method(method);
                }
            }
        }
        let mut seen = Set::default();
        for reference in &file.part.analysis.references {
            let Some(expr) = reference
                .expr
                .filter(|&it| seen.insert((it, matches!(reference.target, Target::Call(_)))))
            else {
                continue;
            };
            let node =
                system
                    .code
                    .expression(file.number, reference.within, reference.caller, expr);
            match reference.target {
                Target::Call(_) => self.call(node, reference.offset as usize),
                _ => self.changes.needs.extend(
                    self.application
                        .beans
                        .looked_up(node)
                        .into_iter()
                        .map(|it| (reference.offset, it)),
                ),
            }
        }
        for expr in unit
            .exprs
            .items()
            .iter()
            .filter(|it| matches!(it.kind, ExprKind::Literal(Literal::String(_))))
        {
            self.changes.edits.extend(
                moved_in(file.part.text(expr.span))
                    .map(|at| rename_at(expr.span.range().start + at)),
            );
        }
    }

    fn rename_types(&mut self) {
        for name in self.file.names.iter().filter(|it| it.source_type.is_none()) {
            let (written, range) = (self.file.part.text(name.span), name.span.range());
            let is_shared_package =
                name.full_name == "javax.annotation" && name.locations.contains(Locations::IMPORT);
            let is_moved =
                has_moved(&name.full_name) && !name.full_name.ends_with(".InjectionPoint");
            if is_shared_package || is_moved {
                self.changes
                    .edits
                    .extend(written.starts_with("javax").then(|| rename_at(range.start)));
            } else if let Some(new) = renamed(&name.full_name) {
                let is_qualified = written.starts_with(char::is_lowercase);
                if is_qualified || simple_name(&new) != simple_name(written) {
                    self.changes.edits.push(Edit::replace(
                        range,
                        if is_qualified {
                            &new
                        } else {
                            simple_name(&new)
                        },
                    ));
                }
                if !is_qualified
                    && !self.file.text.contains(&format!(
                        "{}.{};",
                        name.full_name.rsplit_once('.').unwrap_or_default().0,
                        simple_name(&new)
                    ))
                {
                    self.changes.imports.insert(new);
                }
            }
        }
    }

    fn complete(&mut self, class: TypeId) {
        let system = self.application.system;
        let end = system.program.part(class, 0).1.span.range().end - 1;
        for (base, name, method) in ADDED_METHODS {
            if system.code.is_a(&Ty::plain(class), &[base])
                && system
                    .all_methods(class)
                    .all(|it| system.program.method(it).ident.name != *name)
            {
                let indent = indent_at(self.file.text, end);
                self.changes.edits.push(Edit::insert(
                    end,
                    format!("\n{indent}    {method}\n{indent}"),
                ));
            }
        }
    }

    fn method(&mut self, method: MethodId) {
        let (system, unit) = (self.application.system, &self.file.part.home.unit);
        let (program, decl) = (system.program, system.program.method(method));
        // The support library would never call it, and it may be a guard.
        for base in system
            .code
            .overridden(method, method.owner)
            .into_iter()
            .skip(1)
            .filter(|_| decl.ident.name != "<init>")
        {
            let owner = program.type_name(base.owner);
            let takes_any_request = system
                .code
                .signature(base)
                .0
                .iter()
                .any(|it| system.code.is_named(it, "*.ServletRequest"));
            if support::struts_twin(&owner)
                .is_some_and(|it| takes_any_request || !support::has_member(&it, &decl.ident.name))
                && decl.ident.name != "toString"
            {
                let reason = format!(
                    "overrides {owner}.{}, which the service does not call",
                    decl.ident.name
                );
                self.changes
                    .gaps
                    .push((program.part(method.owner, 0).1.ident.offset, reason));
                let overrides = marks(system, method.into())
                    .into_iter()
                    .filter(|it| it.name == "java.lang.Override");
                self.changes.edits.extend(carry::remove_attributes(
                    self.file.text,
                    overrides.map(|it| it.span.range()),
                ));
            }
        }
        if let Some((reason, Body::Block(block))) =
            self.plan.closed_handlers.get(&method).zip(decl.body)
        {
            let indent = indent_at(self.file.text, decl.span.range().start);
            let refusal = format!(
                "\n{indent}    {}.refuse({});",
                self.name("bridge.support.web.Routes"),
                quoted(reason)
            );
            self.changes.edits.push(Edit::insert(
                unit.stmts[block].span.range().start + 1,
                refusal,
            ));
        }
    }

    fn call(&mut self, call: Node, name_start: usize) {
        let (name, text) = (call.name(), self.file.text);
        let (ExprKind::Call { .. }, Some(receiver)) = (call.kind(), call.receiver()) else {
            return;
        };
        let (span, name_end) = (
            call.unit().exprs[call.id].span.range(),
            name_start + name.len(),
        );
        let reads_settings = match name {
            "load" | "loadFromXML" => call.is_call_on(&["java.util.Properties"]),
            "getString" => {
                self.application.has_secret_settings
                    && call.is_call_on(&["java.util.ResourceBundle"])
            }
            _ => false,
        };
        if reads_settings
            && !matches!(receiver.kind(), ExprKind::Super(_))
            && let Some((dot, open)) = text[..name_start]
                .rfind('.')
                .zip(text[name_end..].find('('))
        {
            let settings = self.name("bridge.support.Settings");
            self.changes
                .edits
                .push(Edit::insert(span.start, format!("{settings}.{name}(")));
            self.changes
                .edits
                .push(Edit::replace(dot..name_end + open + 1, ", "));
        }
        if call.is_call_on(&["*.ServletRequest", "*.ServletResponse", "*.HttpSession"])
            && !call.runs_source()
        {
            let new = RENAMED_METHODS.iter().find(|it| it.0 == name);
            self.changes
                .edits
                .extend(new.map(|it| Edit::replace(name_start..name_end, it.1)));
            if let ("setStatus", Some(status), Some(_)) = (name, call.argument(0), call.argument(1))
            {
                self.changes.edits.push(Edit::replace(
                    call.unit().exprs[status.id].span.range().end..span.end - 1,
                    "",
                ));
            }
        }
    }
}
