//! The technical layer of each type, and the uses that run against the layers.

use std::sync::LazyLock;

use super::units::handler_type;
use super::words::{singular, split};
use crate::base::{Map, Name, Set, has_suffix, last_name};
use crate::facts::{Architecture, Facts, Layer, Origin, TypeDependency, TypeFact, Violation};
use crate::ir::TypeKind;

/// A package that holds more than this share of the types is the system, whatever its name says.
const MAX_PACKAGE_SHARE: f32 = 0.7;
/// In fewer types, one package may well hold nearly all.
const MIN_TYPES_FOR_SHARE: usize = 30;
/// How many generations a layer is handed down or up.
const INHERITANCE_ROUNDS: usize = 3;

/// A layer, the last words of its types' names, and the words of its packages.
const WORDS: [(Layer, &str, &str); 5] = [
    (
        Layer::Presentation,
        "controller servlet form viewmodel tag presenter dialog panel",
        "web webapp ui gui mvc controller servlet struts presentation view viewmodel form taglib \
         jsf rest control",
    ),
    (
        Layer::Service,
        "service facade business bll usecase",
        "service business bll facade logic usecase ejb",
    ),
    (
        Layer::DataAccess,
        "dao repository dal persistence",
        "dao dal repository persistence dataaccess data db database hibernate jdbc jpa mybatis \
         ibatis mapper migration",
    ),
    (Layer::Domain, "entity", "domain entity model pojo"),
    (
        Layer::Support,
        "util utility helper constant exception dto config configuration extension",
        "util utility helper common exception dto config configuration constant extension \
         transfer",
    ),
];

type Layers = Vec<Option<Layer>>;

pub fn add(facts: &Facts, architecture: &mut Architecture) {
    let types = facts.code.types.items();
    let mut layers: Layers = types.iter().map(by_name).collect();
    by_role(facts, &mut layers);
    let packages = Packages::new(facts);
    // What implements a service is one, even in a package such as `business.jpa`.
    for (layer, ty) in layers.iter_mut().zip(types) {
        if ty.kind == TypeKind::Interface && packages.layer_of(ty.package) == Some(Layer::Service) {
            layer.get_or_insert(Layer::Service);
        }
    }
    by_inheritance(facts, &mut layers);
    for (layer, ty) in layers.iter_mut().zip(types) {
        *layer = layer.or_else(|| packages.layer_of(ty.package));
    }
    let direct = facts.frameworks.direct_accesses();
    for owner in direct.filter_map(|access| facts.code.owner_of(access.by?)) {
        layers[owner.index()].get_or_insert(Layer::DataAccess);
    }
    for (index, ty) in types.iter().enumerate() {
        if let Some(outermost) = ty.outermost {
            layers[index] = layers[outermost.index()].or(layers[index]);
        }
    }
    architecture.layer_of_type = layers;
    architecture.violations = violations(facts, architecture);
}

fn by_name(ty: &TypeFact) -> Option<Layer> {
    static ENDINGS: LazyLock<Map<String, Layer>> = LazyLock::new(|| index(|words| words.1));
    let mut words = split(ty.simple_name());
    words.retain(|word| !matches!(*word, "Impl" | "Bean" | "Base"));
    named(&ENDINGS, &words).or((ty.kind == TypeKind::Enum).then_some(Layer::Support))
}

fn index(column: fn(&(Layer, &'static str, &'static str)) -> &'static str) -> Map<String, Layer> {
    let of_layer = |row| {
        column(row)
            .split_whitespace()
            .map(move |it| (singular(it), row.0))
    };
    WORDS.iter().flat_map(of_layer).collect()
}

/// By the last two words run together, as in `ViewModel`, or else by the last.
fn named(index: &Map<String, Layer>, words: &[&str]) -> Option<Layer> {
    let endings = [2, 1]
        .into_iter()
        .filter_map(|count| words.get(words.len().checked_sub(count)?..));
    endings
        .filter_map(|ending| index.get(&singular(&ending.concat())))
        .next()
        .copied()
}

fn by_role(facts: &Facts, layers: &mut Layers) {
    let frameworks = &facts.frameworks;
    for entity in frameworks.tables.items().iter().flat_map(|it| &it.entities) {
        layers[entity.index()] = Some(Layer::Domain);
    }
    let facing_users = (frameworks.entry_points.items().iter())
        .filter(|it| it.verb.is_some() || matches!(it.kind, "filter" | "http-module" | "winforms"));
    for ty in facing_users.filter_map(|entry| handler_type(facts, entry)) {
        layers[ty.index()] = Some(Layer::Presentation);
    }
    for (layer, ty) in layers.iter_mut().zip(facts.code.types.items()) {
        let path = &facts.file(ty.place.file).path;
        if ty.is_page || has_suffix(path, &[".aspx.cs", ".ascx.cs", ".master.cs", ".xaml.cs"]) {
            *layer = Some(Layer::Presentation);
        }
    }
}

/// A supertype takes the layer that all its subtypes have, and a subtype that of its supertypes.
fn by_inheritance(facts: &Facts, layers: &mut Layers) {
    let is_own = |it: &&TypeDependency| {
        it.inherits && facts.file(facts.code.types[it.from].place.file).origin != Origin::Test
    };
    let links = Vec::from_iter(facts.code.type_dependencies.iter().filter(is_own));
    let mut hand_on = |upwards: bool| {
        let mut offers: Map<usize, Set<Option<Layer>>> = Map::default();
        for link in &links {
            let (giver, taker) = if upwards {
                (link.from, link.to)
            } else {
                (link.to, link.from)
            };
            let offer = layers[giver.index()];
            if layers[taker.index()].is_none() && (upwards || offer.is_some()) {
                offers.entry(taker.index()).or_default().insert(offer);
            }
        }
        for (taker, offered) in offers.into_iter().filter(|(_, it)| it.len() == 1) {
            layers[taker] = offered.into_iter().next().flatten();
        }
    };
    for _ in 0..INHERITANCE_ROUNDS {
        hand_on(false);
        hand_on(true);
    }
}

struct Packages(Map<Name, Option<Layer>>);

impl Packages {
    fn new(facts: &Facts) -> Self {
        let words = index(|words| words.2);
        let types = facts.code.types.items();
        let mut sizes: Map<&str, usize> = Map::default();
        for package in types.iter().flat_map(|ty| and_above(ty.package.as_str())) {
            *sizes.entry(package).or_default() += 1;
        }
        let limit = MIN_TYPES_FOR_SHARE.max((types.len() as f32 * MAX_PACKAGE_SHARE) as usize);
        let entities = facts
            .frameworks
            .tables
            .items()
            .iter()
            .flat_map(|it| &it.entities);
        let with_entities: Set<Name> = entities.map(|&it| facts.code.types[it].package).collect();
        let layer_of = |package: Name| {
            let parts = and_above(package.as_str()).filter(|it| sizes[it] <= limit);
            let mut layers = parts.filter_map(|it| named(&words, &split(last_name(it))));
            match layers.next() {
                _ if with_entities.contains(&package) => Some(Layer::Domain),
                // The models of a web project are its views'.
                Some(Layer::Domain) if layers.next() == Some(Layer::Presentation) => {
                    Some(Layer::Support)
                }
                nearest => nearest,
            }
        };
        let packages: Set<Name> = types.iter().map(|ty| ty.package).collect();
        Self(packages.into_iter().map(|it| (it, layer_of(it))).collect())
    }

    fn layer_of(&self, package: Name) -> Option<Layer> {
        self.0[&package]
    }
}

fn and_above(package: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(package), |it| Some(it.rsplit_once('.')?.0))
}

fn violations(facts: &Facts, architecture: &Architecture) -> Vec<Violation> {
    let ranked = |ty: crate::facts::TypeFactId| {
        let component = &architecture.components[architecture.component_of_type[ty.index()]];
        (architecture.layer_of_type[ty.index()])
            .filter(|&layer| layer != Layer::Support && component.kind.is_in_scope())
    };
    let runs_outwards = |it: &&TypeDependency| {
        ranked(it.from)
            .zip(ranked(it.to))
            .is_some_and(|(from, to)| from > to)
    };
    let outwards = facts.code.type_dependencies.iter().filter(runs_outwards);
    let violation = |it: &TypeDependency| Violation {
        from: it.from,
        to: it.to,
        place: it.place,
    };
    outwards.map(violation).collect()
}
