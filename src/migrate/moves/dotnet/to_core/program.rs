//! The service's `Program.cs`.

use super::project::Project;
use super::{libraries, quoted, routes};
use crate::base::distinct;
use crate::migrate::moves::carry::Item;
use crate::migrate::moves::dotnet::surface::{Flavour, Login, UrlRule, identity};
use crate::migrate::service::Placement;
use crate::resolve::Ty;

pub const FOLDER_VARIABLE: &str = "SITE_FOLDER";

/// The providers of connections that code may ask for by name, each with its factory.
pub(super) fn factories(project: &Project) -> Vec<(&'static str, &'static str)> {
    const FACTORIES: &[(&str, &str)] = &[
        (
            "System.Data.SqlClient",
            "System.Data.SqlClient.SqlClientFactory",
        ),
        ("System.Data.SQLite", "System.Data.SQLite.SQLiteFactory"),
        ("Mono.Data.Sqlite", "Mono.Data.Sqlite.SqliteFactory"),
        (
            "MySql.Data.MySqlClient",
            "MySql.Data.MySqlClient.MySqlClientFactory",
        ),
        ("Npgsql", "Npgsql.NpgsqlFactory"),
        (
            "Oracle.ManagedDataAccess.Client",
            "Oracle.ManagedDataAccess.Client.OracleClientFactory",
        ),
    ];
    let is_named = |name: &str| {
        project
            .values
            .iter()
            .any(|it| it.provider.as_deref() == Some(name))
    };
    let asks = project
        .used
        .contains("System.Data.Common.DbProviderFactories");
    FACTORIES
        .iter()
        .copied()
        .filter(|(name, _)| asks && is_named(name))
        .collect()
}

/// `secrets` are the variables that other code reads by itself.
pub(super) fn text(project: &Project, secrets: &[&str]) -> String {
    let usings = [
        "using Bridge.Support;",
        "using Microsoft.AspNetCore.Builder;",
        "using Microsoft.Extensions.DependencyInjection;",
    ];
    let paragraphs = [
        Vec::from(usings.map(str::to_owned)),
        variables(project, secrets),
        services(project),
        site(project),
        endpoints(project),
    ];
    let written = paragraphs
        .iter()
        .filter(|it| !it.is_empty())
        .map(|lines| lines.join("\n") + "\n");
    Vec::from_iter(written).join("\n")
}

fn variables(project: &Project, secrets: &[&str]) -> Vec<String> {
    let line = |key: &str, variable: &str, is_required: bool| {
        let required = if is_required {
            ", isRequired: true"
        } else {
            ""
        };
        format!(
            "builder.Configuration.FromVariable({}, {}{required});",
            quoted(key),
            quoted(variable)
        )
    };
    let mut lines = vec![
        "var builder = WebApplication.CreateBuilder(new WebApplicationOptions { Args = args, ContentRootPath = System.AppContext.BaseDirectory });".to_owned(),
        line("Site:PathBase", "PATH_BASE", false),
    ];
    lines.extend(
        project
            .reads_site_files
            .then(|| line("Site:Folder", FOLDER_VARIABLE, true)),
    );
    lines.extend(project.values.iter().map(|it| {
        let section = ["AppSettings", "ConnectionStrings"][usize::from(it.is_connection)];
        line(
            &format!("{section}:{}", it.key),
            &it.variable,
            it.value.is_none(),
        )
    }));
    lines.extend(secrets.iter().map(|it| line(it, it, true)));
    if project.moved.asks_old_system() {
        lines.push(line("OldSystem:Url", identity::URL_VARIABLE, true));
        lines.push(line("OldSystem:Key", identity::KEY_VARIABLE, true));
    }
    lines
}

fn flavours(project: &Project) -> Vec<Flavour> {
    let actions = project.moved.surface.actions.iter().enumerate();
    distinct(
        actions
            .filter(|(index, _)| project.moved.actions.contains_key(index))
            .map(|(_, it)| it.flavour == Flavour::WebApi),
    )
    .into_iter()
    .map(|is_web_api| {
        if is_web_api {
            Flavour::WebApi
        } else {
            Flavour::Mvc
        }
    })
    .collect()
}

fn services(project: &Project) -> Vec<String> {
    let mut lines = Vec::from_iter(flavours(project).into_iter().map(|flavour| {
        let kind = if flavour == Flavour::WebApi {
            "WebApi"
        } else {
            "Mvc"
        };
        format!("new {kind}Controllers().AddTo(builder.Services.AddControllers());")
    }));
    let registrations = project.moved.injection.registrations.iter();
    let carried =
        registrations.filter(|(class, _)| project.carried.items.contains(&Item::Type(*class)));
    lines.extend(carried.map(|(_, call)| format!("builder.Services.{call};")));
    let factories = factories(project);
    lines.extend(factories.iter().map(|(name, class)| {
        format!(
            "System.Data.Common.DbProviderFactories.RegisterFactory({}, {class}.Instance);",
            quoted(name)
        )
    }));
    let mut names = project
        .used
        .iter()
        .map(String::as_str)
        .chain(factories.iter().map(|it| it.0));
    if names.any(|it| it.starts_with(libraries::MONO_SQLITE)) {
        lines.push(
            "NativeLibraries.FindSqliteFor(typeof(Mono.Data.Sqlite.SqliteConnection).Assembly);"
                .to_owned(),
        );
    }
    lines.extend((!project.sections.is_empty()).then(|| "WebConfigSections.Load();".to_owned()));
    lines
}

fn site(project: &Project) -> Vec<String> {
    let (surface, program) = (&project.moved.surface, project.moved.original.code.program);
    let name = |class| program.display(&Ty::plain(class));
    let pipeline = &surface.pipeline;
    let mut inside = Vec::from_iter(
        pipeline
            .application
            .map(|it| format!("site.Application = () => new {}();", name(it))),
    );
    inside.extend(
        pipeline
            .modules
            .iter()
            .map(|it| format!("site.Modules.Add(typeof({}));", name(it.class))),
    );
    if let (Login::Remote { api_takes_cookies }, true) =
        (&surface.login, project.moved.asks_old_system())
    {
        let ignores = !api_takes_cookies && flavours(project).contains(&Flavour::WebApi);
        let options = if ignores {
            " { IgnoresCookies = WebApiControllers.Answers }"
        } else {
            ""
        };
        inside.push(format!(
            "site.Login = new RemoteLogin(app.Configuration){options}.Identify;"
        ));
    }
    let served = || {
        surface
            .endpoints
            .iter()
            .filter(|it| !matches!(it.placement, Placement::Left(_)))
    };
    let rules = surface
        .url_rules
        .iter()
        .filter(|rule| served().any(|it| rule.may_govern(&it.path)));
    inside.extend(rules.map(|it| format!("site.Rules.Add({});", rule(it))));
    let mut lines = vec![
        "var app = builder.Build();".to_owned(),
        "app.UseSite(site =>".to_owned(),
        "{".to_owned(),
    ];
    lines.extend(inside.iter().map(|line| format!("    {line}")));
    lines.push("});".to_owned());
    let owin = pipeline
        .start
        .iter()
        .filter(|it| !program.method(**it).ident.name.contains('_'));
    lines.extend(owin.map(|&it| match program.is_static(it) {
        true => format!("{}.Configuration(new Owin.AppBuilder());", name(it.owner)),
        false => format!(
            "new {}().Configuration(new Owin.AppBuilder());",
            name(it.owner)
        ),
    }));
    lines
}

fn rule(rule: &UrlRule) -> String {
    let lists = [
        ("users", &rule.users),
        ("roles", &rule.roles),
        ("verbs", &rule.verbs),
    ];
    let given = lists.iter().filter(|(_, list)| !list.is_empty());
    let arguments = String::from_iter(
        given.map(|(name, list)| format!(", {name}: {}", quoted(&list.join(",")))),
    );
    format!(
        "UrlRule.{}({}{arguments})",
        if rule.allows { "Allow" } else { "Deny" },
        quoted(&rule.path)
    )
}

fn endpoints(project: &Project) -> Vec<String> {
    let (surface, program) = (&project.moved.surface, project.moved.original.code.program);
    let mut lines =
        Vec::from_iter((!flavours(project).is_empty()).then(|| "app.MapControllers();".to_owned()));
    let named = routes::named(project.moved.original.code).into_iter();
    let has_web_api = flavours(project).contains(&Flavour::WebApi);
    lines.extend(named.filter(|_| has_web_api).map(|(name, template)| {
        format!(
            "WebApiControllers.NameRoute({}, {});",
            quoted(&name),
            quoted(&template)
        )
    }));
    for endpoint in &surface.endpoints {
        let Some(handler) = endpoint.handler.map(|it| &surface.handlers[it]) else {
            continue;
        };
        let verb = Some(&handler.route.verb)
            .filter(|it| *it != "ANY")
            .map(|it| format!(", {}", quoted(it)));
        let closed = match &endpoint.placement {
            Placement::Closed(reason) => {
                format!(".WithMetadata(new ClosedAttribute({}))", quoted(reason))
            }
            _ => String::new(),
        };
        let (class, path) = (
            program.display(&Ty::plain(handler.class)),
            quoted(&routes::template(&handler.route)),
        );
        lines.push(format!(
            "app.MapHandler<{class}>({path}{}){closed};",
            verb.unwrap_or_default()
        ));
    }
    lines.push("app.Run();".to_owned());
    lines
}
