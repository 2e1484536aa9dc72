//! All that is read of the old application.

use anyhow::Result;

use super::beans::{Beans, marks};
use super::descriptor::Descriptor;
use super::endpoints::{self, Endpoint};
use super::files::Files;
use super::filters::{Filtering, filtering};
use super::libraries::Libraries;
use super::struts::{self, Module};
use super::system::{System, pattern};
use crate::config::XmlDocument;
use crate::migrate::service::Assignment;
use crate::resolve::{Declaration, Ty, TypeId};
use crate::source::FileKind;

/// All that is read of the old application.
pub struct Application<'a> {
    pub system: &'a System<'a>,
    pub libraries: &'a Libraries<'a>,
    pub beans: &'a Beans<'a>,
    pub files: Files<'a>,
    pub descriptor: Descriptor,
    pub modules: Vec<Module>,
    pub endpoints: Vec<Endpoint>,
    pub ejb_descriptors: Vec<XmlDocument>,
    pub has_secret_settings: bool,
}

impl<'a> Application<'a> {
    pub fn read(
        system: &'a System,
        libraries: &'a Libraries,
        beans: &'a Beans,
        assignment: &Assignment,
    ) -> Result<Self> {
        let descriptor = Descriptor::read(system)?;
        let mut settings = system.context.documents.of_kind(FileKind::Properties);
        Ok(Self {
            system,
            libraries,
            beans,
            files: Files::new(system),
            modules: struts::modules(system, &descriptor)?,
            descriptor,
            endpoints: endpoints::read(system, assignment)?,
            ejb_descriptors: system
                .xml_files(&["ejb-jar"])
                .into_iter()
                .map(|it| system.xml(it))
                .collect::<Result<_>>()?,
            has_secret_settings: settings.any(|it| it.text.contains(crate::source::MASK)),
        })
    }

    pub fn servlet_of(&self, endpoint: &Endpoint) -> Option<usize> {
        let serves = |pattern: &String| {
            *pattern == endpoint.path || pattern.is_empty() && endpoint.path == "/"
        };
        self.descriptor
            .servlets
            .iter()
            .position(|it| it.patterns.iter().any(serves))
    }

    pub fn runs_filter(&self, name: &str) -> bool {
        self.descriptor
            .filters
            .iter()
            .any(|it| it.name == name && filtering(self, it) == Filtering::Runs)
    }

    pub fn is_resource(&self, class: TypeId) -> bool {
        let (code, program) = (self.system.code, self.system.program);
        program.ancestor_ids(class).any(|it| {
            code.annotation(it, &["*.ws.rs.Path", "*.ws.rs.ext.Provider"])
                .is_some()
        })
    }

    /// Whether Spring makes the instances of a class.
    pub fn is_bean(&self, class: TypeId) -> bool {
        let (system, beans) = (self.system, self.beans);
        let is_scoped = marks(system, class.into()).iter().any(|it| {
            it.name.starts_with("javax.enterprise.context.") || it.name == "javax.inject.Singleton"
        });
        let is_injected = || {
            let own = system
                .program
                .ancestor_ids(class)
                .filter(|&it| system.program.is_source(it));
            let members = own
                .flat_map(|it| system.code.fields(it))
                .map(Declaration::Field)
                .chain(system.all_methods(class).map(Declaration::Method));
            members.flat_map(|it| marks(system, it)).any(|it| {
                pattern!(
                    r"^javax\.(inject|ejb|persistence|transaction|interceptor|annotation\.Resource)"
                )
                .is_match(&it.name)
            })
        };
        is_scoped
            || beans.is_enterprise_bean(class)
            || beans.supplied.contains(&class)
            || beans.is_component(class)
            || self.is_resource(class) && is_injected()
    }

    /// Whether the container made the instances of a class or of a subclass, and so injected them.
    pub fn is_managed(&self, class: TypeId) -> bool {
        let (system, code) = (self.system, self.system.code);
        let is_web = |class| {
            code.is_a(
                &Ty::plain(class),
                &["*.Servlet", "*.servlet.Filter", "java.util.EventListener"],
            )
        };
        let intercepts = |class| {
            system
                .all_methods(class)
                .any(|it| code.annotation(it, &["*.AroundInvoke"]).is_some())
        };
        self.beans.is_spring
            || code
                .subtypes_of(class)
                .any(|it| self.is_bean(it) || self.is_resource(it) || is_web(it) || intercepts(it))
    }

    /// The path at which the JAX-RS application of an endpoint is mounted.
    pub fn mount_of(&self, endpoint: &Endpoint) -> String {
        let system = self.system;
        let annotated = system
            .annotated("*.ws.rs.ApplicationPath")
            .map(|it| system.string(it.1, "value").unwrap_or_default());
        let fronts = self.descriptor.servlets.iter().filter(|it| {
            it.class.is_none()
                || it
                    .class
                    .is_some_and(|it| !system.code.is_a(&Ty::plain(it), &["*.HttpServlet"]))
        });
        let filters = self.descriptor.mappings.iter().filter(|mapping| {
            let mut named = self
                .descriptor
                .filters
                .iter()
                .filter(|it| it.name == mapping.filter);
            named.any(|it| pattern!("(?i)jersey|resteasy").is_match(&it.class_name))
        });
        let patterns = fronts
            .map(|it| &it.patterns)
            .chain(filters.map(|it| &it.patterns));
        let prefixes = annotated.chain(patterns.flatten().cloned());
        let prefixes = prefixes.map(|it| {
            format!("/{}", it.trim_matches(['/', '*']))
                .trim_end_matches('/')
                .to_owned()
        });
        prefixes
            .filter(|it| format!("{}/", endpoint.path).starts_with(&format!("{it}/")))
            .max_by_key(String::len)
            .unwrap_or_default()
    }
}
