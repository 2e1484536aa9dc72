//! New objects and arrays, and a constructor's call of another.

use super::super::design::{Base, HiddenKind};
use super::super::support;
use super::call::{Invocation, Receiver};
use super::{Lowering, Value};
use crate::ir::{self, ExprId, ExprKind, FieldKind, MethodKind};
use crate::resolve::{self, MethodId, Ty, TypeId, TypeVar};
use crate::translate::gap::{Outcome, gap};
use crate::translate::tree::Expr;

impl Lowering<'_> {
    pub fn new_object(&mut self, id: ExprId, new: &ir::New, expected: &Ty) -> Outcome<Value> {
        let design = self.design;
        if let Some(class) = new.anonymous_class {
            return self.new_anonymous(id, self.part.home.type_id(class), new);
        }
        let Some(call) = self.part.analysis.call(id, resolve::Role::Own) else {
            return self.undeclared(self.part.analysis.type_of(id));
        };
        let outer = new.outer.map(|outer| self.standalone(outer)).transpose()?;
        let mut invocation =
            self.invocation(call, Receiver::Class(self.resolved(id)), &new.arguments)?;
        if new
            .ty
            .is_some_and(|written| self.leaves_arguments_open(written))
        {
            self.open_class_variables(&mut invocation, self.part.analysis.type_of(id).arguments());
        }
        let mut hidden = self.constant_arguments(id);
        hidden.extend(self.hidden_arguments(call.method.owner, outer, false)?);
        design.mapped(&self.resolved(id))?;
        self.construct(invocation, hidden, expected)
    }

    pub fn open_class_variables(&self, call: &mut Invocation, hints: &[Ty]) {
        let class = call.method.owner;
        call.open = (0..self.design.own_type(class).arguments().len())
            .map(|index| TypeVar::OfType(class, index))
            .collect();
        call.hints = hints.to_vec();
    }

    pub fn construct(
        &mut self,
        call: Invocation,
        mut arguments: Vec<Expr>,
        expected: &Ty,
    ) -> Outcome<Value> {
        let Receiver::Class(class) = call.receiver.clone() else {
            return gap("a constructor has no class");
        };
        let settled = self.settle(&call, class, expected);
        if !self.design.is_translated(call.method.owner) {
            return self.library_call(call, settled, false);
        }
        arguments.extend(self.own_arguments(&call, &settled)?.0);
        Ok(Value::new(
            Expr::new(self.design.csharp(&settled.owner), arguments),
            settled.owner,
        )
        .present())
    }

    /// The name and ordinal, where this `new` makes an enum's constant.
    fn constant_arguments(&self, id: ExprId) -> Vec<Expr> {
        let constants = self
            .design
            .fields(self.class)
            .map(|field| self.design.program.field(field));
        let mut constants = constants
            .take_while(|field| field.kind == FieldKind::EnumConstant)
            .enumerate();
        let own = constants.find(|(_, field)| field.initializer == Some(id));
        own.map_or(Vec::new(), |(ordinal, field)| {
            vec![Expr::string(&field.ident.name), Expr::literal(ordinal)]
        })
    }

    /// `is_chained` is for a constructor's call of another, before the object exists.
    pub fn hidden_arguments(
        &mut self,
        class: TypeId,
        written_outer: Option<Value>,
        is_chained: bool,
    ) -> Outcome<Vec<Expr>> {
        let design = self.design;
        let mut arguments = Vec::new();
        for hidden in design.hidden(class) {
            let value = match (hidden.kind, &written_outer) {
                (HiddenKind::OfEnum, _) if is_chained => self.own_hidden(hidden),
                (HiddenKind::OfEnum, _) => continue,
                (HiddenKind::Captured(local), _) => self.local(local)?,
                (HiddenKind::Outer, Some(outer)) => outer.clone(),
                (HiddenKind::Outer, None) => {
                    let start = design
                        .program
                        .info(self.class)
                        .outer
                        .filter(|_| is_chained)
                        .unwrap_or(self.class);
                    self.instance(design.outer_for(start, class))?
                }
            };
            arguments.push(self.convert(value, &hidden.ty)?.code);
        }
        Ok(arguments)
    }

    fn new_anonymous(&mut self, id: ExprId, class: TypeId, new: &ir::New) -> Outcome<Value> {
        let design = self.design;
        let ty = design.own_type(class);
        if let Some(method) = design.as_lambda(class) {
            return self.anonymous_function(method, design.bases(&ty).pop().unwrap_or_default());
        }
        self.cursor = self.cursor.max(design.decl(class).span.end);
        for base in design
            .bases(&ty)
            .iter()
            .filter(|base| matches!(design.base(base), Base::Unsupported))
        {
            design.mapped(base)?;
        }
        if new.outer.is_some() {
            return gap("an anonymous class with a qualified outer instance");
        }
        let mut arguments = self.constant_arguments(id);
        arguments.extend(self.hidden_arguments(class, None, false)?);
        if let Some(call) = self.part.analysis.call(id, resolve::Role::Own) {
            let base = design.view(&ty, call.method.owner).unwrap_or_default();
            let invocation =
                self.invocation(call, Receiver::Class(base.clone()), &new.arguments)?;
            let settled = self.settle(&invocation, base, &Ty::Unknown);
            arguments.extend(self.own_arguments(&invocation, &settled)?.0);
        }
        let code = Expr::new(design.csharp(&ty), arguments);
        let has_initializer =
            !super::super::declaration::moved_initializers(design, class).is_empty();
        Ok(Value::new(
            if has_initializer {
                code.call("InitializeInstance", [])
            } else {
                code
            },
            ty,
        )
        .present())
    }

    /// The `this(…)` or `base(…)` of a constructor, if C# needs one.
    pub fn chained(&mut self, written: Option<ExprId>) -> Outcome<Option<Expr>> {
        let (design, program) = (self.design, self.design.program);
        let own = self.this().ty;
        let (to_base, outer, arguments) = match written.map(|id| &self.unit.exprs[id].kind) {
            Some(ExprKind::ChainedConstructor {
                to_base,
                outer,
                arguments,
            }) => (*to_base, *outer, &arguments[..]),
            _ => (true, None, &[][..]),
        };
        let class = if to_base {
            design.bases(&own).first().cloned().unwrap_or_default()
        } else {
            own
        };
        let Some(id) = class.id() else {
            return self.undeclared(&class);
        };
        let call = match written.map(|call| self.part.analysis.call(call, resolve::Role::Own)) {
            Some(Some(call)) => {
                Some(self.invocation(call, Receiver::Class(class.clone()), arguments)?)
            }
            Some(None) if !arguments.is_empty() => return self.undeclared(&class),
            _ => {
                let constructors = program
                    .declared_methods(id, "<init>".into())
                    .iter()
                    .copied();
                let is_bare = |method: &MethodId| {
                    program
                        .method(*method)
                        .parameters
                        .iter()
                        .all(|parameter| parameter.is_variadic)
                };
                let bare = constructors
                    .filter(is_bare)
                    .min_by_key(|&method| program.method(method).parameters.len());
                bare.map(|method| Invocation {
                    is_expanded: !program.method(method).parameters.is_empty(),
                    ..Invocation::forwarding(method, Receiver::Class(class.clone()), Vec::new())
                })
            }
        };
        let outer = outer.map(|outer| self.standalone(outer)).transpose()?;
        let arguments = self.base_arguments(&class, call, outer)?;
        Ok((!to_base || !arguments.is_empty())
            .then(|| Expr::name(if to_base { "base" } else { "this" }).apply(arguments)))
    }

    pub fn base_arguments(
        &mut self,
        class: &Ty,
        call: Option<Invocation>,
        outer: Option<Value>,
    ) -> Outcome<Vec<Expr>> {
        let design = self.design;
        if design.is(class, "java.lang.Enum") {
            return self.hidden_arguments(self.class, None, true);
        }
        for base in design
            .methods(self.class)
            .filter_map(|method| design.sealed_base(method))
        {
            let name = design.program.method_name(base);
            match name.strip_prefix("java.lang.Throwable.") {
                // The support library looks for these.
                Some("getCause" | "getLocalizedMessage") => {}
                Some(own) if own.ends_with("StackTrace") => {
                    self.note("The frames of a stack trace are .NET's")
                }
                _ => return gap(format!("no mapping for overriding {name}")),
            }
        }
        let call = match (design.base(class), call) {
            (Base::Unsupported, _) => {
                return gap(format!(
                    "no mapping for extending {}",
                    design.program.display(&design.program.erase(class))
                ));
            }
            (Base::Kept(_), Some(call))
                if design.program.method(call.method).kind == MethodKind::Constructor =>
            {
                call
            }
            _ => return Ok(Vec::new()),
        };
        let is_bare = call.arguments.is_empty() && !design.is_translated(call.method.owner);
        let hidden = self.hidden_arguments(call.method.owner, outer, true)?;
        match self
            .construct(call, hidden, &Ty::Unknown)
            .map(|value| value.code.bare().clone())
        {
            Ok(Expr::New {
                arguments, items, ..
            }) if items.is_empty() => Ok(arguments),
            _ if is_bare => Ok(Vec::new()),
            Ok(_) => gap(format!(
                "no mapping for this constructor of {} as a base",
                design.program.display(&design.program.erase(class))
            )),
            Err(gap) => Err(gap),
        }
    }

    pub fn new_array(
        &mut self,
        ty: &Ty,
        sizes: &[ExprId],
        initializer: Option<ExprId>,
    ) -> Outcome<Value> {
        let Ty::Array(element, _) = ty else {
            return gap("the type of an array is not known");
        };
        let sizes: Vec<Expr> = sizes
            .iter()
            .map(|&size| self.assigned(size, &Ty::INT))
            .collect::<Outcome<_>>()?;
        let mut items = Vec::new();
        if let Some(ExprKind::Initializer(written)) =
            initializer.map(|id| &self.unit.exprs[id].kind)
        {
            items = written
                .iter()
                .map(|&item| self.assigned(item, element))
                .collect::<Outcome<_>>()?;
        }
        let spelled = self.design.csharp(ty);
        let code = match sizes.len() {
            0 | 1 => Expr::NewArray {
                ty: spelled,
                sizes,
                items,
            },
            _ => support("JavaArrays").call("New", sizes).of([spelled]),
        };
        Ok(Value::new(code, ty.clone()).present())
    }
}
