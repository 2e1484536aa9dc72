//! The operations that the source's own types offer.

use super::{Builder, Operation, Parameter, Role, Scalar, Shape, TypeIx};
use crate::ir::{
    ExprKind, MethodKind, Modifiers, Nesting, Passing, StmtKind, Syntax, TypeKind, UnaryOperator,
};
use crate::resolve::{FieldId, MethodId, Node, Ty, TypeId, TypeVar};

const OPERATORS: [(&str, &str); 14] = [
    ("Addition", "+"),
    ("Subtraction", "-"),
    ("Multiply", "*"),
    ("Division", "/"),
    ("Modulus", "%"),
    ("Equality", "=="),
    ("Inequality", "!="),
    ("LessThan", "<"),
    ("LessThanOrEqual", "<="),
    ("GreaterThan", ">"),
    ("GreaterThanOrEqual", ">="),
    ("BitwiseAnd", "&"),
    ("BitwiseOr", "|"),
    ("UnaryNegation", "-"),
];

impl Builder<'_> {
    pub(super) fn add_target(&mut self, id: TypeId) {
        let (code, program) = (self.subject.code, self.subject.program);
        let ty = self.instantiate(&program.self_type(id));
        let is_hidden = self.intern(&ty).is_none();
        // A class with no usable name, or an explicit implementation, is reached through what it implements.
        for method in self.subject.code.own_methods(id) {
            if is_hidden || program.method(method).explicit_interface.is_some() {
                let supertypes = code.supertypes(&ty);
                for base in code.overridden(method, id).into_iter().skip(1) {
                    let above = supertypes
                        .iter()
                        .find(|it| it.id() == Some(base.owner) && !program.is_root(it));
                    if let Some(above) = above.filter(|_| self.chains.hazard_of(method).is_none())
                        && let Some(operation) = self.call_of(base, above)
                    {
                        self.add_step(Operation {
                            method: Some(method),
                            ..operation
                        });
                        break;
                    }
                }
            }
        }
    }

    pub(super) fn expand(&mut self, index: TypeIx) {
        let (subject, entry) = (self.subject, &self.all.types[index]);
        let ty = entry.resolved.clone().unwrap_or_default();
        let is_source = ty.id().is_some_and(|id| subject.program.is_source(id));
        if entry.scalar.is_some() || matches!(entry.shape, Shape::Stub | Shape::Cell) {
            return;
        }
        self.add_library_operations(index);
        let Some(id) = ty
            .id()
            .filter(|_| is_source || subject.program.is_enum(&ty))
        else {
            return;
        };
        if self.without_wildcards(&ty) != ty {
            return;
        }
        let fields: Vec<FieldId> = subject.code.fields(id).collect();
        for field in fields
            .into_iter()
            .filter(|_| self.chains.can_initialise(subject, id))
        {
            self.add_field(index, &ty, field);
        }
        if !is_source {
            return;
        }
        for above in subject.code.supertypes(&ty) {
            self.intern(&above);
        }
        for method in subject.code.own_methods(id) {
            self.add_method(index, &ty, method);
        }
        if subject.program.kind(id) == TypeKind::Struct {
            let empty = self.simple(
                Role::Constant,
                &format!("new {}()", self.all.types[index].text),
                &[],
                Some(index),
            );
            self.add_maker(empty);
        }
        let is_safe = |below: &TypeId| subject.code.is_concrete(*below) && *below != id;
        let below: Vec<TypeId> = subject.code.subtypes_of(id).filter(is_safe).collect();
        if below.is_empty() && !subject.program.is_interface(id) {
            self.wanted.push(index);
        }
        for below in below {
            self.intern(&self.instantiate(&subject.program.self_type(below)));
        }
    }

    fn add_method(&mut self, index: TypeIx, ty: &Ty, method: MethodId) -> Option<()> {
        let subject = self.subject;
        let decl = subject.program.method(method);
        let operation = self
            .call_of(method, ty)
            .filter(|_| self.chains.hazard_of(method).is_none())?;
        let (has_receiver, result) = (operation.has_receiver, operation.result);
        let is_observer = has_receiver
            && operation.parameters.len() == 1
            && result.is_some()
            && self.only_reads(method);
        let added = self.add(operation)?;
        if is_observer {
            self.all.types[index].observers.push(added);
        } else if has_receiver
            && !["equals", "hashcode", "gethashcode", "compareto"]
                .contains(&decl.ident.name.to_lowercase().as_str())
        {
            self.all.types[index].steps.push(added);
        }
        let made = &mut self.all.types[result?];
        if matches!(made.scalar, None | Some(Scalar::Text))
            && !made
                .resolved
                .as_ref()
                .is_some_and(|ty| subject.program.is_root(ty))
        {
            made.makers.push(added);
        }
        Some(())
    }

    /// Whether it looks like a getter, and stores nothing.
    fn only_reads(&self, method: MethodId) -> bool {
        let name = self
            .subject
            .program
            .method(method)
            .ident
            .name
            .to_lowercase();
        let is_getter = ["get", "is", "has"]
            .iter()
            .any(|start| name.starts_with(start))
            && !name.ends_with("hashcode")
            || [
                "tostring", "size", "length", "count", "name", "names", "value", "values",
            ]
            .contains(&name.as_str());
        let stores = |node: Node| match node.kind() {
            ExprKind::Assign { target, .. } => node.at(*target).field().is_some(),
            ExprKind::Unary {
                operator: UnaryOperator::PostIncrement | UnaryOperator::PreIncrement,
                operand,
            } => node.at(*operand).field().is_some(),
            _ => false,
        };
        is_getter && !self.subject.code.body(method).any(stores)
    }

    /// A call of the method on `owner`, or on its class if it is static.
    fn call_of(&mut self, method: MethodId, owner: &Ty) -> Option<Operation> {
        let (subject, program) = (self.subject, self.subject.program);
        let (decl, signature) = (program.method(method), program.signature(method));
        let package = self
            .access(decl.modifiers, method.owner)
            .filter(|_| decl.explicit_interface.is_none())?;
        let owner_index = self.intern(owner)?;
        let class = self.all.types[owner_index].text.clone();
        let package = package.or(self.all.types[owner_index].package);
        let is_constructor = decl.kind == MethodKind::Constructor;
        let has_receiver = !is_constructor && !program.is_static(method);
        let seen = |this: &Self, ty: &Ty| this.instantiate(&program.substitute_owner(ty, owner));

        let mut parameters = Vec::from_iter(has_receiver.then(|| Parameter {
            ty: owner_index,
            ..Parameter::default()
        }));
        let (mut arguments, mut shown_arguments) = (Vec::new(), Vec::new());
        let mut overloads = if is_constructor {
            program
                .declared_methods(method.owner, decl.ident.name)
                .to_vec()
        } else {
            subject.code.methods_named(method.owner, &decl.ident.name)
        };
        overloads.retain(|&other| {
            other != method && program.method(other).parameters.len() == decl.parameters.len()
        });
        for (at, (ty, written)) in signature
            .parameters
            .iter()
            .zip(&decl.parameters)
            .enumerate()
        {
            let (mut ty, place) = (
                self.intern(&seen(self, ty))?,
                format!("{{{}}}", parameters.len()),
            );
            let keyword = match written.passing {
                Passing::Out => "out ",
                Passing::Ref => "ref ",
                _ => "",
            };
            if !keyword.is_empty() {
                ty = self.cell(ty);
            }
            arguments.push(format!(
                "{keyword}{place}{}",
                if keyword.is_empty() { "" } else { "[0]" }
            ));
            shown_arguments.push(format!("{keyword}{place}"));
            let rivals = overloads.iter().map(|&other| {
                self.intern(&seen(self, &program.signature(other).parameters[at]))
                    .unwrap_or(ty)
            });
            let rivals = rivals
                .collect::<Vec<_>>()
                .into_iter()
                .chain(written.is_variadic.then_some(ty))
                .collect();
            parameters.push(Parameter {
                ty,
                name: subject.code.parameter_name(method, at),
                rivals,
            });
        }
        let (returns, before, after) = self.completed(method, seen(self, &signature.returns));
        let result = match &returns {
            _ if is_constructor => Some(owner_index),
            Ty::Void => None,
            ty => self.intern(ty).or_else(|| self.intern(program.root_type())),
        };
        let target = if has_receiver {
            "{0}"
        } else {
            subject.spell(class.split('<').next()?, &class)
        };
        let code = self.spelling(method, target, &class, &arguments, result)?;
        let shown = self.spelling(method, target, &class, &shown_arguments, result)?;
        let is_setter = has_receiver
            && parameters.len() == 2
            && decl.ident.name.to_lowercase().starts_with("set");
        let is_trivial = decl.body.is_none() || decl.modifiers.contains(Modifiers::SYNTHETIC);
        let is_target = program
            .source_index(method)
            .and_then(|at| subject.files.get(&at))
            .is_some_and(|file| file.is_target);
        Some(Operation {
            role: if is_constructor {
                Role::Constructor
            } else if is_setter {
                Role::Setter
            } else {
                Role::Method
            },
            name: decl.ident.name,
            parameters,
            has_receiver,
            result,
            code: format!("{before}{code}{after}"),
            shown: Some(format!("{before}{shown}{after}")),
            package,
            method: (is_target && !is_trivial).then_some(method),
            throws: decl
                .throws
                .iter()
                .any(|&thrown| !self.is_unchecked(method, thrown)),
            height: 0,
        })
    }

    fn is_unchecked(&self, method: MethodId, thrown: crate::ir::TypeRefId) -> bool {
        let code = self.subject.code;
        (code.in_method(method, crate::ir::ExprId::FIRST))
            .is_some_and(|node| code.is_a(&node.resolve(thrown), &["java.lang.RuntimeException"]))
    }

    /// A task or an iterator does its work only when asked: the final type, and the code around the call.
    fn completed(&self, method: MethodId, returns: Ty) -> (Ty, &'static str, &'static str) {
        let (code, program) = (self.subject.code, self.subject.program);
        let unit = &program.part(method.owner, method.part).0.unit;
        let yields = |node| matches!(node, Syntax::Stmt(id) if matches!(unit.stmts[id].kind, StmtKind::YieldReturn(_)));
        match returns.arguments().first() {
            value if code.is_named(&returns, "System.Threading.Tasks.Task") => (
                value.cloned().unwrap_or(Ty::Void),
                "",
                ".GetAwaiter().GetResult()",
            ),
            Some(item)
                if code.is_named(&returns, "System.Collections.Generic.IEnumerable")
                    && program
                        .method(method)
                        .body
                        .is_some_and(|body| unit.descendants(body.into()).any(yields)) =>
            {
                (
                    Ty::array_of(item.clone()),
                    "«System.Linq.Enumerable».ToArray(",
                    ")",
                )
            }
            _ => (returns, "", ""),
        }
    }

    fn spelling(
        &self,
        method: MethodId,
        target: &str,
        class: &str,
        arguments: &[String],
        result: Option<TypeIx>,
    ) -> Option<String> {
        let (subject, program) = (self.subject, self.subject.program);
        let (decl, list) = (program.method(method), arguments.join(", "));
        let name = decl.ident.name.as_str();
        let (verb, property) = name.split_once('_').unwrap_or_default();
        let is_inner = subject.is_java()
            && program.part(method.owner, 0).1.nesting == Nesting::Member
            && !program.modifiers(method.owner).contains(Modifiers::STATIC);
        let can_be_created = subject.code.is_concrete(method.owner)
            && !is_inner
            && program.kind(method.owner) != TypeKind::Enum;
        Some(match (decl.kind, verb, arguments) {
            (MethodKind::Constructor, ..) if can_be_created => format!("new {class}({list})"),
            (MethodKind::Ordinary, ..) if subject.is_java() || decl.type_parameters.is_empty() => {
                format!("{target}.{name}({list})")
            }
            (MethodKind::Ordinary, ..) => {
                let chosen = (0..decl.type_parameters.len() as u32).map(|at| {
                    Some(
                        self.text_of(&self.choice_for(TypeVar::OfMethod(method, at)))?
                            .0,
                    )
                });
                format!(
                    "{target}.{name}<{}>({list})",
                    chosen.collect::<Option<Vec<_>>>()?.join(", ")
                )
            }
            (MethodKind::Accessor, "get", []) => format!("{target}.{property}"),
            (MethodKind::Accessor, "get", _) => format!("{target}[{list}]"),
            (MethodKind::Accessor, "set", [value]) => format!("{target}.{property} = {value}"),
            (MethodKind::Accessor, "set", [keys @ .., value]) => {
                format!("{target}[{}] = {value}", keys.join(", "))
            }
            (MethodKind::Operator, _, [value]) if property.ends_with("plicit") => {
                format!("(({}) ({value}))", self.all.types[result?].text)
            }
            (MethodKind::Operator, _, [first @ .., last]) => {
                let sign = OPERATORS.iter().find(|(known, _)| *known == property)?.1;
                format!(
                    "({})",
                    format!("{} {sign} {last}", first.join("")).trim_start()
                )
            }
            _ => return None,
        })
    }
}
