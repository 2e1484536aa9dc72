//! Patterns of `instanceof`, `is` and `switch`.

use super::Builder;
use super::expression::binary_operator;
use crate::ir::*;
use crate::syntax::parse::{Kind, Node};

impl Builder<'_> {
    /// What follows `instanceof` or `is`.
    pub(super) fn tested_pattern(&mut self, test: Node) -> PatternId {
        let mut children = test.children().skip(1).peekable();
        match children.peek() {
            // `x is Color.Red` and `x is Shapes.Circle` look alike.
            Some(&name) if name.kind == Kind::QualifiedName && !self.is_java() => {
                self.pattern(name)
            }
            Some(ty) if ty.kind.is_type() => {
                let shape = self.shape(children);
                self.unit.patterns.add(shape)
            }
            pattern => self.pattern_in(pattern.copied()),
        }
    }

    fn pattern_in(&mut self, node: Option<Node>) -> PatternId {
        match node {
            Some(node) => self.pattern(node),
            None => self.unit.patterns.add(Pattern::Discard),
        }
    }

    pub(super) fn pattern(&mut self, node: Node) -> PatternId {
        let mut children = node.children();
        let pattern = match node.kind {
            Kind::ConstantPattern | Kind::Parenthesized | Kind::Subpattern | Kind::Argument => {
                return self.pattern_in(children.last());
            }
            Kind::Discard => Pattern::Discard,
            Kind::Identifier if node.text() == "_" => Pattern::Discard,
            Kind::ShapePattern | Kind::Declaration => match children.next() {
                Some(only) if only.kind == Kind::Discard => Pattern::Discard,
                _ => self.shape(node.children()),
            },
            // The grammar reads `Point(0, 0)` as a call.
            Kind::Invocation if node.first().is_some_and(|name| name.text() != "nameof") => {
                self.shape(children)
            }
            Kind::Tuple => shape_of(self.patterns(children), None),
            Kind::VarPattern => return self.designated(children.next()),
            Kind::ListPattern => {
                let (items, mut name) = node.split("]");
                Pattern::List {
                    slice: items
                        .clone()
                        .position(|item| item.kind == Kind::SlicePattern),
                    items: self.patterns(items),
                    local: name.next().map(|name| self.variable(None, name, name)),
                }
            }
            Kind::SlicePattern => return self.pattern_in(children.next()),
            Kind::RelationalPattern => {
                let operator = binary_operator(node.keyword()).unwrap_or(BinaryOperator::Equal);
                Pattern::Relational(operator, self.operand(children.next(), node))
            }
            Kind::NotPattern => Pattern::Not(self.pattern_in(children.next())),
            Kind::BinaryPattern => {
                let (left, right) = (
                    self.pattern_in(children.next()),
                    self.pattern_in(children.next()),
                );
                match node.keyword() {
                    "and" => Pattern::And(left, right),
                    _ => Pattern::Or(left, right),
                }
            }
            Kind::GenericName => self.shape([node].into_iter()),
            _ => Pattern::Constant(self.expression(node)),
        };
        self.unit.patterns.add(pattern)
    }

    fn patterns<'t>(&mut self, nodes: impl Iterator<Item = Node<'t>>) -> Box<[PatternId]> {
        nodes.map(|node| self.pattern(node)).collect()
    }

    /// From a type, positional patterns, property patterns and a name, each of which is optional.
    fn shape<'t>(&mut self, parts: impl Iterator<Item = Node<'t>>) -> Pattern {
        let (mut ty, mut local, mut has_braces) = (None, None, false);
        let (mut positional, mut properties) = (Box::<[_]>::default(), Box::default());
        for (position, part) in parts.enumerate() {
            match part.kind {
                Kind::PositionalPatterns | Kind::Arguments => {
                    positional = self.patterns(part.children())
                }
                Kind::Designations => positional = self.designations(part),
                Kind::PropertyPatterns => {
                    let property = |property: Node| {
                        let path = property.first().into_iter().flat_map(Node::segments);
                        let path = path.map(|span| Ident {
                            name: self.name_at(span),
                            offset: span.start,
                        });
                        (path.collect(), self.pattern(property))
                    };
                    properties = part.children().map(property).collect();
                    has_braces = true;
                }
                _ if position == 0
                    && part.kind != Kind::Parenthesized
                    && !part.kind.is_pattern() =>
                {
                    ty = self.declared_type(part);
                }
                Kind::Identifier => {
                    local = Some(self.add_local(self.ident(part), ty, Modifiers::empty()))
                }
                Kind::Discard if position > 0 => {}
                _ => positional = [self.pattern(part)].into(),
            }
        }
        Pattern::Shape {
            ty,
            has_parts: has_braces || !positional.is_empty(),
            positional,
            properties,
            local,
        }
    }

    fn designations(&mut self, list: Node) -> Box<[PatternId]> {
        list.children()
            .map(|name| self.designated(Some(name)))
            .collect()
    }

    /// What follows `var`.
    fn designated(&mut self, node: Option<Node>) -> PatternId {
        let pattern = match node {
            Some(list) if list.kind == Kind::Designations => {
                shape_of(self.designations(list), None)
            }
            Some(name) if name.kind == Kind::Identifier => {
                shape_of(Box::default(), Some(self.variable(None, name, name)))
            }
            _ => Pattern::Discard,
        };
        self.unit.patterns.add(pattern)
    }
}

fn shape_of(positional: Box<[PatternId]>, local: Option<LocalId>) -> Pattern {
    Pattern::Shape {
        ty: None,
        has_parts: !positional.is_empty(),
        positional,
        properties: Box::default(),
        local,
    }
}
