//! What calls do to text: those of the base libraries by name, and the client's own by running them.

use std::sync::LazyLock;

use regex::Regex;

use super::collections::passed_for;
use super::flow::{Interpreter, Variable};
use super::value::{Member, Piece, Value};
use crate::ir::{ExprKind, Modifiers, Passing};
use crate::resolve::{MethodId, Node, Ty};

pub(super) const BUILDERS: &[&str] = &[
    "java.lang.StringBuilder",
    "java.lang.StringBuffer",
    "System.Text.StringBuilder",
];
const SETTINGS: &[&str] = &[
    "java.util.Properties",
    "java.util.ResourceBundle",
    "org.springframework.core.env.PropertyResolver",
    "org.springframework.core.env.Environment",
    "*.Configuration",
    "System.Resources.ResourceManager",
    "System.Configuration.ApplicationSettingsBase",
    "Microsoft.Extensions.Configuration.IConfiguration",
];

static PERCENT_FIELD: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"%(?:([0-9]+)\$)?[-#+0,(]*[0-9]*(?:\.[0-9]+)?[a-zA-Z%]").expect("a valid pattern")
});
static BRACE_FIELD: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\{\{|\}\}|\{([0-9]+)(?:[,:][^{}]*)?\}").expect("a valid pattern")
});

impl<'c> Interpreter<'_, 'c> {
    /// The receiver and arguments have been evaluated.
    pub fn call(&mut self, call: Node<'c>) -> Option<Value> {
        let code = call.code;
        if let Some(method) = call
            .target()
            .filter(|method| code.program.is_source(method.owner))
        {
            return self.source_call(call, method);
        }
        let arguments: Vec<Value> = call
            .arguments()
            .flat_map(Node::items)
            .map(|argument| self.value_of(argument))
            .collect();
        let owner = call.receiver_type();
        if BUILDERS
            .iter()
            .any(|builder| code.is_named(&owner, builder))
        {
            return self.builder_call(call, &arguments);
        }
        let receiver = call.receiver().map(|receiver| self.value_of(receiver));
        let is_string =
            code.is_named(&owner, "java.lang.String") || code.is_named(&owner, "System.String");
        match (call.name(), &arguments[..]) {
            ("", [key]) if matches!(call.kind(), ExprKind::Index { .. }) => {
                let is_settings =
                    matches!(call.receiver()?.name(), "AppSettings" | "ConnectionStrings")
                        || code.is_a(&owner, SETTINGS);
                is_settings.then(|| self.evaluator.setting(key))
            }
            ("GetConnectionString", [name]) => {
                let key = Value::literal("ConnectionStrings:").then(name);
                Some(Value::any_of(
                    [self.evaluator.setting(&key), self.evaluator.setting(name)]
                        .into_iter()
                        .filter(|it| !it.is_hole()),
                ))
                .filter(|value| !value.0.is_empty())
            }
            (
                "getProperty" | "getRequiredProperty" | "getString" | "GetString" | "GetValue",
                [key, ..],
            ) if code.is_a(&owner, SETTINGS) => {
                let setting = self.evaluator.setting(key);
                Some(
                    arguments
                        .get(1)
                        .filter(|default| setting.is_hole() && !default.is_hole())
                        .cloned()
                        .unwrap_or(setting),
                )
            }
            ("format" | "Format", _)
                if is_string || code.is_named(&owner, "java.text.MessageFormat") =>
            {
                let uses_percent = is_string && call.name() == "format";
                let skips_culture = call.argument(0).is_some_and(|first| {
                    first.ty().id().is_some() && *first.ty() != code.program.string
                });
                format(arguments.get(usize::from(skips_culture)..)?, uses_percent)
            }
            ("formatted", _) => format(&[&[receiver?], &arguments[..]].concat(), true),
            ("getName" | "getSimpleName" | "getCanonicalName", []) => type_name(call),
            (
                "toString" | "ToString" | "name" | "intern" | "trim" | "Trim" | "strip"
                | "stripIndent",
                [],
            ) => receiver,
            ("toLowerCase" | "ToLower" | "ToLowerInvariant", _) => {
                Some(map_literals(&receiver?, |text| {
                    Value::literal(&text.to_lowercase())
                }))
            }
            ("toUpperCase" | "ToUpper" | "ToUpperInvariant", _) => {
                Some(map_literals(&receiver?, |text| {
                    Value::literal(&text.to_uppercase())
                }))
            }
            ("replace" | "replaceAll" | "replaceFirst" | "Replace", [old, new]) => {
                Some(replace(&receiver?, old, new))
            }
            // Mostly these drop a last comma.
            ("substring" | "Substring" | "Remove" | "TrimEnd", _) if is_string => {
                let keeps_start = call.name() != "substring" && call.name() != "Substring"
                    || arguments.first()?.constant().as_deref() == Some("0");
                keeps_start.then(|| receiver.map(|text| text.then(&Value::hole())))?
            }
            ("concat", [next]) => Some(receiver?.then(next)),
            ("" | "valueOf" | "Concat", _) if is_string => Some(Value::concat(arguments)),
            ("join" | "Join", [separator, first, rest @ ..]) if is_string => Some(
                rest.iter()
                    .fold(first.clone(), |all, next| all.then(separator).then(next)),
            ),
            _ => None,
        }
    }

    /// A property of the base library.
    pub fn property(&mut self, node: Node<'c>) -> Option<Value> {
        let receiver = node.receiver()?;
        match (receiver.name(), node.name()) {
            (_, "Empty") if *receiver.ty() == node.code.program.string => Some(Value::literal("")),
            ("Environment", "NewLine") => Some(Value::literal("\n")),
            (_, "Name" | "FullName") => type_name(node),
            (_, "ConnectionString") if matches!(receiver.kind(), ExprKind::Index { .. }) => {
                Some(self.value_of(receiver))
            }
            _ => None,
        }
    }

    fn builder_call(&mut self, call: Node<'c>, arguments: &[Value]) -> Option<Value> {
        let Some(builder) = call.receiver() else {
            let first = call
                .argument(0)
                .filter(|first| !matches!(first.ty(), Ty::Primitive(_)));
            return Some(first.map_or_else(|| Value::literal(""), |first| self.value_of(first)));
        };
        let before = self.value_of(builder);
        let is_from_start = arguments.first().and_then(Value::constant).as_deref() == Some("0");
        let after = match (call.name(), arguments) {
            ("toString" | "ToString", _) => return Some(before),
            ("append" | "Append", [next, ..]) => before.then(next),
            ("AppendLine", _) => before
                .then(&Value::concat(arguments.first().cloned()))
                .then(&Value::literal("\n")),
            ("AppendFormat", _) => before.then(&format(arguments, false)?),
            ("insert" | "Insert", [_, text]) if is_from_start => text.then(&before),
            ("Replace", [old, new]) => replace(&before, old, new),
            ("Clear", []) => Value::literal(""),
            ("setLength" | "delete" | "Remove", _) if is_from_start => Value::literal(""),
            (
                "setLength" | "delete" | "Remove" | "deleteCharAt" | "insert" | "Insert"
                | "replace",
                _,
            ) => before.then(&Value::hole()),
            _ => return None,
        };
        self.update_builder(builder, after.clone());
        Some(after)
    }

    /// Stores in the variable at the start of a chain of appends.
    pub fn update_builder(&mut self, builder: Node<'c>, value: Value) {
        let is_append = |node: &Node| {
            matches!(node.kind(), ExprKind::Call { .. })
                && node
                    .target()
                    .is_some_and(|method| !node.code.program.is_source(method.owner))
        };
        let start = std::iter::successors(Some(builder), |node| {
            node.receiver().filter(|_| is_append(node))
        })
        .last();
        if let Some(variable) = start.and_then(|start| self.variable(start)) {
            self.store(variable, value);
        }
    }

    fn source_call(&mut self, call: Node<'c>, method: MethodId) -> Option<Value> {
        let code = call.code;
        let signature = code.program.signature(method);
        let is_builder = |ty: &Ty| BUILDERS.iter().any(|builder| code.is_named(ty, builder));
        let gives_text = self.evaluator.is_text(&signature.returns)
            || self.evaluator.is_list_of_texts(&signature.returns);
        let is_filled = |index: &usize| {
            let ty = &signature.parameters[*index];
            is_builder(ty)
                || *ty == code.program.string
                    && code.program.method(method).parameters[*index].passing != Passing::Value
        };
        if !gives_text && !(0..signature.parameters.len()).any(|index| is_filled(&index)) {
            return None;
        }
        if gives_text
            && signature.parameters.is_empty()
            && call.is_on_this()
            && self.evaluator.is_overridden(method)
        {
            return Some(Piece::OfThis(Member::Method(method)).into());
        }
        let target = self.evaluator.sole_implementation(method)?;
        let flow = self.evaluator.flow(target)?;
        let arguments: Vec<Value> = (0..signature.parameters.len())
            .map(|index| match passed_for(call, index) {
                passed if passed.is_empty() => self.evaluator.default_argument(method, index),
                passed => Value::any_of(passed.into_iter().map(|argument| self.value_of(argument))),
            })
            .collect();
        let keeps_this = call.is_on_this()
            || code
                .program
                .method(method)
                .modifiers
                .contains(Modifiers::STATIC);
        let receiver = Some(call.receiver_type()).filter(|_| !keeps_this);
        for (index, parameter) in code
            .program
            .method(target)
            .parameters
            .iter()
            .enumerate()
            .filter(|(index, _)| is_filled(index))
        {
            if let Some((argument, filled)) = call
                .argument_for(index)
                .zip(flow.variables.get(&Variable::Local(parameter.local)))
            {
                let filled = self.evaluator.pass(filled, &arguments, receiver.as_ref());
                self.update_builder(argument, filled);
            }
        }
        gives_text.then(|| {
            let in_constant = self.evaluator.in_constant(&flow.returns, call);
            let returns = in_constant.as_ref().unwrap_or(&flow.returns);
            self.evaluator.pass(returns, &arguments, receiver.as_ref())
        })
    }
}

fn type_name(node: Node) -> Option<Value> {
    let program = node.code.program;
    let full = match node.receiver()?.type_literal()? {
        Ty::Named(id, _) => program.type_name(id),
        Ty::Missing(name, _) => name.to_string(),
        _ => return None,
    };
    Some(Value::literal(
        if matches!(node.name(), "Name" | "getSimpleName") {
            crate::base::last_name(&full)
        } else {
            &full
        },
    ))
}

fn map_literals(value: &Value, map: impl Fn(&str) -> Value) -> Value {
    value.rewrite(&mut |piece| match piece {
        Piece::Literal(text) => Some(map(text)),
        _ => None,
    })
}

fn replace(text: &Value, old: &Value, new: &Value) -> Value {
    // A regular expression mostly escapes a fixed marker.
    let Some(old) = old
        .constant()
        .map(|old| old.replace('\\', ""))
        .filter(|old| !old.is_empty())
    else {
        return text.clone();
    };
    map_literals(text, |text| {
        text.split(&old)
            .map(Value::literal)
            .reduce(|all, next| all.then(new).then(&next))
            .unwrap_or_default()
    })
}

/// `arguments` start with the pattern.
fn format(arguments: &[Value], uses_percent: bool) -> Option<Value> {
    let (pattern, values) = arguments.split_first()?;
    let field = if uses_percent {
        &PERCENT_FIELD
    } else {
        &BRACE_FIELD
    };
    Some(map_literals(pattern, |text| {
        let (mut parts, mut copied, mut unnumbered) = (Vec::new(), 0, 0..);
        for found in field.captures_iter(text) {
            let whole = found.get_match();
            parts.push(Value::literal(&text[copied..whole.start()]));
            copied = whole.end();
            let number = found
                .get(1)
                .and_then(|digits| digits.as_str().parse::<usize>().ok());
            parts.push(match whole.as_str() {
                "%n" => Value::literal("\n"),
                escape @ ("%%" | "{{" | "}}") => Value::literal(&escape[1..]),
                _ => {
                    let index = number
                        .map(|number| number.wrapping_sub(usize::from(uses_percent)))
                        .or_else(|| unnumbered.next());
                    index
                        .and_then(|index| values.get(index))
                        .cloned()
                        .unwrap_or_else(Value::hole)
                }
            });
        }
        parts.push(Value::literal(&text[copied..]));
        Value::concat(parts)
    }))
}
