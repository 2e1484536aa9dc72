//! The statements that register filters and servlets.

use super::Web;
use super::access::constraints;
use crate::migrate::moves::java::descriptor::Component;
use crate::migrate::moves::java::system::{quoted, quoted_list};

impl Web<'_> {
    /// The class is named by a text, as it need not be public.
    fn register(&mut self, kind: &str, component: &Component, made: Option<String>) {
        let (variable, is_first) = (
            kind.to_lowercase(),
            !self
                .lines
                .iter()
                .any(|it| it.contains("Registration.Dynamic")),
        );
        let declared = if is_first {
            self.file
                .name(&format!("jakarta.servlet.{kind}Registration"))
                + ".Dynamic "
        } else {
            String::new()
        };
        let (call, what) = match &component.jsp_file {
            Some(page) => ("JspFile", quoted(page)),
            None => (
                kind,
                made.unwrap_or_else(|| {
                    self.file.name(&component.class_name.replace('$', ".")) + ".class"
                }),
            ),
        };
        self.lines
            .extend((!self.lines.is_empty()).then(String::new));
        self.lines.push(format!(
            "{declared}{variable} = context.add{call}({}, {what});",
            quoted(&component.name)
        ));
        self.lines.extend(
            component
                .is_async
                .then(|| format!("{variable}.setAsyncSupported(true);")),
        );
        self.parameters(&variable, &component.parameters);
    }

    pub(super) fn filters(&mut self, shares_sessions: bool) {
        let (selection, descriptor) = (self.selection, &self.selection.application.descriptor);
        let (container, dispatch) = (
            self.file.name("bridge.support.web.Container"),
            self.file.name("jakarta.servlet.DispatcherType"),
        );
        self.lines
            .push(format!("{container}.guard(context, routes());"));
        if shares_sessions {
            let class = self.file.name("bridge.support.web.SharedSessions");
            self.lines.push(format!(
                "{container}.guard(context, new {class}(), {dispatch}.ASYNC, {dispatch}.ERROR);"
            ));
        }
        self.lines.extend(
            (!constraints(selection).is_empty())
                .then(|| format!("{container}.guard(context, constraints());")),
        );
        let class = self
            .file
            .name("org.springframework.web.filter.RequestContextFilter");
        self.lines.push(format!(
            "{container}.guard(context, new {class}(), {dispatch}.ASYNC, {dispatch}.ERROR);"
        ));
        let mut current = None;
        for mapping in &descriptor.mappings {
            let Some(filter) = selection
                .plan
                .filters
                .iter()
                .map(|&it| &descriptor.filters[it])
                .find(|it| it.name == mapping.filter)
            else {
                continue;
            };
            if !self
                .lines
                .iter()
                .any(|it| it.contains(&format!("addFilter({},", quoted(&filter.name))))
            {
                self.register("Filter", filter, None);
                current = Some(&filter.name);
            }
            let holder = if current == Some(&filter.name) {
                "filter".to_owned()
            } else {
                format!("context.getFilterRegistration({})", quoted(&filter.name))
            };
            let given = mapping
                .dispatchers
                .iter()
                .map(|it| it.to_uppercase())
                .chain(mapping.dispatchers.is_empty().then(|| "REQUEST".to_owned()));
            let types = format!(
                "{}.of({})",
                self.file.name("java.util.EnumSet"),
                Vec::from_iter(given.map(|it| format!("{dispatch}.{it}"))).join(", ")
            );
            for (kind, names) in [
                ("UrlPatterns", &mapping.patterns),
                ("ServletNames", &mapping.servlets),
            ]
            .into_iter()
            .filter(|it| !it.1.is_empty())
            {
                self.lines.push(format!(
                    "{holder}.addMappingFor{kind}({types}, true, {});",
                    quoted_list(names)
                ));
            }
        }
    }

    fn servlet(&mut self, servlet: &Component, made: Option<String>) {
        self.register("Servlet", servlet, made);
        self.lines.extend(
            (!servlet.patterns.is_empty())
                .then(|| format!("servlet.addMapping({});", quoted_list(&servlet.patterns))),
        );
        self.lines.extend(
            servlet
                .load_order
                .map(|it| format!("servlet.setLoadOnStartup({it});")),
        );
    }

    pub(super) fn servlets(&mut self) {
        let (selection, application, system) = (
            self.selection,
            self.selection.application,
            self.selection.application.system,
        );
        let (plan, servlets) = (&selection.plan, &application.descriptor.servlets);
        for (index, servlet) in servlets.iter().enumerate() {
            let is_unable = servlet
                .class
                .is_some_and(|it| selection.carried.gaps.keys().any(|item| item.owner() == it));
            if plan.servlets.contains(&index) {
                self.servlet(
                    &Component {
                        load_order: servlet.load_order.filter(|_| !is_unable),
                        ..servlet.clone()
                    },
                    None,
                );
            } else if servlet.class.is_some_and(|it| plan.starters.contains(&it)) {
                self.servlet(
                    &Component {
                        patterns: Vec::new(),
                        ..servlet.clone()
                    },
                    None,
                );
            }
        }
        let running = plan
            .actions
            .iter()
            .filter(|it| it.1.runs)
            .map(|it| &servlets[application.modules[it.0.module].servlet]);
        let fronts =
            crate::base::distinct(running.map(|it| (it.name.clone(), it.patterns.clone())));
        for (name, patterns) in fronts.into_iter().chain(self.dispatcher_patterns()) {
            let made = format!(
                "new {}(beans)",
                self.file
                    .name("org.springframework.web.servlet.DispatcherServlet")
            );
            self.servlet(
                &Component {
                    name,
                    patterns,
                    is_async: true,
                    ..Component::default()
                },
                Some(made),
            );
            let config = self.file.name("jakarta.servlet.MultipartConfigElement");
            self.lines.push(format!(
                "servlet.setMultipartConfig(new {config}(\"\", -1, 250 << 20, 256 << 10));"
            ));
        }
        for (mount, resources) in &plan.resources {
            let classes = resources.iter().chain(&plan.providers).map(|&it| {
                format!(
                    "\n        {}.class",
                    self.file.name(&system.program.type_name(it))
                )
            });
            let classes = Vec::from_iter(classes).join(",");
            let pattern = format!("{mount}/*");
            let name = servlets
                .iter()
                .find(|it| it.patterns.contains(&pattern))
                .map_or_else(|| format!("resources{mount}"), |it| it.name.clone());
            let made = format!(
                "{}.servlet({classes})",
                self.file.name("bridge.support.rest.Resources")
            );
            self.servlet(
                &Component {
                    name,
                    patterns: vec![pattern],
                    is_async: true,
                    ..Component::default()
                },
                Some(made),
            );
        }
    }
}
