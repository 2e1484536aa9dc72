//! The checks and filters around actions: attributes, and what start-up code puts on every action.

use super::actions::Action;
use super::{is_in_site, reach};
use crate::facts::Place;
use crate::frameworks::aspnet::attributes::Attribute;
use crate::frameworks::aspnet::lookup::{self, simple_name};
use crate::frameworks::aspnet::{Flavour, Sites, comma_separated};
use crate::ir::ExprId;
use crate::resolve::{Code, Declaration, Evaluator, MethodId, Node, Ty, TypeId};

/// A signed-in visitor who has one of the roles, if any are listed, and one of the names, if any are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Requirement {
    pub roles: Vec<String>,
    pub users: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// A `DelegatingHandler`.
    Message,
    Selection,
    Authentication,
    Authorization,
    Action,
    Exception,
}

#[derive(Clone, Debug)]
pub struct Filter {
    pub class: TypeId,
    pub stage: Stage,
    /// What the attribute is written on; `None` for a global filter.
    pub on: Option<Declaration>,
    /// Whether it may turn a visitor away. A target that cannot run all of it must close the endpoint.
    pub may_refuse: bool,
}

/// One `Filters.Add` or `MessageHandlers.Add`.
pub struct GlobalFilter {
    pub flavour: Flavour,
    /// The call, and the method that holds it.
    pub call: (MethodId, ExprId),
    pub place: Place,
    /// For the library's `AuthorizeAttribute`.
    pub requirement: Option<Requirement>,
    /// For a class of the tree.
    pub filter: Option<Filter>,
    pub unread_check: Option<String>,
}

/// Attributes of libraries that turn nobody away for who they are.
#[rustfmt::skip]
const HARMLESS: &[&str] = &[
    "AcceptVerbs", "ActionName", "ApiExplorerSettings", "AsyncTimeout", "Browsable", "Category", "CLSCompliant",
    "CompilerGenerated", "DebuggerNonUserCode", "DebuggerStepThrough", "Description", "DisableCors", "DisplayName",
    "EditorBrowsable", "EnableCors", "ExcludeFromCodeCoverage", "GeneratedCode", "HandleError",
    "HostAuthentication", "HostAuthenticationFilter", "HttpDelete", "HttpGet", "HttpHead", "HttpOptions",
    "HttpPatch", "HttpPost", "HttpPut", "MethodImpl", "NoAsyncTimeout", "Obsolete", "OutputCache",
    "OverrideActionFilters", "OverrideAuthentication", "OverrideAuthorization", "OverrideExceptionFilters",
    "RequireHttps", "ResponseType", "Route", "RouteArea", "RoutePrefix", "Serializable", "SessionState",
    "SuppressMessage", "SwaggerOperation", "SwaggerResponse", "SwaggerResponseRemoveDefaults", "UsedImplicitly",
    "ValidateInput",
];

#[rustfmt::skip]
const STAGES: &[(Stage, &[&str])] = &[
    (Stage::Message, &["DelegatingHandler", "MessageProcessingHandler"]),
    (Stage::Selection, &["ActionMethodSelector", "ActionNameSelector"]),
    (Stage::Authentication, &["IAuthenticationFilter"]),
    (Stage::Authorization, &["Authorize", "AuthorizationFilter", "IAuthorizationFilter"]),
    (Stage::Action, &["ActionFilter", "IActionFilter", "IResultFilter"]),
    (Stage::Exception, &["ExceptionFilter", "IExceptionFilter", "HandleError"]),
];

pub(super) fn is_selector(attribute: &Attribute) -> bool {
    attribute.class.is_some() && attribute.is(&["ActionMethodSelector", "ActionNameSelector"])
}

fn stem(name: &str) -> &str {
    name.strip_suffix("Attribute").unwrap_or(name)
}

fn unread(name: &str) -> String {
    format!("{name} may be a check, and its code is not in the tree")
}

/// `Ok(None)` for a class that is no filter. The error names a base that nothing is known of.
fn own_filter(
    code: &Code,
    class: TypeId,
    on: Option<Declaration>,
) -> Result<Option<Filter>, String> {
    let supertypes = code.supertypes(&Ty::plain(class));
    let outside = supertypes
        .iter()
        .filter(|ty| lookup::source_class(code, ty).is_none());
    let is_staged = |name: &str| STAGES.iter().any(|(_, names)| names.contains(&name));
    for base in outside.clone().map(|ty| stem(simple_name(code, ty))) {
        let is_interface = base.starts_with('I') && base[1..].starts_with(char::is_uppercase);
        let is_plain = ["", "_", "Object", "Filter", "HttpMessageHandler"].contains(&base);
        if !is_interface && !is_plain && !is_staged(base) && !HARMLESS.contains(&base) {
            return Err(unread(base));
        }
    }
    let has_base =
        |names: &[&str]| (outside.clone()).any(|ty| names.contains(&stem(simple_name(code, ty))));
    let found = STAGES.iter().find(|(_, names)| has_base(names));
    Ok(found.map(|&(stage, _)| Filter {
        class,
        stage,
        on,
        may_refuse: match stage {
            Stage::Exception => false,
            Stage::Message | Stage::Action => reach::may_refuse(code, &code.methods(class)),
            _ => true,
        },
    }))
}

fn requirement(mut list: impl FnMut(&str) -> Option<String>) -> Requirement {
    let mut names = |property| comma_separated(&list(property).unwrap_or_default());
    Requirement {
        roles: names("Roles"),
        users: names("Users"),
    }
}

pub(super) fn apply<'c>(
    code: &Code,
    evaluator: &mut Evaluator<'c>,
    attribute: &Attribute<'c>,
    action: &mut Action,
) {
    let written = attribute.written;
    let mut refuse = |reason| _ = action.unread_check.get_or_insert(reason);
    // Each framework ignores the other's attributes of the same name.
    let theirs = match action.flavour {
        Flavour::WebApi => "System.Web.Mvc.",
        _ => "System.Web.Http.",
    };
    let is_theirs =
        (written.ty().id()).is_some_and(|id| code.program.type_name(id).starts_with(theirs));
    match (attribute.class, written.simple_name()) {
        (Some(class), _) => match own_filter(code, class, Some(written.on)) {
            Ok(filter) => action.filters.extend(filter),
            Err(reason) => refuse(reason),
        },
        (None, "AllowAnonymous") => action.allows_anonymous |= !is_theirs,
        (None, "Authorize") => {
            let is_unread = |name: &&str| {
                (written.argument(name)).is_some_and(|it| evaluator.constant(it).is_none())
            };
            if ["Roles", "Users"].iter().any(is_unread) {
                refuse("the roles of its Authorize attribute cannot be read".to_owned());
            }
            (action.requirements).push(requirement(|name| attribute.property(evaluator, name)));
        }
        (None, "ValidateAntiForgeryToken") => {
            refuse("only the old system can check its anti-forgery token".to_owned());
        }
        (None, name) if HARMLESS.contains(&name) => {}
        (None, name) => refuse(unread(name)),
    }
}

/// The framework whose list a call adds to.
fn list_of(call: Node) -> Option<Flavour> {
    let (code, list) = (call.code, call.receiver()?);
    let owner = list
        .receiver()
        .map(|it| (it.name(), simple_name(code, it.ty())));
    match (list.name(), simple_name(code, list.ty()), owner) {
        ("MessageHandlers", ..) | (_, "HttpFilterCollection", _) => Some(Flavour::WebApi),
        (_, "GlobalFilterCollection", _) | ("Filters", _, Some(("GlobalFilters", _))) => {
            Some(Flavour::Mvc)
        }
        ("Filters", _, Some(("Configuration", _) | (_, "HttpConfiguration"))) => {
            Some(Flavour::WebApi)
        }
        _ => None,
    }
}

pub(super) fn globals<'c>(
    sites: &Sites<'_, 'c>,
    evaluator: &mut Evaluator<'c>,
    root: &str,
) -> Vec<GlobalFilter> {
    let code = sites.context.code;
    let read = |call: Node<'c>| {
        let (flavour, added) = (
            list_of(call)?,
            call.argument(usize::from(call.name() == "Insert"))?,
        );
        is_in_site(sites, root, sites.path_of_class(call.within)).then_some(())?;
        let made = lookup::definition(added).unwrap_or(added);
        let mut global = GlobalFilter {
            flavour,
            call: (call.method?, call.id),
            place: call.place(),
            requirement: None,
            filter: None,
            unread_check: None,
        };
        let own = lookup::source_class(code, made.ty()).filter(|&it| code.is_concrete(it));
        match (own, stem(simple_name(code, made.ty()))) {
            (Some(class), _) => match own_filter(code, class, None) {
                Ok(filter) => global.filter = filter,
                Err(reason) => global.unread_check = Some(reason),
            },
            (None, "Authorize") => {
                let members = made.members();
                let is_read = made.id == added.id
                    && members
                        .iter()
                        .all(|(_, value)| evaluator.constant(*value).is_some());
                global.unread_check = (!is_read)
                    .then(|| "the roles of a global AuthorizeAttribute cannot be read".to_owned());
                global.requirement = Some(requirement(|wanted| {
                    let (_, value) = members.iter().find(|(name, _)| name.as_str() == wanted)?;
                    evaluator.constant(*value)
                }));
            }
            (None, name) if HARMLESS.contains(&name) => {}
            (None, "") => global.unread_check = Some(unread("a global filter")),
            (None, name) => global.unread_check = Some(unread(name)),
        }
        Some(global)
    };
    let calls = lookup::calls(sites.context, &["Add", "Insert", "AddRange"]);
    calls.into_iter().filter_map(read).collect()
}

/// Why filters may be attached to any action in a way that is not read.
pub(super) fn registered_out_of_sight(sites: &Sites, root: &str) -> Option<String> {
    #[rustfmt::skip]
    const CALLS: &[&str] = &[
        "AsActionFilterFor", "AsAuthenticationFilterFor", "AsAuthorizationFilterFor", "AsWebApiActionFilterFor",
        "AsWebApiActionFilterForAllControllers", "AsWebApiAuthenticationFilterFor", "AsWebApiAuthorizationFilterFor",
        "AsWebApiAuthorizationFilterForAllControllers", "AsWebApiAuthorizationFilterWhere", "BindFilter",
        "BindHttpFilter",
    ];
    const BASES: &[&str] = &[
        "*.IFilterProvider",
        "*.IActionInvoker",
        "*.ControllerActionInvoker",
        "*.IHttpActionInvoker",
        "*.ApiControllerActionInvoker",
        "*.HttpControllerDispatcher",
    ];
    let (context, code) = (sites.context, sites.context.code);
    let is_ours = |class| is_in_site(sites, root, sites.path_of_class(class));
    let with_handler = (lookup::calls(context, &["MapHttpRoute"]).into_iter())
        .filter(|call| call.labelled("handler", 4).is_some());
    let mut calls = lookup::calls(context, CALLS)
        .into_iter()
        .chain(with_handler);
    let by_call = calls.find(|call| is_ours(call.within)).map(Node::name);
    let by_class = || {
        let class = lookup::classes(context, BASES)
            .into_iter()
            .find(|&it| is_ours(it))?;
        Some(code.program.info(class).name.as_str())
    };
    (by_call.or_else(by_class)).map(|name| format!("{name} may put a check on any action"))
}
