//! Who may call: security annotations, `web.xml` constraints and the URL rules of Spring Security and Shiro.

use super::reader::{distinct, words};
use super::{Reader, Web, url};
use crate::base::FileId;
use crate::config::Element;
use crate::frameworks::Guard;
use crate::resolve::{Annotation, MethodId, Node, TypeId};

const MARKS: &[&str] = &[
    "*.prepost.PreAuthorize",
    "*.annotation.Secured",
    "*.security.RolesAllowed",
    "*.security.PermitAll",
    "*.security.DenyAll",
    "*.annotation.RequiresRoles",
    "*.annotation.RequiresPermissions",
    "*.annotation.RequiresAuthentication",
    "*.annotation.RequiresUser",
    "*.annotation.ServletSecurity",
];

/// What annotations say of a method, or else of its class.
pub fn declared(reader: &Reader, class: TypeId, method: MethodId) -> Guard {
    let declarations = reader.code.overridden(method, class).into_iter();
    let mark = (declarations.filter(|it| reader.program.is_source(it.owner)))
        .find_map(|it| reader.code.annotation(it, MARKS))
        .or_else(|| reader.inherited(class, MARKS));
    mark.map_or(Guard::Unknown, |mark| of_annotation(reader, mark))
}

fn of_annotation<'c>(reader: &Reader<'c>, mark: Annotation<'c>) -> Guard {
    match mark.simple_name() {
        "PreAuthorize" => of_expression(&reader.strings(mark, &["value"]).concat()),
        "PermitAll" => Guard::Anyone,
        "RequiresAuthentication" | "RequiresUser" => Guard::SignedIn,
        "ServletSecurity" => {
            let constraints = mark.nested("value").into_iter();
            let roles: Vec<_> = constraints
                .flat_map(|it| reader.strings(it, &["rolesAllowed"]))
                .collect();
            if roles.is_empty() {
                Guard::Unknown
            } else {
                of_roles(roles)
            }
        }
        _ => of_roles(reader.strings(mark, &["value"])),
    }
}

/// No role at all means that nobody may.
pub fn of_roles(roles: Vec<String>) -> Guard {
    let has = |names: &[&str]| roles.iter().any(|role| names.contains(&role.as_str()));
    if has(&["IS_AUTHENTICATED_ANONYMOUSLY", "ROLE_ANONYMOUS"]) {
        Guard::Anyone
    } else if has(&[
        "*",
        "**",
        "IS_AUTHENTICATED_FULLY",
        "IS_AUTHENTICATED_REMEMBERED",
    ]) {
        Guard::SignedIn
    } else {
        Guard::Roles(distinct(roles))
    }
}

fn of_expression(expression: &str) -> Guard {
    let has = |names: &[&str]| names.iter().any(|name| expression.contains(name));
    let quoted: Vec<String> =
        (expression.split('\'').skip(1).step_by(2).map(String::from)).collect();
    if has(&["permitAll", "isAnonymous"]) {
        Guard::Anyone
    } else if has(&["denyAll"]) || has(&["Role", "Authority", "Permi"]) && !quoted.is_empty() {
        of_roles(quoted)
    } else if has(&["Authenticated", "isRememberMe"]) {
        Guard::SignedIn
    } else if has(&["(", "#"]) || expression.is_empty() {
        Guard::Unknown
    } else {
        of_roles(words(expression).map(String::from).collect())
    }
}

struct Rule {
    pattern: String,
    /// Empty for all.
    verbs: Vec<String>,
    omitted_verbs: Vec<String>,
    guard: Guard,
    file: FileId,
}

impl Rule {
    fn new(pattern: String, verbs: Vec<String>, guard: Guard, file: FileId) -> Self {
        Self {
            pattern,
            verbs,
            omitted_verbs: Vec::new(),
            guard,
            file,
        }
    }
}

pub struct Constraints {
    container: Vec<Rule>,
    spring: Vec<Rule>,
}

impl Constraints {
    pub fn new(reader: &Reader) -> Self {
        let mut spring = spring_xml_rules(reader);
        spring.extend(listed_rules(reader));
        for start in ["authorizeRequests", "authorizeHttpRequests"] {
            for call in reader.calls(start) {
                spring_code_rules(reader, call, &mut spring);
            }
        }
        Self {
            container: container_rules(reader),
            spring,
        }
    }

    /// A container takes the best pattern, and Spring Security the first.
    pub fn guard(&self, web: &Web, verb: &str, path: &str, file: FileId) -> Guard {
        let applies = |rule: &&Rule| {
            let lists = |verbs: &[String]| verbs.iter().any(|it| it.eq_ignore_ascii_case(verb));
            (rule.verbs.is_empty()
                || lists(&rule.verbs)
                || verb == "ANY" && rule.guard != Guard::Anyone)
                && !lists(&rule.omitted_verbs)
                && web.reach(rule.file, file).is_some()
        };
        let rank = |rule: &&Rule| {
            let pattern = &rule.pattern;
            (pattern == path, pattern.ends_with("/*"), pattern.len())
        };
        let of_container = (self.container.iter().rev())
            .filter(|rule| rule.pattern == "/" || url::matches_servlet_pattern(&rule.pattern, path))
            .filter(applies)
            .max_by_key(rank);
        let lower_path = path.to_lowercase();
        let of_spring = (self.spring.iter())
            .filter(|rule| {
                // Before version 4, and in Acegi, a request's path is put in lower case first.
                [path, &lower_path]
                    .iter()
                    .any(|it| url::matches_ant_pattern(&rule.pattern, it))
            })
            .find(applies);
        (of_container.filter(|rule| rule.guard != Guard::Anyone))
            .or(of_spring)
            .or(of_container)
            .map_or(Guard::Unknown, |rule| rule.guard.clone())
    }
}

fn container_rules(reader: &Reader) -> Vec<Rule> {
    let texts = |holder: Element, name| -> Vec<String> {
        (holder.children_named(name).map(|it| it.text().into_owned())).collect()
    };
    let mut rules = Vec::new();
    for (document, root) in reader.xml(&["web-app", "web-fragment"]) {
        for constraint in root.children_named("security-constraint") {
            let roles = constraint.child("auth-constraint");
            let guard = roles.map_or(Guard::Anyone, |it| of_roles(texts(it, "role-name")));
            for resources in constraint.children_named("web-resource-collection") {
                rules.extend(
                    texts(resources, "url-pattern")
                        .into_iter()
                        .map(|pattern| Rule {
                            omitted_verbs: texts(resources, "http-method-omission"),
                            ..Rule::new(
                                pattern,
                                texts(resources, "http-method"),
                                guard.clone(),
                                document.file,
                            )
                        }),
                );
            }
        }
    }
    rules
}

fn spring_xml_rules(reader: &Reader) -> Vec<Rule> {
    let mut rules = Vec::new();
    let holders = [
        "http",
        "filter-security-metadata-source",
        "filter-invocation-definition-source",
    ];
    for (document, http) in holders
        .iter()
        .flat_map(|it| reader.spring_elements("security", it))
    {
        for element in std::iter::once(http).chain(http.children_named("intercept-url")) {
            let is_open = ["security", "filters"]
                .iter()
                .any(|it| element.attribute(it) == Some("none"));
            let guard = is_open.then_some(Guard::Anyone);
            let guard = guard.or_else(|| element.attribute("access").map(of_expression));
            if let Some((pattern, guard)) = element.attribute("pattern").zip(guard) {
                let verbs = element
                    .attribute("method")
                    .map(String::from)
                    .into_iter()
                    .collect();
                rules.push(Rule::new(pattern.to_owned(), verbs, guard, document.file));
            }
        }
    }
    rules
}

/// Acegi's and Shiro's lines of `pattern = access`, in a property of a bean.
fn listed_rules(reader: &Reader) -> Vec<Rule> {
    type Read = fn(&str) -> Guard;
    let readers: [(_, Read); 3] = [
        ("objectDefinitionSource", of_expression),
        ("filterChainDefinitions", of_shiro_filters),
        ("filterChainDefinitionMap", of_shiro_filters),
    ];
    let beans = reader.context.spring_beans();
    let mut rules = Vec::new();
    for bean in &beans.all {
        for (name, read) in readers {
            // The lines may be a `String` bean of their own.
            let is_value = bean
                .names
                .iter()
                .any(|it| it.to_lowercase().ends_with(&name.to_lowercase()));
            let lists = bean
                .property(name)
                .or(bean.arguments.first().filter(|_| is_value));
            for line in lists.into_iter().flat_map(|it| it.entries()) {
                if let Some(access) = line.value.text().filter(|_| line.name.starts_with('/')) {
                    let guard = read(access);
                    rules.push(Rule::new(line.name, Vec::new(), guard, line.place.file));
                }
            }
        }
    }
    rules
}

/// `anon`, or `authc, roles[admin]`.
fn of_shiro_filters(filters: &str) -> Guard {
    let roles = ["roles[", "perms["]
        .iter()
        .find_map(|it| filters.split_once(it)?.1.split_once(']'));
    let has = |names: &[&str]| words(filters).any(|word| names.contains(&word));
    match roles {
        Some((roles, _)) => of_roles(words(&roles.replace('"', "")).map(String::from).collect()),
        None if has(&["authc", "authcBasic", "user"]) => Guard::SignedIn,
        None if has(&["anon"]) => Guard::Anyone,
        None => Guard::Unknown,
    }
}

fn spring_code_rules<'c>(reader: &Reader<'c>, start: Node<'c>, rules: &mut Vec<Rule>) {
    let body = start.method.into_iter().flat_map(|it| reader.code.body(it));
    let is_matcher = |it: &Node| {
        matches!(
            it.name(),
            "antMatchers" | "mvcMatchers" | "requestMatchers" | "anyRequest"
        )
    };
    let mut matchers: Vec<Node> = body.filter(is_matcher).collect();
    matchers.sort_by_key(|it| it.unit().exprs[it.id].span.end);
    for matcher in matchers {
        let Some(decision) = matcher.next_call() else {
            continue;
        };
        let guard = match decision.name() {
            "permitAll" | "anonymous" => Guard::Anyone,
            "authenticated" | "fullyAuthenticated" | "rememberMe" => Guard::SignedIn,
            "hasRole" | "hasAnyRole" | "hasAuthority" | "hasAnyAuthority" | "denyAll" => {
                of_roles(reader.argument_texts(decision))
            }
            "access" => of_expression(&reader.argument_texts(decision).concat()),
            _ => continue,
        };
        let is_verb = |it: &Node| it.receiver().is_some_and(|it| it.name() == "HttpMethod");
        let (verbs, patterns): (Vec<Node>, Vec<Node>) = matcher.arguments().partition(is_verb);
        let verbs: Vec<String> = verbs.iter().map(|it| it.name().to_owned()).collect();
        let mut patterns: Vec<String> = patterns
            .into_iter()
            .flat_map(|it| reader.texts(it))
            .collect();
        if patterns.is_empty() {
            patterns.push("/**".to_owned());
        }
        let rule = |pattern| Rule::new(pattern, verbs.clone(), guard.clone(), start.place().file);
        rules.extend(patterns.into_iter().map(rule));
    }
}
