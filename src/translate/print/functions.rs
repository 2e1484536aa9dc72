//! Expressions that hold statements: lambdas, switches and blocks with a value.

use super::Printer;
use crate::translate::tree::{Case, Expr, Stmt, StmtKind, Type};

impl<'f> Printer<'f> {
    pub(super) fn lambda(&mut self, parameters: &[(Option<Type>, String)], body: &'f [Stmt]) {
        let is_bare = matches!(parameters, [(None, _)]);
        self.write(if is_bare { "" } else { "(" });
        self.separated(parameters, ", ", |printer, (ty, name)| {
            if let Some(ty) = ty {
                printer.ty(ty);
                printer.write(" ");
            }
            printer.write(name);
        });
        self.write(if is_bare { "" } else { ")" });
        self.write(if self.is_java() { " -> " } else { " => " });
        match body {
            [] => self.write("{ }"),
            [
                Stmt {
                    kind: StmtKind::Return(Some(only)) | StmtKind::Expr(only),
                    ..
                },
            ] => self.expression(only),
            _ => self.block(body),
        }
    }

    pub(super) fn switch_expression(&mut self, value: &'f Expr, cases: &'f [Case]) {
        if self.is_java() {
            self.header("switch", value);
        } else {
            self.receiver(value);
            self.write(" switch");
        }
        self.braces(|printer| cases.iter().for_each(|case| printer.arm(case)));
    }

    pub(super) fn arm(&mut self, case: &'f Case) {
        let [keyword, separator, default, arrow, end] = match self.is_java() {
            true => ["case ", ", ", "default", " -> ", ";"],
            false => ["", " or ", "_", " => ", ","],
        };
        self.write(if case.is_default { default } else { keyword });
        self.separated(
            case.labels.iter().filter(|_| !case.is_default),
            separator,
            Self::expression,
        );
        self.guard(case);
        self.write(arrow);
        match &case.body[..] {
            [
                Stmt {
                    kind: StmtKind::Yield(only),
                    ..
                },
            ] => self.expression(only),
            [
                Stmt {
                    kind: StmtKind::Throw(Some(thrown)),
                    ..
                },
            ] => {
                self.write("throw ");
                self.expression(thrown);
            }
            body if self.is_java() => {
                self.block(body);
                return self.end_line();
            }
            body => self.run_block(|printer| printer.statements(body)),
        }
        self.line(end);
    }

    pub(super) fn guard(&mut self, case: &'f Case) {
        if let Some(guard) = &case.guard {
            self.write(" when ");
            self.expression(guard);
        }
    }

    pub(super) fn block_with_value(&mut self, setup: &'f [Stmt], value: &'f Expr) {
        let body = |printer: &mut Self| {
            printer.statements(setup);
            printer.jump(
                if printer.is_java() { "yield" } else { "return" },
                Some(value),
            );
        };
        if !self.is_java() {
            return self.run_block(body);
        }
        self.write("switch (0)");
        self.braces(|printer| {
            printer.write("default ->");
            printer.braces(body);
        });
    }

    fn run_block(&mut self, body: impl FnOnce(&mut Self)) {
        self.ty(&self.target.support("Block"));
        self.write(".Run(() =>");
        self.braces(body);
        self.write(")");
    }
}
