//! What a method takes from a request: parameters that a framework binds, and those read by name.

use heck::ToLowerCamelCase;

use super::inputs::{Input, Place, Shape};
use crate::base::Language;
use crate::ir::{ExprKind, FieldKind, Literal, Modifiers, Primitive, TypeKind, UnaryOperator};
use crate::resolve::{Annotation, Code, Declaration, MethodId, Node, Ty, TypeId};
use crate::source::Masked;

pub const MAX_OBJECT_DEPTH: usize = 3;

#[rustfmt::skip]
const REQUESTS: &[&str] = &[
    "*.servlet.ServletRequest", "*.servlet.http.HttpServletRequest", "*.context.request.WebRequest",
    "System.Web.HttpRequest", "System.Web.HttpRequestBase", "Microsoft.AspNetCore.Http.HttpRequest",
];
const ACTIONS: &[&str] = &[
    "*.ActionSupport",
    "*.xwork2.Action",
    "*.stripes.action.ActionBean",
];
const JSON_CONTROLLERS: &[&str] = &[
    "System.Web.Http.ApiController",
    "Microsoft.AspNetCore.Mvc.ControllerBase",
];

pub fn string(node: Node) -> Option<String> {
    match node.kind() {
        ExprKind::Literal(Literal::String(text)) => Some(Masked::new(text).into_string()),
        _ => string(
            node.code
                .initializer(node.field()?)
                .filter(|it| it.field().is_none())?,
        ),
    }
}

fn number(node: Node) -> Option<i64> {
    match node.kind() {
        ExprKind::Literal(Literal::Integer(value, _)) => i64::try_from(*value).ok(),
        ExprKind::Unary {
            operator: UnaryOperator::Negate,
            operand,
        } => Some(-number(node.at(*operand))?),
        _ => string(node)?.parse().ok(),
    }
}

pub struct Reader<'c> {
    pub code: &'c Code<'c>,
    pub language: Language,
}

impl<'c> Reader<'c> {
    /// `None` for a type that no request fills in.
    pub fn shape(&self, ty: &Ty, depth: usize) -> Option<Shape> {
        let program = self.code.program;
        let shown = program.display(ty);
        let name = shown.split('<').next()?.rsplit('.').next()?;
        let item = || self.shape(ty.arguments().last()?.without_wildcard(), depth);
        Some(match (ty, name) {
            (Ty::Primitive(Primitive::Bool), _) | (_, "Boolean") => Shape::Boolean,
            (Ty::Primitive(Primitive::F32 | Primitive::F64 | Primitive::Decimal), _) => {
                Shape::Decimal
            }
            (Ty::Primitive(_), _) | (_, "Integer" | "Long" | "Short" | "BigInteger") => {
                Shape::Integer
            }
            (Ty::Array(item, _), _) => Shape::List(self.shape(item, depth)?.into()),
            (_, "BigDecimal" | "Double" | "Float") => Shape::Decimal,
            (_, "String" | "string" | "UUID" | "Guid") => Shape::Text,
            (_, "Date" | "LocalDate" | "DateTime" | "Calendar") => Shape::Date,
            (_, "Nullable" | "Optional") => item()?,
            (_, "List" | "Set" | "Collection" | "IList" | "ICollection" | "IEnumerable") => {
                Shape::List(item()?.into())
            }
            _ => {
                let id = ty.id().filter(|&id| program.is_source(id))?;
                let fields = self.code.fields(id).map(|field| program.field(field));
                let constants = fields.filter(|field| field.kind == FieldKind::EnumConstant);
                match program.kind(id) {
                    TypeKind::Enum => {
                        Shape::Choice(constants.map(|it| it.ident.name.to_string()).collect())
                    }
                    TypeKind::Class if depth < MAX_OBJECT_DEPTH => {
                        Shape::Object(self.properties(id, depth + 1))
                    }
                    _ => return None,
                }
            }
        })
    }

    fn properties(&self, id: TypeId, depth: usize) -> Vec<Input> {
        let (code, program, ty) = (self.code, self.code.program, Ty::plain(id));
        let owners = code
            .supertypes(&ty)
            .into_iter()
            .filter_map(|it| it.id())
            .chain([id]);
        let owners = crate::base::distinct(owners.filter(|&owner| program.is_source(owner)));
        let properties = owners
            .into_iter()
            .flat_map(|owner| code.fields(owner))
            .filter_map(|field| {
                let decl = program.field(field);
                let is_open =
                    self.language == Language::Java || decl.modifiers.contains(Modifiers::PUBLIC);
                let name = decl.ident.name.as_str();
                let (_, ty) = code.field_named(&ty, name).filter(|_| {
                    is_open
                        && !decl
                            .modifiers
                            .intersects(Modifiers::STATIC | Modifiers::CONST)
                })?;
                Some(self.constrained(Input::new(name, self.shape(&ty, depth)?), field.into()))
            });
        properties.collect()
    }

    fn constrained(&self, mut input: Input, on: Declaration) -> Input {
        for annotation in self.code.annotations(on) {
            let at = |position| annotation.positional().nth(position).and_then(number);
            let labelled = |label| annotation.argument(label).and_then(number);
            let (min, max) = match annotation.simple_name() {
                "NotNull" | "NotBlank" | "NotEmpty" | "Required" => {
                    input.is_required = true;
                    continue;
                }
                "Min" | "DecimalMin" | "MinLength" => (labelled("value"), None),
                "Max" | "DecimalMax" | "MaxLength" => (None, labelled("value")),
                "Positive" => (Some(1), None),
                "PositiveOrZero" => (Some(0), None),
                "Size" | "Length" | "Range" => {
                    (labelled("min").or(at(0)), labelled("max").or(at(1)))
                }
                "StringLength" => (labelled("MinimumLength"), at(0)),
                _ => continue,
            };
            (input.min, input.max) = (min.or(input.min), max.or(input.max));
        }
        input
    }

    pub fn bound(&self, method: MethodId) -> Vec<Input> {
        let (code, owner) = (self.code, Ty::plain(method.owner));
        let mut inputs = Vec::new();
        for (index, ty) in code.signature(method).0.iter().enumerate() {
            let on = Declaration::Parameter(method, index);
            let annotations = code.annotations(on);
            let marked = |names: &[&str]| {
                annotations
                    .iter()
                    .copied()
                    .find(|it| names.contains(&it.simple_name()))
            };
            let is_other = marked(&[
                "RequestHeader",
                "HeaderParam",
                "CookieValue",
                "Context",
                "AuthenticationPrincipal",
                "FromServices",
            ]);
            let Some(shape) = self.shape(ty, 0).filter(|_| is_other.is_none()) else {
                continue;
            };
            let named = marked(&[
                "RequestParam",
                "PathVariable",
                "QueryParam",
                "PathParam",
                "FormParam",
                "FromQuery",
            ]);
            let label = |it: Annotation| string(it.argument("value").or(it.argument("name"))?);
            let name = named
                .and_then(label)
                .unwrap_or_else(|| code.parameter_name(method, index).to_string());
            let is_resource = code
                .annotations(method.owner)
                .iter()
                .any(|it| ["Path", "ApiController"].contains(&it.simple_name()));
            let is_json = marked(&["RequestBody", "FromBody"]).is_some()
                || marked(&["FromUri", "FromQuery", "FromForm", "BeanParam"]).is_none()
                    && (is_resource
                        || code.is_a(&owner, JSON_CONTROLLERS)
                            && !code.is_a(&owner, &["*.Mvc.Controller"]));
            match shape {
                Shape::Object(members) => {
                    let place = if is_json {
                        Place::Json
                    } else {
                        Place::Parameter
                    };
                    inputs.extend(members.into_iter().map(|member| Input { place, ..member }));
                }
                shape => {
                    let is_optional = code.program.method(method).parameters[index]
                        .default
                        .is_some()
                        || named.is_some_and(|it| {
                            it.argument("required")
                                .or(it.argument("defaultValue"))
                                .is_some()
                        });
                    let is_required = !is_optional
                        && (matches!(ty, Ty::Primitive(_)) || marked(&["RequestParam"]).is_some());
                    inputs.push(self.constrained(
                        Input {
                            is_required,
                            ..Input::new(&name, shape)
                        },
                        on,
                    ));
                }
            }
        }
        let cast = code
            .body(method)
            .filter(|node| matches!(node.kind(), ExprKind::Cast { .. }));
        let forms = cast
            .map(|node| node.ty().clone())
            .filter(|ty| code.is_a(ty, &["*.struts.action.ActionForm"]));
        for form in forms
            .filter_map(|ty| ty.id())
            .filter(|&id| code.program.is_source(id))
        {
            inputs.extend(self.properties(form, MAX_OBJECT_DEPTH));
        }
        if code.is_a(&owner, ACTIONS) {
            inputs.extend(code.methods(method.owner).into_iter().filter_map(|setter| {
                let name = code
                    .program
                    .method(setter)
                    .ident
                    .name
                    .as_str()
                    .strip_prefix("set")?;
                let [ty] = code.signature(setter).0 else {
                    return None;
                };
                Some(Input::new(
                    &name.to_lower_camel_case(),
                    self.shape(ty, MAX_OBJECT_DEPTH)?,
                ))
            }));
        }
        inputs
    }

    /// A parameter that is read by name, from the request or through a helper that is handed it.
    pub fn read_by(&self, node: Node<'c>, method: MethodId) -> Option<Input> {
        let is_request = |it: Node| self.code.is_a(it.ty(), REQUESTS);
        let is_collection = |it: Node| {
            ["QueryString", "Form", "Params", "Query"].contains(&it.name())
                && it.receiver().is_some_and(is_request)
        };
        let name = match node.kind() {
            ExprKind::Index { arguments, .. }
                if node
                    .receiver()
                    .is_some_and(|it| is_request(it) || is_collection(it)) =>
            {
                string(node.at(arguments.first()?.value))?
            }
            ExprKind::Call { .. }
                if node.name().starts_with("getParameter")
                    && node.receiver().is_some_and(is_request) =>
            {
                string(node.argument(0)?)?
            }
            ExprKind::Call { .. }
                if node.arguments().any(is_request)
                    && self.shape(node.ty(), MAX_OBJECT_DEPTH).is_some() =>
            {
                node.arguments()
                    .find_map(string)
                    .filter(|name| !name.contains([' ', '/']))?
            }
            _ => return None,
        };
        let is_it = |other: Node| {
            other.id == node.id || other.definitions().iter().any(|it| it.id == node.id)
        };
        let (mut choices, mut converted) = (Vec::new(), None);
        for other in self.code.body(method) {
            let operands = match other.kind() {
                ExprKind::Binary { left, right, .. }
                    if matches!(other.ty(), Ty::Primitive(Primitive::Bool)) =>
                {
                    vec![other.at(*left), other.at(*right)]
                }
                ExprKind::Call { .. } | ExprKind::New(_) => other
                    .receiver()
                    .into_iter()
                    .chain(other.arguments())
                    .collect(),
                _ => continue,
            };
            if !operands.iter().any(|&it| is_it(it)) {
                continue;
            }
            if other.name().to_lowercase().starts_with("equals")
                || matches!(other.kind(), ExprKind::Binary { .. })
            {
                choices.extend(
                    operands
                        .into_iter()
                        .filter_map(string)
                        .filter(|it| !it.is_empty()),
                );
            } else if other.argument(0).is_some_and(is_it) {
                let is_value =
                    |it: &Shape| !matches!(it, Shape::Text | Shape::Boolean | Shape::List(_));
                converted = converted.or(self.shape(other.ty(), MAX_OBJECT_DEPTH).filter(is_value));
            }
        }
        let own = self
            .shape(node.ty(), MAX_OBJECT_DEPTH)
            .filter(|it| *it != Shape::Text);
        let chosen = (!choices.is_empty()).then_some(Shape::Choice(choices));
        Some(Input::new(
            &name,
            own.or(converted).or(chosen).unwrap_or_default(),
        ))
    }
}
