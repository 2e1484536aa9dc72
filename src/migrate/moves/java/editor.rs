//! The edits that take one Java file to Spring Boot.

use super::application::Application;
use super::beans::marks;
use super::libraries::renamed;
use super::selection::Plan;
use super::support;
use super::system::quoted;
use crate::base::Set;
use crate::ir::{Body, ExprKind, Literal, Modifiers};
use crate::migrate::moves::carry::{self, Changes, Edit, File};
use crate::resolve::{MethodId, Node, Target, Ty, TypeId};
use crate::rules::Locations;
use crate::upgrade::jakarta::names::{has_moved, moved_in, rename_at};
use crate::upgrade::{indent_at, simple_name};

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

pub struct Editor<'a, 'f> {
    pub application: &'a Application<'a>,
    pub plan: &'a Plan,
    pub file: &'f File<'f>,
    words: Set<&'f str>,
    pub changes: Changes,
}

impl Editor<'_, '_> {
    pub fn changes_to(file: &File, application: &Application, plan: &Plan) -> Changes {
        let mut editor = Editor {
            application,
            plan,
            file,
            words: carry::words(file.text),
            changes: Changes::default(),
        };
        editor.run();
        editor.changes
    }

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
