//! Tells the support library what reflection told .NET: the names of a class's members, and their attributes.

use super::written::{Written, annotation, strings, support};
use crate::base::FileId;
use crate::frameworks::aspnet::attributes::{self, Attribute};
use crate::frameworks::aspnet::lookup::{simple_name, source_class};
use crate::ir::{FieldKind, Modifiers, Primitive, TypeKind};
use crate::resolve::{Code, Declaration, FieldId, Ty, TypeId};
use crate::translate::tree::Expr;

/// The framework makes and calls these, and never writes them as JSON.
#[rustfmt::skip]
const NO_MODELS: &[&str] = &[
    "*.ApiController", "*.Controller", "*.IHttpHandler", "*.IHttpModule", "*.HttpApplication", "System.Attribute", "System.Exception",
];
#[rustfmt::skip]
const CHECKS: &[&str] = &["Compare", "EmailAddress", "MaxLength", "MinLength", "Range", "RegularExpression", "Required", "StringLength"];
const UNKNOWN_CHECKS: &[&str] = &[
    "CreditCard",
    "CustomValidation",
    "EnumDataType",
    "FileExtensions",
    "Phone",
    "Url",
];
#[rustfmt::skip]
const OF_JSON: &[&str] = &["DataContract", "DataMember", "IgnoreDataMember", "JsonIgnore", "JsonProperty", "ScriptIgnore"];

fn within<'c>(code: &'c Code<'c>, types: &'c [TypeId]) -> impl Iterator<Item = TypeId> + 'c {
    let is_chosen = |id| types.binary_search(&id).is_ok();
    (code.program.source_types()).filter(move |&id| code.program.enclosing(id).any(is_chosen))
}

/// Where each starts.
pub fn replaced_attributes<'c>(code: &'c Code<'c>, types: &'c [TypeId]) -> Vec<(FileId, u32)> {
    let declarations = within(code, types)
        .flat_map(|id| code.fields(id).map(Declaration::from).chain([id.into()]));
    (declarations.flat_map(|on| code.annotations(on)))
        .filter(|it| CHECKS.contains(&it.simple_name()) || OF_JSON.contains(&it.simple_name()))
        .map(|it| (it.place().file, it.syntax().span.start))
        .collect()
}

/// Java's type tells only a primitive from its nullable form.
pub fn nullable_mark(code: &Code, ty: &Ty) -> Option<Expr> {
    let inner = code.program.underlying(ty)?;
    (!matches!(inner, Ty::Primitive(primitive) if *primitive != Primitive::Decimal))
        .then(|| support("Nullable").into())
}

/// Gives the risks.
pub fn annotate(written: &mut Written) -> Vec<String> {
    let (code, input, mut risks) = (written.code, written.input, Vec::new());
    for class in within(code, &input.chosen).filter(|&id| input.is_translated(id)) {
        let on_class = attributes::on(code, class);
        let marks = match code.program.kind(class) {
            TypeKind::Enum => {
                let mut marks = code.fields(class).flat_map(|it| code.annotations(it));
                let is_renamed = marks
                    .any(|it| it.simple_name() == "EnumMember" && it.argument("Value").is_some());
                let mut elements = json_elements(written, &on_class);
                elements.extend(is_renamed.then(|| {
                    (
                        "untranslated",
                        Expr::string("the names that [EnumMember] gives"),
                    )
                }));
                Vec::from_iter(
                    (!elements.is_empty()).then(|| annotation(support("JsonProperty"), elements)),
                )
            }
            TypeKind::Class | TypeKind::Struct if !code.is_a(&Ty::plain(class), NO_MODELS) => {
                let names = ["Bind", "JsonConverter", "ModelBinder"]
                    .into_iter()
                    .filter(|it| attributes::has(&on_class, &[it]));
                risks.extend(names.map(|it| {
                    format!(
                        "[{it}] on {} has no effect in the service.",
                        code.program.type_name(class)
                    )
                }));
                annotate_members(written, class, &on_class)
            }
            _ => continue,
        };
        written
            .class_mut(class)
            .into_iter()
            .for_each(|it| it.attributes.extend(marks.clone()));
    }
    risks
}

/// Gives the annotations of the class.
fn annotate_members(written: &mut Written, class: TypeId, on_class: &[Attribute]) -> Vec<Expr> {
    let (code, program) = (written.code, &written.code.program);
    let mut fields = Vec::from_iter(code.fields(class).filter(|&it| is_data(code, it)));
    fields.sort_by_key(|&it| program.field(it).kind != FieldKind::Field);
    let is_opt_in = on_class.iter().any(|it| {
        it.is(&["DataContract"])
            || it.is(&["JsonObject"]) && it.written.positional().any(|it| it.name() == "OptIn")
    });
    let bind = on_class.iter().find(|it| it.is(&["Bind"]));
    let bound = |key| {
        Some(crate::frameworks::aspnet::comma_separated(
            &written.argument(bind?.written.on, bind?.written.syntax(), key)?,
        ))
    };
    let (included, excluded) = (bound("Include"), bound("Exclude").unwrap_or_default());
    let mut listed = Vec::new();
    for field in fields {
        let (own, name) = (attributes::on(code, field), program.field(field).ident.name);
        let is_in = |names: &[String]| names.iter().any(|it| it.eq_ignore_ascii_case(&name));
        let mut elements = json_elements(written, &own);
        let is_named = attributes::has(&own, &["DataMember", "JsonProperty"]);
        if attributes::has(&own, &["JsonIgnore", "IgnoreDataMember", "NonSerialized"])
            || is_opt_in && !is_named
        {
            elements.push(("ignored", Expr::literal(true)));
        }
        let mut marks = Vec::from_iter(
            (!elements.is_empty()).then(|| annotation(support("JsonProperty"), elements)),
        );
        marks.extend(
            attributes::has(&own, &["ScriptIgnore"]).then(|| support("ScriptIgnore").into()),
        );
        marks.extend(nullable_mark(code, program.field_type(field)));
        marks.extend(own.iter().filter_map(|it| check(written, it, &own)));
        let is_bound = included.as_deref().is_none_or(is_in) && !is_in(&excluded);
        let entry = entry(written, field, is_named, is_bound);
        if let Some(member) = written.reader_mut(field) {
            member.attributes.extend(marks);
            listed.extend(entry);
        }
    }
    let own_rules = code
        .is_a(&Ty::plain(class), &["*.IValidatableObject"])
        .then_some("IValidatableObject");
    let unknown = own_rules.map(|it| annotation(support("Check"), [("value", Expr::string(it))]));
    let members = (!listed.is_empty())
        .then(|| annotation(support("DataMembers"), [("value", strings(listed))]));
    (members
        .into_iter()
        .chain(unknown)
        .chain(on_class.iter().filter_map(|it| check(written, it, &[]))))
    .collect()
}

fn is_data(code: &Code, id: FieldId) -> bool {
    let field = code.program.field(id);
    let modifiers = field.getter.map_or(field.modifiers, |it| {
        code.program.method(id.accessor(it)).modifiers
    });
    (field.kind == FieldKind::Field || field.kind == FieldKind::Property && field.getter.is_some())
        && field.explicit_interface.is_none()
        && !field
            .modifiers
            .intersects(Modifiers::STATIC | Modifiers::CONST)
        && (modifiers.contains(Modifiers::PUBLIC)
            || attributes::has(&attributes::on(code, id), &["DataMember", "JsonProperty"]))
}

/// As `DataMembers.java` describes it. A setter that is not public counts only where an attribute names the member.
fn entry(written: &Written, id: FieldId, is_named: bool, is_bound: bool) -> Option<String> {
    let (program, names) = (&written.code.program, &written.names);
    let (field, name) = (program.field(id), program.field(id).ident.name);
    let Some(getter) = field.getter.map(|it| names.of_method(id.accessor(it))) else {
        return Some(format!("{name} via {}", names.of_field(id)?));
    };
    let is_open = |it: &_| {
        is_bound && (is_named || program.method(*it).modifiers.contains(Modifiers::PUBLIC))
    };
    let setter = field
        .setter
        .map(|it| id.accessor(it))
        .filter(is_open)
        .map(|it| names.of_method(it));
    let is_usual = |method: &str, verb| {
        let (first, rest) = name.split_at_checked(1).unwrap_or_default();
        method.strip_prefix(verb) == Some(&(first.to_uppercase() + rest))
    };
    let follows_convention = (is_usual(getter, "get") || is_usual(getter, "is"))
        && setter.map_or(field.setter.is_none(), |setter| is_usual(setter, "set"));
    Some(match follows_convention {
        true => name.to_string(),
        false => format!("{name} via {getter}/{}", setter.unwrap_or_default()),
    })
}

fn json_elements(written: &Written, own: &[Attribute]) -> Vec<(&'static str, Expr)> {
    let mut elements = Vec::new();
    for attribute in own {
        let it = attribute.written;
        let text = |key| written.argument(it.on, it.syntax(), key);
        let chosen = |key| it.argument(key).map(|value| value.name());
        let converter = it
            .positional()
            .next()
            .and_then(|value| value.type_literal());
        match (
            it.simple_name(),
            converter.map(|ty| simple_name(written.code, &ty)),
        ) {
            ("JsonProperty" | "DataMember", _) => {
                let name = text("0").or(text("PropertyName")).or(text("Name"));
                elements.extend(name.map(|name| ("name", Expr::string(&name))));
                let omits = chosen("NullValueHandling") == Some("Ignore")
                    || text("EmitDefaultValue").as_deref() == Some("false");
                elements.extend(omits.then(|| ("omitsNull", Expr::literal(true))));
            }
            ("JsonConverter", Some("StringEnumConverter")) => {
                elements.push(("asName", Expr::literal(true)))
            }
            ("JsonConverter" | "JsonExtensionData", _) => {
                elements.push((
                    "untranslated",
                    Expr::string(&format!("[{}]", it.simple_name())),
                ));
            }
            _ => {}
        }
    }
    let mut seen = crate::base::Set::default();
    elements.retain(|(key, _)| seen.insert(*key));
    elements
}

/// A rule that the support library does not know fails when the model's validity is asked for.
fn check(written: &Written, attribute: &Attribute, beside: &[Attribute]) -> Option<Expr> {
    let (it, name) = (attribute.written, attribute.written.simple_name());
    let text = |key: &str| written.argument(it.on, it.syntax(), key);
    let is_own = source_class(written.code, &it.ty()).is_some();
    if is_own && (attribute.is(&["Validation"]) || attribute.is(CHECKS))
        || UNKNOWN_CHECKS.contains(&name)
    {
        return Some(annotation(
            support("Check"),
            [("value", Expr::string(&format!("[{name}]")))],
        ));
    }
    let given =
        Vec::from_iter((0..it.positional().count()).filter_map(|index| text(&index.to_string())));
    let limits = match name {
        _ if is_own || !CHECKS.contains(&name) => return None,
        "StringLength" => [given, vec![text("MinimumLength").unwrap_or("0".to_owned())]].concat(),
        "Required" => Vec::from_iter(text("AllowEmptyStrings").filter(|it| it == "true")),
        _ => given,
    };
    let display = beside
        .iter()
        .map(|it| it.written)
        .find_map(|it| match it.simple_name() {
            "Display" => written.argument(it.on, it.syntax(), "Name"),
            "DisplayName" => written.argument(it.on, it.syntax(), "0"),
            _ => None,
        });
    let texts = [("message", text("ErrorMessage")), ("display", display)].into_iter();
    let elements = [("value", Expr::string(name))].into_iter();
    let elements = elements.chain((!limits.is_empty()).then(|| ("limits", strings(limits))));
    Some(annotation(
        support("Check"),
        elements.chain(texts.filter_map(|(key, text)| Some((key, Expr::string(&text?))))),
    ))
}
