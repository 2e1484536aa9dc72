use std::borrow::Cow;

use super::{Attribute, Node, XmlDocument};
use crate::base::Span;

/// A handle on one element. Names are local (no prefix) and are matched ignoring ASCII case.
#[derive(Clone, Copy)]
pub struct Element<'doc> {
    document: &'doc XmlDocument,
    index: u32,
}

/// One child of an element. Comments and processing instructions are left out.
#[derive(Clone, Copy)]
pub enum Content<'doc> {
    Element(Element<'doc>),
    /// Untrimmed, with CDATA and entities expanded. `line` is where it starts.
    Text {
        text: &'doc str,
        line: u32,
    },
}

impl<'doc> Element<'doc> {
    pub(super) fn new(document: &'doc XmlDocument, index: u32) -> Self {
        Self { document, index }
    }

    pub fn name(self) -> &'doc str {
        self.document.string(self.node().name.unwrap_or_default())
    }

    pub fn is(self, name: &str) -> bool {
        self.name().eq_ignore_ascii_case(name)
    }

    /// The namespace's URI, or `""`.
    pub fn namespace(self) -> &'doc str {
        self.document.string(self.node().value)
    }

    pub fn line(self) -> u32 {
        self.document.lines.line(self.span().start)
    }

    /// From the start tag to the end tag, in the text that was parsed.
    pub fn span(self) -> Span {
        self.node().source
    }

    pub fn attribute(self, name: &str) -> Option<&'doc str> {
        self.find_attribute(name)
            .map(|attribute| self.document.string(attribute.value))
    }

    /// Names and values.
    pub fn attributes(self) -> impl Iterator<Item = (&'doc str, &'doc str)> {
        let document = self.document;
        self.stored_attributes()
            .iter()
            .map(|it| (document.string(it.name), document.string(it.value)))
    }

    /// Namespaces, names and values.
    pub fn qualified_attributes(self) -> impl Iterator<Item = (&'doc str, &'doc str, &'doc str)> {
        let text = |span| self.document.string(span);
        self.stored_attributes()
            .iter()
            .map(move |it| (text(it.namespace), text(it.name), text(it.value)))
    }

    /// In the order of [`Self::attributes`].
    pub fn attribute_spans(self) -> impl Iterator<Item = Span> {
        self.stored_attributes().iter().map(|it| it.source)
    }

    /// In the order of [`Self::content`].
    pub fn content_spans(self) -> impl Iterator<Item = Span> {
        self.child_nodes().map(Self::span)
    }

    pub fn parent(self) -> Option<Self> {
        (self.index > 0).then(|| Self::new(self.document, self.node().parent))
    }

    /// From the parent up to the root.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |element| element.parent())
    }

    pub fn content(self) -> impl Iterator<Item = Content<'doc>> {
        self.child_nodes()
            .map(move |child| match child.node().name {
                Some(_) => Content::Element(child),
                None => Content::Text {
                    text: self.document.string(child.node().value),
                    line: child.line(),
                },
            })
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        self.child_nodes()
            .filter(|child| child.node().name.is_some())
    }

    pub fn children_named(self, name: &str) -> impl Iterator<Item = Self> {
        self.children().filter(move |child| child.is(name))
    }

    pub fn child(self, name: &str) -> Option<Self> {
        self.children_named(name).next()
    }

    /// The elements that a path of child names such as `dependencies/dependency` leads to.
    pub fn select(self, path: &str) -> Vec<Self> {
        path.split('/').fold(vec![self], |parents, name| {
            parents
                .into_iter()
                .flat_map(|parent| parent.children_named(name))
                .collect()
        })
    }

    /// Every element below this one, in document order.
    pub fn descendants(self) -> impl Iterator<Item = Self> {
        let nodes =
            (self.index + 1..self.node().end).map(move |index| Self::new(self.document, index));
        nodes.filter(|node| node.node().name.is_some())
    }

    /// The element's own text, trimmed. That of child elements is left out.
    pub fn text(self) -> Cow<'doc, str> {
        let texts = self
            .child_nodes()
            .filter(|child| child.node().name.is_none());
        let mut parts = texts.map(|text| self.document.string(text.node().value));
        match (parts.next(), parts.next()) {
            (Some(first), Some(second)) => {
                let joined: String = [first, second].into_iter().chain(parts).collect();
                joined.trim().to_owned().into()
            }
            (only, _) => only.unwrap_or_default().trim().into(),
        }
    }

    /// The text of the first child of that name, unless it is empty.
    pub fn child_text(self, name: &str) -> Option<Cow<'doc, str>> {
        self.child(name)
            .map(Self::text)
            .filter(|text| !text.is_empty())
    }

    fn node(self) -> &'doc Node {
        &self.document.nodes[self.index as usize]
    }

    /// Handles on text nodes too, which never leave this file.
    fn child_nodes(self) -> impl Iterator<Item = Self> {
        let end = self.node().end;
        let node_at = move |index| (index < end).then(|| Self::new(self.document, index));
        std::iter::successors(node_at(self.index + 1), move |child| {
            node_at(child.node().end)
        })
    }

    fn stored_attributes(self) -> &'doc [Attribute] {
        let range = &self.node().attributes;
        &self.document.attributes[range.start as usize..range.end as usize]
    }

    fn find_attribute(self, name: &str) -> Option<&'doc Attribute> {
        self.stored_attributes()
            .iter()
            .find(|it| self.document.string(it.name).eq_ignore_ascii_case(name))
    }
}
