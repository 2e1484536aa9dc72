//! The dispatch over expressions, and those made with operators.

use super::signature::passing_of;
use super::{Builder, empty_at};
use crate::ir::*;
use crate::name;
use crate::syntax::parse::{Kind, Node};

impl Builder<'_> {
    /// An expression that `parent` should have.
    pub(super) fn operand(&mut self, node: Option<Node>, parent: Node) -> ExprId {
        match node {
            Some(node) => self.expression(node),
            None => self.add_expr(
                ExprKind::Missing(Box::default()),
                empty_at(parent.span().end),
            ),
        }
    }

    pub(super) fn expressions<'t>(
        &mut self,
        nodes: impl Iterator<Item = Node<'t>>,
    ) -> Box<[ExprId]> {
        nodes.map(|node| self.expression(node)).collect()
    }

    pub(super) fn expression(&mut self, node: Node) -> ExprId {
        let mut children = node.children();
        let kind = match node.kind {
            Kind::Parenthesized => return self.operand(children.next(), node),
            Kind::MemberAccess
            | Kind::QualifiedName
            | Kind::MemberBinding
            | Kind::ElementAccess
            | Kind::ElementBinding
            | Kind::ConditionalAccess
            | Kind::Invocation
            | Kind::MethodInvocation => return self.access(node),
            Kind::Declaration => return self.declaration(children.next(), children.next(), node),
            Kind::Identifier | Kind::Discard => self.simple_name(node),
            Kind::GenericName if !self.is_java() => self.simple_name(node),
            kind if kind.is_type() => ExprKind::Type(self.type_ref(node)),
            Kind::Literal => self.literal(node),
            Kind::Interpolated => self.interpolated(node),
            Kind::This => ExprKind::This(None),
            Kind::Super => ExprKind::Super(None),
            Kind::MethodReference => self.method_reference(node),
            Kind::New => self.new_object(node),
            Kind::NewArray => self.new_array(node),
            Kind::AnonymousObject => self.anonymous_object(node),
            Kind::Initializer => ExprKind::Initializer(self.expressions(values_in(node))),
            Kind::Collection => ExprKind::Collection(self.expressions(children)),
            Kind::Tuple => ExprKind::Tuple(self.arguments(Some(node), false)),
            Kind::Unary => self.unary(node),
            Kind::Binary => self.binary(node),
            Kind::Assignment => self.assignment(node),
            Kind::Conditional => ExprKind::Conditional {
                condition: self.operand(children.next(), node),
                then: self.operand(children.next(), node),
                otherwise: self.operand(children.next(), node),
            },
            Kind::Cast => self.cast(node),
            Kind::As => ExprKind::As {
                value: self.operand(children.next(), node),
                ty: self.type_in(children.next(), node),
            },
            Kind::Is => ExprKind::Is {
                value: self.operand(children.next(), node),
                pattern: self.tested_pattern(node),
            },
            Kind::Lambda => self.lambda(node),
            Kind::SwitchExpression => ExprKind::Switch {
                value: self.operand(children.next(), node),
                cases: self.cases(node),
            },
            Kind::TypeOf => ExprKind::TypeOf(self.type_in(children.next(), node)),
            Kind::SizeOf => ExprKind::SizeOf(self.type_in(children.next(), node)),
            Kind::Default => ExprKind::Default(children.next().map(|ty| self.type_ref(ty))),
            Kind::Range => {
                let (mut start, mut end) = node.split("..");
                ExprKind::Range {
                    start: start.next().map(|start| self.expression(start)),
                    end: end.next().map(|end| self.expression(end)),
                }
            }
            Kind::With => self.with(node),
            Kind::Query => self.query(node),
            Kind::Attribute => ExprKind::Attribute(Box::new(self.attribute(node))),
            _ => ExprKind::Missing(self.expressions(children)),
        };
        self.add_expr(kind, node.span())
    }

    /// In an attribute, `name = value` labels the value.
    pub(super) fn arguments(&mut self, list: Option<Node>, in_attribute: bool) -> Box<[Argument]> {
        let Some(list) = list else {
            return Box::default();
        };
        let mut arguments = Vec::with_capacity(values_in(list).count());
        for node in values_in(list) {
            let (mut label, mut value, mut passing) = (None, Some(node), Passing::Value);
            while let Some(holder) = value.filter(|value| {
                value.kind == Kind::Argument || (in_attribute && value.kind == Kind::Assignment)
            }) {
                let mut parts = values_in(holder);
                let (first, second) = (parts.next(), parts.next());
                (label, value) = (second.and(first), second.or(first));
                passing = holder.tokens().find_map(passing_of).unwrap_or_default();
            }
            arguments.push(Argument {
                value: self.operand(value, node),
                passing,
                label: label.map(|label| self.name(label)),
            });
        }
        arguments.into()
    }

    fn unary(&mut self, node: Node) -> ExprKind {
        let written = node.first();
        let is_postfix = written.is_some_and(|operand| operand.index == node.index + 1);
        let operator = match (node.keyword(), is_postfix) {
            ("+", _) => UnaryOperator::Plus,
            ("-", _) => UnaryOperator::Negate,
            ("~", _) => UnaryOperator::Complement,
            ("!", false) => UnaryOperator::Not,
            ("!", true) => UnaryOperator::NotNull,
            ("++", false) => UnaryOperator::PreIncrement,
            ("++", true) => UnaryOperator::PostIncrement,
            ("--", false) => UnaryOperator::PreDecrement,
            ("--", true) => UnaryOperator::PostDecrement,
            ("await", _) => UnaryOperator::Await,
            ("throw", _) => UnaryOperator::Throw,
            ("checked", _) => UnaryOperator::Checked,
            ("unchecked", _) => UnaryOperator::Unchecked,
            ("^", _) => UnaryOperator::FromEnd,
            ("..", _) => UnaryOperator::Spread,
            ("ref", _) => UnaryOperator::Ref,
            ("&", _) => UnaryOperator::AddressOf,
            ("*", _) => UnaryOperator::Dereference,
            _ => return ExprKind::Missing(self.expressions(node.children())),
        };
        let operand = self.operand(written, node);
        if operator == UnaryOperator::Negate {
            self.allow_least_integer(operand);
        }
        ExprKind::Unary { operator, operand }
    }

    fn binary(&mut self, node: Node) -> ExprKind {
        let mut children = node.children();
        let left = self.operand(children.next(), node);
        let right = self.operand(children.next(), node);
        match binary_operator(node.keyword()) {
            Some(operator) => ExprKind::Binary {
                operator,
                left,
                right,
            },
            None => ExprKind::Missing([left, right].into()),
        }
    }

    fn assignment(&mut self, node: Node) -> ExprKind {
        let mut children = node.children();
        let target = match children.next() {
            Some(key) if key.kind == Kind::ElementBinding => {
                let kind = ExprKind::Index {
                    receiver: None,
                    arguments: self.arguments(Some(key), false),
                    null_safe: false,
                };
                self.add_expr(kind, key.span())
            }
            target => self.operand(target, node),
        };
        ExprKind::Assign {
            operator: node.keyword().strip_suffix('=').and_then(binary_operator),
            target,
            value: self.operand(children.next(), node),
        }
    }

    fn cast(&mut self, node: Node) -> ExprKind {
        let (mut types, mut value) = node.split(")");
        let ty = if node.has_token("&") {
            let bounds = types.map(|ty| self.type_ref(ty)).collect::<Box<[_]>>();
            let span_of = |bound: Option<&TypeRefId>| {
                bound.map_or(node.span(), |&id| self.unit.type_refs[id].span)
            };
            let span = super::cover(span_of(bounds.first()), span_of(bounds.last()));
            self.add_type_ref(TypeRefKind::Intersection(bounds), span)
        } else {
            self.type_in(types.next(), node)
        };
        let value = self.operand(value.next(), node);
        ExprKind::Cast { ty, value }
    }

    /// `T name`, or `var (a, b)`, which becomes a tuple of declarations.
    pub(super) fn declaration(
        &mut self,
        ty: Option<Node>,
        name: Option<Node>,
        whole: Node,
    ) -> ExprId {
        let kind = match name {
            Some(names) if names.kind == Kind::Designations => {
                let element = |name| Argument {
                    value: self.declaration(None, Some(name), name),
                    passing: Passing::Value,
                    label: None,
                };
                ExprKind::Tuple(names.children().map(element).collect())
            }
            Some(name) => ExprKind::Declare(self.variable(ty, name, whole)),
            None => ExprKind::Missing(Box::default()),
        };
        let span = super::cover(ty.unwrap_or(whole).span(), name.unwrap_or(whole).span());
        self.add_expr(kind, span)
    }

    /// One variable, whose modifiers and trailing brackets are among the parts of `holder`.
    pub(super) fn variable(&mut self, ty: Option<Node>, name: Node, holder: Node) -> LocalId {
        let ty = ty.and_then(|ty| self.declared_type(ty));
        let ty = ty.map(|ty| self.with_dimensions(ty, holder));
        self.add_local(
            self.ident(name),
            ty,
            super::modifiers::written_modifiers(holder),
        )
    }

    fn method_reference(&mut self, node: Node) -> ExprKind {
        let name = node.parts().last().unwrap_or(node);
        let mut method = self.ident(name);
        let receiver = match node.first() {
            // Only a type stands before `::new`, even where a variable has its name.
            Some(class) if name.kind == Kind::Token => {
                method.name = name!("<init>");
                let ty = self.type_ref(class);
                self.add_expr(ExprKind::Type(ty), class.span())
            }
            receiver => self.operand(receiver, node),
        };
        ExprKind::MethodReference { receiver, method }
    }

    fn lambda(&mut self, node: Node) -> ExprKind {
        let body = node.children().last();
        let list = node.child(Kind::Parameters);
        let mut parameters = self.parameters(list);
        if list.is_none() {
            let mut passing = None;
            for part in node
                .parts()
                .take_while(|part| Some(part.index) != body.map(|body| body.index))
            {
                if part.kind == Kind::Identifier {
                    let passing = passing.take().unwrap_or_default();
                    parameters.push(Parameter {
                        passing,
                        ..self.untyped_parameter(part)
                    });
                } else if part.kind == Kind::Token {
                    passing = passing.or(passing_of(part.text()));
                }
            }
        }
        let is_async = node.has_token("async");
        let body = match body {
            Some(body) => self.body(body),
            None => Body::Expression(self.operand(None, node)),
        };
        ExprKind::Lambda(Box::new(Lambda {
            parameters,
            takes_any_parameters: list.is_none() && node.has_token("delegate"),
            is_async,
            body,
        }))
    }
}

/// Its children, and the Java annotations that are values among them.
fn values_in(node: Node) -> impl Iterator<Item = Node> {
    node.parts().filter(|part| part.kind >= Kind::Attribute)
}

pub fn binary_operator(token: &str) -> Option<BinaryOperator> {
    Some(match token {
        "+" => BinaryOperator::Add,
        "-" => BinaryOperator::Subtract,
        "*" => BinaryOperator::Multiply,
        "/" => BinaryOperator::Divide,
        "%" => BinaryOperator::Remainder,
        "<<" => BinaryOperator::ShiftLeft,
        ">>" => BinaryOperator::ShiftRight,
        ">>>" => BinaryOperator::UnsignedShiftRight,
        "&" => BinaryOperator::BitAnd,
        "|" => BinaryOperator::BitOr,
        "^" => BinaryOperator::BitXor,
        "&&" => BinaryOperator::And,
        "||" => BinaryOperator::Or,
        "==" => BinaryOperator::Equal,
        "!=" => BinaryOperator::NotEqual,
        "<" => BinaryOperator::Less,
        "<=" => BinaryOperator::LessOrEqual,
        ">" => BinaryOperator::Greater,
        ">=" => BinaryOperator::GreaterOrEqual,
        "??" => BinaryOperator::Coalesce,
        _ => return None,
    })
}
