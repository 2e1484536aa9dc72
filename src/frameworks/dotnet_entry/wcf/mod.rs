//! WCF: the operations of each service at each of its addresses.

mod hosting;

use super::attributes::{self, Attribute};
use super::site::{self, Sites};
use super::{ANY, guards, http, lookup, other, runs, template};
use crate::base::Set;
use crate::frameworks::{EntryPoint, Guard, Trigger};
use crate::resolve::{Code, Evaluator, MethodId, Ty, TypeId};
use hosting::{Endpoint, Hosting, Style};

const KIND: &str = "wcf";

struct Operation<'c> {
    contract: TypeId,
    name: String,
    method: MethodId,
    /// The implementation's, then the contract's.
    attributes: Vec<Attribute<'c>>,
}

pub fn find(sites: &Sites) -> Vec<EntryPoint> {
    let (context, code) = (sites.context, sites.context.code);
    let contracts: Vec<TypeId> = (code.annotated("*.ServiceContract"))
        .map(|attribute| attribute.on.owner())
        .collect();
    if contracts.is_empty() && sites.files(".svc").is_empty() {
        return Vec::new();
    }
    let evaluator = &mut context.evaluator();
    let hosting = Hosting::read(sites, evaluator);
    let mut services: Vec<TypeId> = (contracts.iter().flat_map(|&it| code.subtypes_of(it)))
        .filter(|&class| code.is_concrete(class) && lookup::is_in_product(context, class))
        .filter(|&class| !code.is_a(&Ty::plain(class), &["*.ClientBase", "*.DuplexClientBase"]))
        .collect();
    services.sort_unstable();
    services.dedup();

    let mut found = Vec::new();
    for (name, url, place) in &hosting.missing {
        found.push(EntryPoint::new(
            http("POST", url),
            KIND,
            site::missing(name),
            *place,
        ));
    }
    let is_hosted = |contract| {
        let mut classes = code.subtypes_of(contract);
        classes.any(|class| !hosting.endpoints_of(class).is_empty())
    };
    for class in services {
        let endpoints = hosting.endpoints_of(class);
        let mut seen = Set::default();
        for operation in operations(code, evaluator, class, &contracts) {
            let place = code.place_of_method(operation.method);
            let declared = guards::of_attributes(evaluator, &[&operation.attributes]);
            // Beside a hosted class, one without an address is a stand-in.
            if endpoints.is_empty() && !is_hosted(operation.contract) {
                let trigger = other(format!("{}, no address found", operation.name));
                found.push(runs(trigger, KIND, class, operation.method, place));
            }
            let offers = |endpoint: &&Endpoint| {
                (endpoint.contract).is_none_or(|it| code.program.extends(it, operation.contract))
            };
            for endpoint in endpoints.iter().filter(offers) {
                let trigger = trigger(evaluator, endpoint, &operation);
                let key = match &trigger {
                    Trigger::Http { verb, path } => format!("{verb} {path}"),
                    Trigger::Other(address) => address.clone(),
                };
                if seen.insert((key, operation.method)) {
                    let by_path = || Some(guards::of_path(sites, endpoint.file.as_ref()?));
                    found.push(EntryPoint {
                        guard: declared.clone().or_else(by_path).unwrap_or(Guard::Unknown),
                        ..runs(trigger, KIND, class, operation.method, place)
                    });
                }
            }
        }
    }
    found
}

fn operations<'c>(
    code: &'c Code<'c>,
    evaluator: &mut Evaluator<'c>,
    class: TypeId,
    contracts: &[TypeId],
) -> Vec<Operation<'c>> {
    let own = contracts
        .iter()
        .filter(|&&it| code.program.extends(class, it));
    let declarations = own.flat_map(|&contract| code.own_methods(contract));
    let read = |declared: MethodId| {
        let on_contract = attributes::on(code, declared);
        let contract =
            attributes::first(&on_contract, &["OperationContract", "WebGet", "WebInvoke"])?;
        let written = lookup::name_of(code, declared);
        let returns = lookup::simple_name(code, &code.program.signature(declared).returns);
        let plain = match returns {
            "Task" => written.strip_suffix("Async"),
            _ => written
                .strip_prefix("Begin")
                .filter(|_| contract.is_set("AsyncPattern")),
        };
        let renamed = attributes::first(&on_contract, &["OperationContract"])
            .and_then(|it| it.property(evaluator, "Name"));
        let method = (code.program.implementation_in(class, declared))
            .or_else(|| lookup::method_named(code, class, written))?;
        let mut attributes = attributes::on(code, method);
        attributes.extend(on_contract);
        Some(Operation {
            contract: declared.owner,
            name: renamed.unwrap_or_else(|| plain.unwrap_or(written).to_owned()),
            method,
            attributes,
        })
    };
    declarations.filter_map(read).collect()
}

fn trigger<'c>(
    evaluator: &mut Evaluator<'c>,
    endpoint: &Endpoint,
    operation: &Operation<'c>,
) -> Trigger {
    let path = |rest: &str| template::join(&endpoint.address, rest);
    let web = attributes::first(&operation.attributes, &["WebGet", "WebInvoke"]);
    match (endpoint.style, web) {
        (Style::NotHttp, _) => other(path(&operation.name)),
        (Style::Soap, _) | (_, None) => http("POST", &path(&operation.name)),
        (Style::Web | Style::Unstated, Some(web)) => {
            let verb = match web.property(evaluator, "Method") {
                _ if web.is(&["WebGet"]) => "GET".to_owned(),
                Some(verb) if verb == "*" => ANY.to_owned(),
                verb => verb.unwrap_or("POST".to_owned()),
            };
            let written = web.property(evaluator, "UriTemplate");
            let own = template::path_of(written.as_ref().unwrap_or(&operation.name));
            http(&verb, &path(&own))
        }
    }
}
