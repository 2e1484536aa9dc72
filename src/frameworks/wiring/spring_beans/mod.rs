//! The beans that Spring's XML files define. Spring.NET's `<objects>` are read alike.

mod read;

use crate::base::{Map, Set, last_name};
use crate::facts::Place;
use crate::frameworks::Context;
use crate::resolve::TypeId;

/// Longer chains of parents, aliases or proxies are cycles.
const MAX_HOPS: usize = 16;

/// The properties through which a proxy or an exporter names the bean that does the work.
const TARGET_PROPERTIES: &[&str] = &[
    "target",
    "targetName",
    "targetBeanName",
    "targetSource",
    "service",
];

#[derive(Default)]
pub struct SpringBeans {
    /// In file order, inner beans included and test files left out.
    pub all: Vec<Bean>,
    by_name: Map<String, Vec<usize>>,
    /// From `<alias>`: the alias and the name that it stands for.
    aliases: Vec<(String, String)>,
}

/// A definition, with what it inherits from its parents filled in.
#[derive(Clone)]
pub struct Bean {
    /// Its id, then its other names and aliases.
    pub names: Vec<String>,
    /// As written. An element of another namespace has its own name here, such as `jndi-lookup`,
    /// and its attributes as properties.
    pub class_name: String,
    /// The source type of that name.
    pub class: Option<TypeId>,
    pub parent: Option<String>,
    pub is_abstract: bool,
    pub is_inner: bool,
    pub is_primary: bool,
    pub is_autowire_candidate: bool,
    /// Of the `<beans>` elements around it.
    pub profile: Option<String>,
    /// `byName`, `byType` or `constructor`, its own or its file's.
    pub autowire: Option<String>,
    pub qualifiers: Vec<String>,
    pub factory_bean: Option<String>,
    pub factory_method: Option<String>,
    pub init_method: Option<String>,
    pub properties: Vec<Property>,
    /// Each is named by its `name` or `index`, or not at all.
    pub arguments: Vec<Property>,
    pub place: Place,
}

#[derive(Clone)]
pub struct Property {
    pub name: String,
    pub value: BeanValue,
    pub place: Place,
    merges: bool,
}

#[derive(Clone)]
pub enum BeanValue {
    Null,
    /// With placeholders filled in.
    Text(String),
    Reference(String),
    /// Its place in [`SpringBeans::all`].
    Inner(usize),
    List(Vec<BeanValue>),
    /// A `<map>` or `<props>`.
    Map(Vec<Property>),
}

impl BeanValue {
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    /// The members of a list or the values of a map; of anything else, itself.
    pub fn items(&self) -> Vec<&Self> {
        match self {
            Self::List(items) => items.iter().collect(),
            Self::Map(entries) => entries.iter().map(|entry| &entry.value).collect(),
            other => vec![other],
        }
    }
}

impl Property {
    /// Those of a map, or of text in lines of `key=value`.
    pub fn entries(&self) -> Vec<Self> {
        let entry = |line: &str| {
            let (key, value) = line.split_once('=')?;
            Some(Self {
                name: key.trim().to_owned(),
                value: BeanValue::Text(value.trim().to_owned()),
                place: self.place,
                merges: false,
            })
        };
        match &self.value {
            BeanValue::Map(entries) => entries.clone(),
            BeanValue::Text(text) => text
                .lines()
                .filter(|line| !line.trim_start().starts_with(['#', '!']))
                .filter_map(entry)
                .collect(),
            _ => Vec::new(),
        }
    }
}

impl Bean {
    pub fn simple_class_name(&self) -> &str {
        let without_assembly = self.class_name.split(',').next().unwrap_or_default();
        last_name(without_assembly)
    }

    pub fn property(&self, name: &str) -> Option<&Property> {
        self.properties
            .iter()
            .find(|property| property.name.eq_ignore_ascii_case(name))
    }

    pub fn text(&self, property: &str) -> Option<&str> {
        self.property(property)?.value.text()
    }

    /// Whether it only stands in front of another bean.
    pub fn is_proxy(&self) -> bool {
        let ends = [
            "ProxyFactoryBean",
            "ProxyFactoryObject",
            "TargetSource",
            "Exporter",
        ];
        let name = self.simple_class_name();
        self.class.is_none() && ends.iter().any(|end| name.ends_with(end))
    }

    fn inherit(&mut self, parent: &Self) {
        if self.class_name.is_empty() {
            (self.class_name, self.class) = (parent.class_name.clone(), parent.class);
        }
        for (own, inherited) in [
            (&mut self.factory_bean, &parent.factory_bean),
            (&mut self.factory_method, &parent.factory_method),
            (&mut self.init_method, &parent.init_method),
        ] {
            *own = own.take().or_else(|| inherited.clone());
        }
        inherit_values(&mut self.properties, &parent.properties);
        inherit_values(&mut self.arguments, &parent.arguments);
    }
}

fn inherit_values(own: &mut Vec<Property>, inherited: &[Property]) {
    let mut kept = Vec::new();
    for property in inherited {
        let is_same = |other: &&mut Property| !other.name.is_empty() && other.name == property.name;
        match own.iter_mut().find(is_same) {
            None => kept.push(property.clone()),
            Some(replacement) if replacement.merges => {
                replacement.merges = property.merges;
                match (&mut replacement.value, &property.value) {
                    (BeanValue::List(items), BeanValue::List(first)) => {
                        items.splice(..0, first.iter().cloned());
                    }
                    (BeanValue::Map(entries), BeanValue::Map(first)) => {
                        inherit_values(entries, first)
                    }
                    _ => {}
                }
            }
            Some(_) => {}
        }
    }
    own.splice(..0, kept);
}

impl SpringBeans {
    pub(in crate::frameworks) fn new(context: &Context) -> Self {
        let mut beans = read::all(context);
        beans.index_names();
        let written = beans.all.clone();
        for (index, bean) in written.iter().enumerate() {
            let mut seen = Set::from_iter([index]);
            let mut current = bean;
            while let Some(parent) = current.parent.as_deref().and_then(|name| {
                let namesakes = beans.by_name.get(name)?.iter().copied();
                namesakes
                    .filter(|other| !seen.contains(other))
                    .min_by_key(|&other| written[other].place.file != current.place.file)
            }) && seen.len() < MAX_HOPS
            {
                seen.insert(parent);
                current = &written[parent];
                beans.all[index].inherit(current);
            }
        }
        beans
    }

    fn index_names(&mut self) {
        for (index, bean) in self.all.iter().enumerate() {
            for name in bean.names.iter().filter(|_| !bean.is_inner) {
                self.by_name.entry(name.clone()).or_default().push(index);
            }
        }
        // An alias may stand for a later alias.
        for (alias, name) in self.aliases.iter().cycle().take(3 * self.aliases.len()) {
            for index in self.by_name.get(name).cloned().unwrap_or_default() {
                if !self.all[index].names.contains(alias) {
                    self.all[index].names.push(alias.clone());
                    self.by_name.entry(alias.clone()).or_default().push(index);
                }
            }
        }
    }

    /// Several files or profiles may define one name.
    pub fn named(&self, name: &str) -> impl Iterator<Item = &Bean> + use<'_> {
        let found = self.by_name.get(name).into_iter().flatten();
        found.map(|&index| &self.all[index])
    }

    /// The names that `<alias>` gives to a bean, which XML need not define.
    pub fn aliases_of<'b>(&'b self, name: &'b str) -> impl Iterator<Item = &'b str> {
        let aliases = self.aliases.iter().filter(move |(_, of)| of == name);
        aliases.map(|(alias, _)| alias.as_str())
    }

    /// The beans that are not abstract and whose class has this simple name.
    pub fn of_class<'b>(&'b self, simple_name: &'b str) -> impl Iterator<Item = &'b Bean> {
        self.all
            .iter()
            .filter(move |bean| !bean.is_abstract && bean.simple_class_name() == simple_name)
    }

    /// The beans that a reference, an inner bean or a name written as text stands for.
    pub fn beans_of(&self, value: &BeanValue) -> Vec<&Bean> {
        match value {
            BeanValue::Text(name) | BeanValue::Reference(name) => self.named(name.trim()).collect(),
            BeanValue::Inner(index) => vec![&self.all[*index]],
            _ => Vec::new(),
        }
    }

    /// What a proxy stands in front of. `None` for any other bean.
    pub fn proxied<'b>(&self, bean: &'b Bean) -> Option<&'b BeanValue> {
        if !bean.is_proxy() {
            return None;
        }
        let named = TARGET_PROPERTIES
            .iter()
            .find_map(|name| bean.property(name));
        // The last of a proxy's interceptors may be its target.
        named
            .map(|property| &property.value)
            .or_else(|| bean.property("interceptorNames")?.value.items().pop())
    }

    /// The bean itself, or those behind it if it is a proxy.
    pub fn targets<'b>(&'b self, bean: &'b Bean) -> Vec<&'b Bean> {
        let mut current = vec![bean];
        for _ in 0..MAX_HOPS {
            let step = |bean: &'b Bean| match self.proxied(bean) {
                Some(target) => self.beans_of(target),
                None => vec![bean],
            };
            current = current.into_iter().flat_map(step).collect();
            current.sort_by_key(|bean| std::ptr::from_ref(*bean));
            current.dedup_by_key(|bean| std::ptr::from_ref(*bean));
            if current.iter().all(|bean| self.proxied(bean).is_none()) {
                break;
            }
        }
        current
    }

    /// The source classes that do the work of the beans that a value stands for.
    pub fn classes_of(&self, value: &BeanValue) -> Vec<TypeId> {
        let beans = self.beans_of(value).into_iter();
        let targets = beans.flat_map(|bean| self.targets(bean));
        targets.filter_map(|bean| bean.class).collect()
    }
}
