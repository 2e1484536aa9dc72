//! Calls that the source does not spell out: an indexer's, and those that a statement makes.

use super::Walker;
use super::access::{Candidates, Group, Receiver, Use};
use super::argument::Operand;
use super::overload::Request;
use crate::base::Name;
use crate::ir::{Argument, ExprId, ExprKind};
use crate::name;
use crate::resolve::members::Candidate;
use crate::resolve::ty::Ty;

impl Walker<'_, '_> {
    /// A call that the language makes by itself, such as `Dispose`. It is noted only if it has an
    /// offset and can run the client's code.
    pub(super) fn implied_call(
        &mut self,
        receiver: &Ty,
        name: Name,
        argument_count: usize,
        offset: Option<u32>,
    ) -> Option<Ty> {
        let program = self.program;
        let takes_arguments = |candidate: &Candidate| {
            program
                .method(candidate.method)
                .parameters
                .iter()
                .filter(|parameter| parameter.default.is_none())
                .count()
                == argument_count
        };
        let found = self
            .methods_of(receiver, name)
            .into_iter()
            .find(takes_arguments)?;
        if let Some(offset) =
            offset.filter(|_| receiver.id().is_some_and(|id| program.is_source(id)))
        {
            self.refer_to_method(offset, found.method, Some(receiver));
        }
        Some(program.substitute(
            &program.signature(found.method).returns,
            &found.owner,
            found.method,
            &[],
        ))
    }

    pub(super) fn index(
        &mut self,
        id: ExprId,
        collection: &Ty,
        arguments: &[Argument],
        usage: Use,
    ) -> Ty {
        let program = self.program;
        let collection = program.unlift(collection);
        let mut operands = self.operands(arguments);
        let is_slice = matches!(arguments, [only] if matches!(self.unit.exprs[only.value].kind, ExprKind::Range { .. }));
        let shortcut = match collection {
            _ if is_slice => Some(collection.clone()),
            Ty::Array(element, _) => Some((**element).clone()),
            Ty::Dynamic => Some(Ty::Dynamic),
            _ => None,
        };
        if let Some(ty) = shortcut {
            self.finish_operands(&mut operands, &[]);
            return ty;
        }
        let offset = arguments
            .first()
            .map_or(0, |first| self.unit.exprs[first.value].span.start);
        let mut result = None;
        for is_write in [false, true] {
            if usage == if is_write { Use::Read } else { Use::Write }
                || is_write && usage == Use::Call
            {
                continue;
            }
            let group = self.indexer_group(id, collection, is_write, offset);
            operands.extend(is_write.then(|| Operand::typed(Ty::Unknown)));
            let choice = self.choose(&group.candidates, &mut operands, Request::PLAIN);
            let choice = choice.or_else(|| {
                self.choose(
                    &group.candidates,
                    &mut operands,
                    Request {
                        is_forced: true,
                        ..Request::PLAIN
                    },
                )
            });
            let stored = choice
                .as_ref()
                .and_then(|choice| choice.applied.targets.last().cloned());
            let read = self.commit(Some(id), &group, choice, &mut operands);
            result = result.or(if is_write { stored } else { read });
        }
        result.unwrap_or_default()
    }

    fn indexer_group(&self, id: ExprId, collection: &Ty, is_write: bool, offset: u32) -> Group {
        let program = self.program;
        let mut candidates = Candidates::new();
        for view in program.views(collection) {
            let declared = view
                .id()
                .map(|id| program.indexers(id, is_write))
                .unwrap_or_default();
            candidates.extend(declared.into_iter().map(|found| Candidate {
                owner: program.supertype_of(&view, &found.owner),
                ..found
            }));
        }
        let is_on_base = matches!(self.unit.exprs[id].kind, ExprKind::Index { receiver: Some(receiver), .. } if matches!(self.unit.exprs[receiver].kind, ExprKind::Super(_)));
        Group {
            name: name!("Item"),
            offset,
            receiver: if is_on_base {
                Receiver::Base(collection.clone())
            } else {
                Receiver::Instance(collection.clone())
            },
            candidates,
            type_arguments: Vec::new(),
        }
    }
}
