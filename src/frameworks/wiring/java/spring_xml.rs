//! Spring's choice of a bean, by XML.

use super::components::{Component, sources};
use super::spring::Spring;
use crate::base::distinct;
use crate::frameworks::spring_beans::{Bean, BeanValue};
use crate::frameworks::wiring::container::{Point, Source, or_unknown, result_of};
use crate::resolve::{Declaration, MethodId, Ty};

impl<'c> Spring<'c> {
    pub(super) fn add_xml_beans(&mut self) {
        let beans = self
            .reader
            .context
            .spring_beans()
            .all
            .iter()
            .filter(|bean| !bean.is_abstract);
        for (bean, class) in beans.clone().filter_map(|bean| Some((bean, bean.class?))) {
            let supertypes = self.reader.code.supertypes(&Ty::plain(class));
            for id in distinct(supertypes.iter().filter_map(Ty::id)) {
                self.xml_beans.entry(id).or_default().push(bean);
            }
        }
        let components: Vec<_> = beans
            .filter(|bean| !bean.is_inner)
            .flat_map(|bean| self.components_of(bean))
            .collect();
        for component in components {
            self.components.add(self.reader, component);
        }
    }

    /// One for each bean behind it, if it is a proxy.
    fn components_of(&self, bean: &Bean) -> Vec<Component<'c>> {
        let (reader, beans) = (self.reader, self.reader.context.spring_beans());
        let component = |ty, sources| {
            let mut component = Component {
                ty,
                sources,
                names: bean.names.clone(),
                qualifiers: bean.qualifiers.clone(),
                is_preferred: bean.is_primary,
                is_conditional: bean.profile.is_some(),
                file: bean.place.file,
            };
            self.through_factory(&mut component);
            if !bean.is_autowire_candidate {
                component.ty = Ty::Void;
            }
            component
        };
        let made = |target: &Bean| match (&target.factory_method, target.class) {
            (Some(method), class) => {
                let factory = target
                    .factory_bean
                    .iter()
                    .flat_map(|name| beans.named(name));
                let class = factory.filter_map(|it| it.class).next().or(class);
                let sources = result_of(reader, class, &[method]);
                match sources[..] {
                    [Source::Member(method), ..] => component(reader.type_of(method), sources),
                    _ => component(Ty::Unknown, sources),
                }
            }
            (None, Some(class)) => component(
                reader.code.program.self_type(class),
                vec![Source::Class(class)],
            ),
            (None, None) => component(Ty::Unknown, vec![Source::Unknown]),
        };
        let targets = beans.targets(bean);
        if !targets.is_empty() {
            return targets.into_iter().map(made).collect();
        }
        // Its target may be a bean that annotations define.
        let annotated = match beans.proxied(bean) {
            Some(BeanValue::Reference(name) | BeanValue::Text(name)) => self.components.named(name),
            _ => Vec::new(),
        };
        let ty = annotated
            .first()
            .map(|it| it.ty.clone())
            .unwrap_or_default();
        vec![component(ty, or_unknown(sources(annotated)))]
    }

    fn sources_of(&self, value: &BeanValue, is_collection: bool) -> Vec<Source<'c>> {
        let beans = self.reader.context.spring_beans();
        match value {
            BeanValue::Null => Vec::new(),
            BeanValue::Text(_) => vec![Source::Unknown],
            BeanValue::List(_) | BeanValue::Map(_) => {
                let items = value.items().into_iter();
                items
                    .flat_map(|item| self.sources_of(item, false))
                    .collect()
            }
            BeanValue::Reference(_) | BeanValue::Inner(_) if is_collection => {
                let lists =
                    beans
                        .beans_of(value)
                        .into_iter()
                        .map(|list| match list.property("value") {
                            Some(items) if list.class.is_none() => {
                                self.sources_of(&items.value, false)
                            }
                            _ => self.sources_of(value, false),
                        });
                or_unknown(lists.flatten().collect())
            }
            BeanValue::Reference(name) => or_unknown(sources(self.components.named(name))),
            BeanValue::Inner(index) => {
                let made = self.components_of(&beans.all[*index]).into_iter();
                made.flat_map(|component| component.sources).collect()
            }
        }
    }

    /// What XML supplies, and whether it does so for each bean that has the point.
    pub(super) fn set_in_xml(&self, point: &Point<'c>) -> (Vec<Source<'c>>, bool) {
        let (reader, owner) = (self.reader, point.on.owner());
        let property = point.property(reader);
        let (mut found, mut sets_all) = (Vec::new(), true);
        if property.is_none() && point.method().is_none() {
            return (found, false);
        }
        for bean in self.xml_beans.get(&owner).into_iter().flatten() {
            let supplied = match (point.on, &property) {
                (_, Some(name)) => self.property(bean, point, name),
                (Declaration::Parameter(method, index), _) if bean.class == Some(owner) => {
                    self.argument(bean, point, method, index)
                }
                _ => None,
            };
            sets_all &= supplied.is_some();
            found.extend(supplied.into_iter().flatten());
        }
        let sets_all = sets_all && !found.is_empty();
        (found, sets_all)
    }

    fn property(&self, bean: &Bean, point: &Point<'c>, name: &str) -> Option<Vec<Source<'c>>> {
        match (bean.property(name), bean.autowire.as_deref()) {
            (Some(property), _) => Some(self.sources_of(&property.value, point.wants_all)),
            (None, Some("byName")) => {
                Some(sources(self.components.named(name))).filter(|it| !it.is_empty())
            }
            (None, Some("byType" | "autodetect")) => Some(self.by_type(point)),
            _ => None,
        }
    }

    fn argument(
        &self,
        bean: &Bean,
        point: &Point<'c>,
        method: MethodId,
        index: usize,
    ) -> Option<Vec<Source<'c>>> {
        let reader = self.reader;
        let is_called = match &bean.factory_method {
            Some(name) => reader.name_of(method.into()) == name,
            None => reader.is_constructor(method),
        };
        let count = reader.code.program.method(method).parameters.len();
        let autowires = matches!(bean.autowire.as_deref(), Some("constructor" | "autodetect"))
            || reader.constructors(method.owner) == [method];
        if !is_called || count < bean.arguments.len() || count > bean.arguments.len() && !autowires
        {
            return None;
        }
        let named = |index: usize| {
            let labels = [
                index.to_string(),
                reader.code.parameter_name(method, index).to_string(),
            ];
            bean.arguments.iter().find(|it| labels.contains(&it.name))
        };
        if let Some(argument) = named(index) {
            return Some(self.sources_of(&argument.value, point.wants_all));
        }
        // The others go, in order, to the first parameter that their type fits.
        let unnamed = bean.arguments.iter().filter(|it| it.name.is_empty());
        let mut unused: Vec<_> = unnamed.map(|it| &it.value).collect();
        for earlier in (0..index).filter(|&it| named(it).is_none()) {
            let other = Point::new(reader, Declaration::Parameter(method, earlier));
            if let Some(position) = unused.iter().position(|it| self.fits(it, &other)) {
                unused.remove(position);
            }
        }
        match unused.into_iter().find(|it| self.fits(it, point)) {
            Some(value) => Some(self.sources_of(value, point.wants_all)),
            None if count > bean.arguments.len() => Some(self.by_type(point)),
            None => Some(vec![Source::Unknown]),
        }
    }

    fn fits(&self, value: &BeanValue, point: &Point) -> bool {
        let program = self.reader.code.program;
        let service = point.service.id();
        let may_fit = |source: &Source| match (source, service) {
            (Source::Class(class), Some(service)) => program.extends(*class, service),
            _ => true,
        };
        match value {
            BeanValue::Text(_) => {
                service.is_none_or(|it| !program.is_source(it) || self.reader.code.is_concrete(it))
            }
            BeanValue::List(_) | BeanValue::Map(_) => {
                point.wants_all || service.is_none_or(|it| !program.is_source(it))
            }
            _ => self.sources_of(value, point.wants_all).iter().all(may_fit),
        }
    }
}
