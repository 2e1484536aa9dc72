//! Makes Spring controllers of the translated controllers and handlers.

use super::super::surface::{Action, Filter, Flavour, Requirement, Source, Surface};
use super::beans::{Beans, scope_annotation};
use super::startup::Startup;
use super::written::{Written, annotation, spring, strings, support};
use super::{checks, cors, models, routes, served};
use crate::base::{FileId, Map, distinct};
use crate::frameworks::aspnet::attributes::{self, Attribute};
use crate::frameworks::aspnet::lookup::simple_name;
use crate::resolve::{Code, Declaration, MethodId, Ty, TypeId};
use crate::translate::Target;
use crate::translate::gap::Gap;
use crate::translate::names::{camel_case, first_free, pascal_case};
use crate::translate::tree::{Expr, Member, MemberKind, Parameter, Stmt, Type};

/// The attributes of libraries whose meaning the annotations take over, apart from those of verbs.
#[rustfmt::skip]
const REPLACED: &[&str] = &[
    "AcceptVerbs", "ActionName", "AllowAnonymous", "Authorize", "DisableCors", "EnableCors", "NonAction", "Route", "RouteArea", "RoutePrefix", "ValidateInput",
];
/// Those that change what a client sees, and have no counterpart.
#[rustfmt::skip]
const LOST: &[&str] = &[
    "EnableQuery", "OutputCache", "OverrideActionFilters", "OverrideAuthorization", "OverrideExceptionFilters",
    "Queryable", "RequireHttps",
];

fn attributes_of<'c>(code: &'c Code<'c>, action: &Action) -> Vec<Attribute<'c>> {
    let own = attributes::on_method(code, action.method, action.controller);
    [attributes::on_class(code, action.controller), own].concat()
}

/// Where each starts.
pub fn replaced_attributes<'c>(code: &'c Code<'c>, surface: &Surface) -> Vec<(FileId, u32)> {
    let mut places = Vec::new();
    for action in &surface.actions {
        let is_replaced = |it: &&Attribute| match (it.class, it.written.simple_name()) {
            (Some(class), _) => action.filters.iter().any(|filter| filter.class == class),
            (None, name) => REPLACED.contains(&name) || name.starts_with("Http"),
        };
        let all = attributes_of(code, action);
        places.extend(
            all.iter()
                .filter(is_replaced)
                .map(|it| (it.written.place().file, it.written.syntax().span.start)),
        );
    }
    places
}

/// Gives the risks.
pub fn annotate(
    written: &mut Written,
    surface: &Surface,
    beans: &Beans,
    startup: &Startup,
) -> Vec<String> {
    let (code, (actions, handlers)) = (written.code, served(surface));
    let (mut risks, mut factories) = (Vec::new(), Map::default());
    for class in distinct(
        actions
            .iter()
            .map(|&index| surface.actions[index].controller),
    ) {
        let own = Vec::from_iter(
            actions
                .iter()
                .filter(|&&it| surface.actions[it].controller == class),
        );
        let on_class = attributes::on_class(code, class);
        let is_check =
            |it: &&Attribute| it.class.is_none() && it.written.simple_name() == "Authorize";
        let shared = on_class.iter().filter(is_check).count();
        let is_shared = |filter: &&Filter| matches!(filter.on, Some(Declaration::Type(..)));
        let first = &surface.actions[*own[0]];
        let mut marks = stereotype();
        marks.extend(first.requirements.iter().take(shared).map(authorize));
        marks.extend(filtered_by(
            written,
            class,
            first.filters.iter().filter(is_shared),
            &mut factories,
        ));
        add(written.class_mut(class), marks);
        let injected = beans.injected(class);
        if let Some(injected) = injected.filter(|it| !code.signature(it.constructor).0.is_empty()) {
            let autowired = spring("beans.factory.annotation", "Autowired");
            add(
                written.method_mut(injected.constructor),
                vec![autowired.into()],
            );
        }
        for &index in own {
            let action = &surface.actions[index];
            let mut marks = routes::mapping(&action.routes);
            marks.extend(checks::closure_of(surface, index).map(closed));
            marks.extend(
                action
                    .allows_anonymous
                    .then(|| support("AllowAnonymous").into()),
            );
            marks.extend(action.requirements.iter().skip(shared).map(authorize));
            let filters = action.filters.iter().filter(|it| !is_shared(it));
            marks.extend(filtered_by(written, class, filters, &mut factories));
            match cross_origin(code, action, startup) {
                Ok(policy) => marks.extend(policy),
                Err(risk) => risks.push(risk),
            }
            for attribute in attributes_of(code, action) {
                let (name, syntax) = (attribute.written.simple_name(), attribute.written.syntax());
                risks.extend(
                    LOST.contains(&name)
                        .then(|| format!("[{name}] has no effect in the service.")),
                );
                let allows_markup = name == "ValidateInput"
                    && written
                        .argument(attribute.written.on, syntax, "0")
                        .as_deref()
                        == Some("false");
                let mark = Expr::from(support("AllowsMarkup"));
                marks.extend((allows_markup && !marks.contains(&mark)).then_some(mark));
            }
            annotate_action(
                written,
                action,
                marks,
                injected.and_then(|it| it.gap.clone()),
            );
        }
    }
    for class in distinct(handlers.iter().map(|&index| surface.handlers[index].class)) {
        let own = Vec::from_iter(
            handlers
                .iter()
                .map(|&it| &surface.handlers[it])
                .filter(|it| it.class == class),
        );
        let mut marks = routes::mapping(&Vec::from_iter(own.iter().map(|it| it.route.clone())));
        marks.extend(checks::closure_of_handler(surface, class).map(closed));
        add(written.class_mut(class), stereotype());
        add(entry_of(written, class, own[0].method), marks);
    }
    risks
}

/// The action's own policy takes the place of its controller's, and that of the global one.
fn cross_origin<'c>(
    code: &'c Code<'c>,
    action: &Action,
    startup: &Startup,
) -> Result<Option<Expr>, String> {
    let own = attributes::on_method(code, action.method, action.controller);
    let mut all = own
        .into_iter()
        .chain(attributes::on_class(code, action.controller));
    match all.find(|it| it.is(&["EnableCors", "DisableCors"])) {
        _ if !startup.enables_cors || action.flavour != Flavour::WebApi => Ok(None),
        None => Ok(startup.cors.clone()),
        Some(it) if it.is(&["DisableCors"]) => Ok(None),
        Some(it) => cors::of_attribute(it.written).map(Some).ok_or_else(|| {
            format!(
                "The CORS policy of {} is computed, so the service has none.",
                action.controller_name
            )
        }),
    }
}

fn add(member: Option<&mut Member>, marks: Vec<Expr>) {
    member
        .into_iter()
        .for_each(|member| member.attributes.extend(marks.clone()));
}

fn stereotype() -> Vec<Expr> {
    vec![
        spring("web.bind.annotation", "RestController").into(),
        scope_annotation("prototype"),
    ]
}

fn closed(reason: &str) -> Expr {
    annotation(support("Closed"), [("value", Expr::string(reason))])
}

fn authorize(requirement: &Requirement) -> Expr {
    let lists = [("roles", &requirement.roles), ("users", &requirement.users)].into_iter();
    let lists = lists.filter(|(_, names)| !names.is_empty());
    annotation(
        support("Authorize"),
        lists.map(|(key, names)| (key, Expr::string(&names.join(",")))),
    )
}

/// Adds a static method that makes each filter. `factories` has the names in use, with what each makes.
fn filtered_by<'f>(
    written: &mut Written,
    class: TypeId,
    filters: impl Iterator<Item = &'f Filter>,
    factories: &mut Map<(TypeId, String), Expr>,
) -> Option<Expr> {
    let (code, mut names) = (written.code, Vec::new());
    for (on, filter) in distinct(filters.filter_map(|it| Some((it.on?, it.class)))) {
        for attribute in attributes::on(code, on)
            .iter()
            .filter(|it| it.class == Some(filter))
        {
            let ((owner, part), ty) = (attribute.written.on.part(), written.java_class(filter));
            let made = (written
                .names
                .attribute(owner, part, attribute.written.syntax()))
            .unwrap_or_else(|gap| gap.value(ty.clone(), Target::Java));
            let wish = format!("new{}", pascal_case(attribute.written.simple_name()));
            let is_taken = |name: &str| {
                written
                    .class(class)
                    .is_some_and(|it| it.members().iter().any(|it| it.name == name))
            };
            let name = first_free(&wish, |name| {
                factories
                    .get(&(class, name.to_owned()))
                    .map_or(!is_taken(name), |known| *known == made)
            });
            if factories
                .insert((class, name.clone()), made.clone())
                .is_none()
            {
                written.add_member(
                    class,
                    Member::method(
                        &["static"],
                        ty,
                        &name,
                        Vec::new(),
                        vec![Stmt::returning(made)],
                    ),
                );
            }
            names.push(name);
        }
    }
    (!names.is_empty()).then(|| annotation(support("FilteredBy"), [("value", strings(names))]))
}

/// The method that Spring calls. For an inherited one that is a new method, as each subclass has routes of its own.
fn entry_of<'w>(
    written: &'w mut Written,
    class: TypeId,
    method: MethodId,
) -> Option<&'w mut Member> {
    if method.owner == class {
        return written.method_mut(method);
    }
    let program = &written.code.program;
    let inherited = written.method(method)?;
    let MemberKind::Method(declared) = &inherited.kind else {
        return None;
    };
    let java_type = |ty: &Ty| {
        written
            .names
            .java_type(class, &program.seen_from(class, method.owner, ty))
    };
    let signature = program.signature(method);
    let parameters = signature.parameters.iter().zip(&declared.parameters);
    let parameters =
        Vec::from_iter(parameters.map(|(ty, it)| Parameter::new(java_type(ty), &it.name)));
    let call = Expr::name(&inherited.name).apply(Vec::from_iter(
        parameters.iter().map(|it| Expr::local(&it.name)),
    ));
    let returns: Type = java_type(&signature.returns);
    let body = vec![if returns.is_word("void") {
        call.into()
    } else {
        Stmt::returning(call)
    }];
    let entry = Member::method(
        &["public"],
        returns,
        format!("{}Action", inherited.name),
        parameters,
        body,
    );
    written.add_member(class, entry);
    written.class_mut(class)?.members_mut().last_mut()
}

fn annotate_action(
    written: &mut Written,
    action: &Action,
    marks: Vec<Expr>,
    mut gap: Option<String>,
) {
    let (code, method) = (written.code, action.method);
    let mut sources = Vec::new();
    for (index, parameter) in action.parameters.iter().enumerate() {
        let mut name = parameter.name.clone();
        for attribute in attributes::on(code, Declaration::Parameter(method, index)) {
            let (on, syntax) = (attribute.written.on, attribute.written.syntax());
            match attribute.written.simple_name() {
                "FromUri" | "FromBody" => {
                    name = written.argument(on, syntax, "Name").unwrap_or(name)
                }
                "Bind"
                    if syntax.arguments.len() == 1
                        && written.argument(on, syntax, "Prefix").is_some() =>
                {
                    name = written.argument(on, syntax, "Prefix").unwrap_or(name);
                }
                other => gap = Some(format!("no rule binds a parameter that has [{other}]")),
            }
        }
        let ty = code.program.seen_from(
            action.controller,
            method.owner,
            &code.signature(method).0[index],
        );
        if [
            "FormCollection",
            "FormDataCollection",
            "JObject",
            "JToken",
            "JArray",
        ]
        .contains(&simple_name(code, &ty))
            || ty == Ty::Dynamic
        {
            gap = Some(format!(
                "no rule binds a parameter of type {}",
                code.program.display(&ty)
            ));
        }
        let source = match parameter.source {
            Source::Body if is_simple_here(code, Declaration::Parameter(method, index), &ty) => {
                Source::Url
            }
            source => source,
        };
        let default = code.program.method(method).parameters[index].default;
        let default = default.map(|value| written.names.constant(method.owner, method.part, value));
        sources.push((source, name, default, models::nullable_mark(code, &ty)));
    }
    let Some(member) = entry_of(written, action.controller, method) else {
        return;
    };
    member.attributes.extend(marks);
    if !member.name.eq_ignore_ascii_case(&camel_case(&action.name)) {
        member.attributes.push(annotation(
            support("ActionName"),
            [("value", Expr::string(&action.name))],
        ));
    }
    let MemberKind::Method(signature) = &mut member.kind else {
        return;
    };
    for (parameter, (source, name, default, nullable)) in
        signature.parameters.iter_mut().zip(sources)
    {
        let renamed =
            (!name.eq_ignore_ascii_case(&parameter.name)).then(|| ("value", Expr::string(&name)));
        let default = default.map(|it| {
            it.map_or(("optional", Expr::literal(true)), |text| {
                ("orElse", Expr::string(&text))
            })
        });
        let elements = renamed.into_iter().chain(default);
        parameter.attributes.extend(match source {
            Source::Url | Source::UrlModel => Some(annotation(support("FromUri"), elements)),
            Source::Anywhere => Some(annotation(support("FromRequest"), elements)),
            Source::Body => Some(support("FromBody").into()),
            Source::Framework => None,
        });
        parameter.attributes.extend(nullable);
    }
    if let Some(gap) = gap.map(Gap::new) {
        let original = written
            .input
            .part(method.owner, method.part)
            .text(code.program.method(method).span);
        if let Some(Member {
            kind: MemberKind::Method(action),
            origin: Some(origin),
            ..
        }) = written.method_mut(method)
        {
            action.body = Some(gap.body(original, Target::Java));
            origin.gap.get_or_insert(gap);
        }
    }
}

/// A generic base's parameter may be a simple value in this controller, and so come from the URL.
fn is_simple_here(code: &Code, parameter: Declaration, ty: &Ty) -> bool {
    let ty = code.program.unlift(ty);
    let is_simple = matches!(ty, Ty::Primitive(_))
        || code.program.is_enum(ty)
        || ["String", "Guid", "DateTime"].contains(&simple_name(code, ty));
    is_simple && !attributes::has(&attributes::on(code, parameter), &["FromBody"])
}
