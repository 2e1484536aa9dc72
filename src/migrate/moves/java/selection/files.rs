//! The pages and settings that are carried, and what their text names.

use super::Planner;
use crate::base::FileId;
use crate::migrate::moves::carry::Item;
use crate::migrate::moves::java::descriptor::may_cover;
use crate::migrate::moves::java::files::is_key_store;
use crate::migrate::moves::java::pages::Assembly;
use crate::migrate::moves::java::struts::{self, ActionId, action_at};
use crate::migrate::moves::java::system::pattern;
use crate::source::FileKind;

impl Planner<'_> {
    /// What a forward or an include leads to. No request from outside reaches it, unless it is an endpoint of the slice too.
    pub(super) fn add_target(&mut self, url: &str) {
        let (application, path) = (
            self.application,
            url.split(['?', '#']).next().unwrap_or_default(),
        );
        self.plan
            .words
            .extend(url[path.len()..].split(['=', '&']).map(String::from));
        if let Some(file) = application.system.web_file(path) {
            return self.add_file(file);
        }
        if let Some(id) = action_at(&application.modules, path) {
            let endpoint = application.endpoints.iter().find(|it| it.path == path);
            self.need(endpoint.and_then(|it| it.class).map(Item::Type));
            return self.add_action(id, endpoint.and_then(|it| it.class), true);
        }
        let serves = |pattern: &String| {
            !pattern.trim_matches(['/', '*']).is_empty() && may_cover(pattern, path)
        };
        let mut servlets = application.descriptor.servlets.iter();
        let servlet = servlets.position(|it| {
            it.class.is_some()
                && !struts::is_front(application.system, it)
                && it.patterns.iter().any(serves)
        });
        servlet.into_iter().for_each(|it| self.add_servlet(it));
    }

    pub(super) fn add_file(&mut self, file: FileId) {
        let (application, listed) = (self.application, self.application.system.tree.file(file));
        if is_key_store(listed.name()) {
            self.plan.risks.insert(format!(
                "The code loads {}, which holds keys and is not copied: give it to the service.",
                listed.name()
            ));
        } else if listed.kind != FileKind::Jsp {
            let is_setting = matches!(listed.kind, FileKind::Xml | FileKind::Properties)
                && !listed.name().ends_with(".tld");
            let is_descriptor =
                listed.name() == "web.xml" || self.plan.contexts.sources.contains(&file);
            if !is_descriptor && self.plan.files.insert(file) && is_setting {
                self.read_text(&application.files.text(file).unwrap_or_default(), false);
            }
        } else if self.plan.read_texts.insert(listed.path.clone()) {
            self.add_page(file);
        }
    }

    fn add_page(&mut self, file: FileId) {
        let (application, system) = (self.application, self.application.system);
        let assembly = Assembly::of(application, file);
        if let Some(obstacle) = assembly.obstacle {
            self.plan.risks.insert(format!(
                "The page {} is not carried over, as it {obstacle}.",
                system.tree.file(file).name()
            ));
            return;
        }
        for &part in &assembly.files {
            let text = application.files.text(part).unwrap_or_default();
            self.plan.words.extend(
                pattern!(r"\w+")
                    .find_iter(&text)
                    .map(|it| it.as_str().to_owned()),
            );
            let bundles =
                pattern!(r#"(?:basename\s*=|getBundle\(|getResourceAsStream\()\s*["']([^"']+)"#)
                    .captures_iter(&text);
            self.plan
                .files
                .extend(bundles.flat_map(|it| application.files.named(&it[1])));
        }
        self.plan.files.extend(assembly.files);
        self.need(assembly.classes.into_iter().map(Item::Type));
        self.plan.library_types.extend(assembly.library_types);
        assembly
            .dispatches
            .iter()
            .for_each(|it| self.add_target(it));
        for (index, module) in application
            .modules
            .iter()
            .enumerate()
            .filter(|_| !assembly.struts_tags.is_empty())
        {
            self.add_module(module);
            for action in &assembly.form_actions {
                let path = pattern!(r"^/?([^?#]*?)(?:\.[^./?#]*)?(?:[?#].*)?$")
                    .replace(action, "/$1")
                    .into_owned();
                self.add_action(
                    ActionId {
                        module: index,
                        path,
                    },
                    None,
                    false,
                );
            }
        }
        self.plan.struts_tags.extend(assembly.struts_tags);
    }

    /// Takes the classes, files and addresses that a setting or a string names.
    pub(super) fn read_text(&mut self, text: &str, may_forward: bool) {
        let application = self.application;
        let text = pattern!(r"(?s)<!--.*?-->|(?m:^\s*#.*?$)").replace_all(text, "");
        self.plan.words.extend(
            pattern!(r"\w+")
                .find_iter(&text)
                .map(|it| it.as_str().to_owned()),
        );
        for token in pattern!(r"[\w*$/.-]+")
            .find_iter(&text)
            .map(|it| it.as_str())
        {
            if !self
                .plan
                .read_texts
                .insert(format!("{may_forward} {token}"))
            {
                continue;
            }
            if pattern!(r"^[a-z]\w*(\.\w+)*\.[A-Z][\w$]*$").is_match(token) {
                self.need_named(token);
                let is_known = application.system.class_named(token).is_none()
                    && application.libraries.lacks(token).is_none();
                self.plan
                    .library_types
                    .extend(is_known.then(|| token.to_owned()));
            }
            for file in application.files.named(token) {
                let is_public = application.files.resource_path(file).is_none()
                    && !application.system.tree.file(file).path.contains("WEB-INF/");
                if may_forward || !is_public {
                    self.add_file(file);
                }
            }
            if may_forward && token.starts_with('/') {
                self.add_target(token);
            }
            if self.plan.has_spring_handlers && token.len() > 1 {
                let views = application.files.named(&format!("{token}.jsp")).into_iter();
                Vec::from_iter(
                    views.filter(|&it| application.system.tree.file(it).path.contains("WEB-INF/")),
                )
                .into_iter()
                .for_each(|it| self.add_file(it));
            }
        }
    }
}
