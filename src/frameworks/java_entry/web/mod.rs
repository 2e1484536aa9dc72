//! What servlet containers are told: servlets, filters, constraints and where pages lie.

mod descriptors;
mod pages;
mod registrations;

use std::cell::OnceCell;
use std::ops::Deref;

use super::guards::Constraints;
use super::login_filters::LoginFilters;
use super::reader::distinct;
use super::{Reader, url};
use crate::base::{FileId, last_name};
use crate::facts::Place;
use crate::frameworks::{Context, EntryPoint, Guard, Trigger};
use crate::resolve::{MethodId, TypeId};
use pages::Views;

pub struct Web<'c> {
    reader: Reader<'c>,
    pub servlets: Vec<Component>,
    pub filters: Vec<Component>,
    views: OnceCell<Views<'c>>,
}

/// A servlet or a filter.
pub struct Component {
    pub name: String,
    /// Empty where only the name is declared.
    pub class_name: String,
    pub class: Option<TypeId>,
    pub jsp_file: Option<String>,
    pub patterns: Vec<(String, Place)>,
    /// Its own, then those of its application.
    pub parameters: Vec<(String, String)>,
    pub own_parameters: usize,
    pub place: Place,
}

impl Component {
    fn new(name: String, class_name: String, class: Option<TypeId>, place: Place) -> Self {
        Self {
            name,
            class_name,
            class,
            jsp_file: None,
            patterns: Vec::new(),
            parameters: Vec::new(),
            own_parameters: 0,
            place,
        }
    }

    pub fn parameter(&self, name: &str) -> Option<&str> {
        let found = self.parameters[..self.own_parameters].iter();
        (found.rev().find(|it| it.0 == name)).map(|it| it.1.as_str())
    }

    pub fn patterns(&self) -> impl Iterator<Item = &str> {
        self.patterns.iter().map(|it| it.0.as_str())
    }
}

impl<'c> Deref for Web<'c> {
    type Target = Reader<'c>;

    fn deref(&self) -> &Reader<'c> {
        &self.reader
    }
}

impl<'c> Web<'c> {
    pub fn new(context: &'c Context<'c>) -> Self {
        let reader = Reader::new(context);
        let (mut servlets, mut filters) = (Vec::new(), Vec::new());
        registrations::read(&reader, &mut servlets, &mut filters);
        descriptors::read(&reader, &mut servlets, &mut filters);
        Self {
            reader,
            servlets,
            filters,
            views: OnceCell::new(),
        }
    }

    /// Whether a servlet or filter is, or extends, one of these classes.
    pub fn is_a(&self, component: &Component, patterns: &[&str]) -> bool {
        let name = component.class_name.as_str();
        let is_named = |pattern: &&str| match pattern.strip_prefix('*') {
            Some(end) if name.contains('.') => name.ends_with(end),
            _ => name == *pattern || name == last_name(pattern),
        };
        (component.class).map_or_else(
            || patterns.iter().any(is_named),
            |class| self.extends(class, patterns),
        )
    }

    pub fn servlets_of(&self, patterns: &[&str]) -> Vec<&Component> {
        let all = self.servlets.iter();
        all.filter(|it| self.is_a(it, patterns) && !it.patterns.is_empty())
            .collect()
    }

    /// As [`Reader::distance`], but two web roots in one module are two applications.
    pub fn reach(&self, from: FileId, to: FileId) -> Option<u8> {
        let root = |file| {
            self.context
                .site
                .root_of(&self.context.tree.file(file).path)
        };
        let is_own = |root: &&str| !root.ends_with("META-INF/resources") && !root.is_empty();
        match (root(from), root(to).filter(is_own)) {
            (Some(from), Some(to)) if from == to => Some(0),
            (Some(from), Some(_)) if !from.ends_with("META-INF/resources") => None,
            _ => self.distance(from, to),
        }
    }

    /// Of things that files configure, those that most surely apply to a file.
    pub fn nearest<'t, T>(
        &self,
        items: impl IntoIterator<Item = &'t T>,
        file_of: impl Fn(&T) -> FileId,
        to: FileId,
    ) -> Vec<&'t T> {
        let reaching = |item| Some((self.reach(file_of(item), to)?, item));
        let reaching: Vec<(u8, &T)> = items.into_iter().filter_map(reaching).collect();
        let least = reaching.iter().map(|it| it.0).min();
        let nearest = reaching.into_iter().filter(|it| Some(it.0) == least);
        nearest.map(|it| it.1).collect()
    }

    /// The patterns of the servlets of these classes that serve a file.
    pub fn patterns_for(&self, classes: &[&str], file: FileId) -> Vec<&str> {
        let servlets = self.nearest(self.servlets_of(classes), |it| it.place.file, file);
        distinct(servlets.into_iter().flat_map(Component::patterns))
    }

    pub fn filter_methods(&self, filter: &Component) -> Vec<MethodId> {
        let classes = match filter.class {
            None if self.is_a(filter, &["*.DelegatingFilterProxy"]) => {
                self.bean_classes(filter.parameter("targetBeanName").unwrap_or(&filter.name))
            }
            class => class.into_iter().collect(),
        };
        let methods = |class| self.methods_named(class, &["doFilter", "doFilterInternal"]);
        classes.into_iter().flat_map(methods).collect()
    }

    /// Gives each endpoint the filters and constraints that cover its path.
    pub fn complete(&self, entries: &mut [EntryPoint]) {
        let constraints = Constraints::new(self);
        let filters: Vec<_> = (self.filters.iter())
            .map(|filter| (filter, self.filter_methods(filter)))
            .filter(|it| !it.1.is_empty())
            .collect();
        let mut login_filters = LoginFilters::default();
        for entry in entries {
            let Trigger::Http { verb, path } = &entry.trigger else {
                continue;
            };
            let (path, file) = (url::without_query(path), entry.place.file);
            let applying = filters.iter().filter(|(filter, _)| {
                (filter.patterns()).any(|it| url::matches_servlet_pattern(it, path))
                    && self.reach(filter.place.file, file).is_some()
            });
            let around = applying.flat_map(|it| &it.1).chain(&entry.surrounded_by);
            entry.surrounded_by = distinct(around.copied());
            if entry.guard == Guard::Unknown {
                entry.guard = constraints.guard(self, verb, path, file);
            }
            if entry.guard == Guard::Unknown {
                entry.guard = login_filters.guard(self, &entry.surrounded_by);
            }
        }
    }
}
