//! Java names for types and fields, such that nothing hides another by accident.

mod methods;

pub use methods::{MethodNames, accessor_name, component_name, is_entry_point, of_methods};

use super::survey::{Survey, fields_of, has_storage};
use crate::base::{Map, Set, distinct};
use crate::ir::{FieldKind, Modifiers};
use crate::resolve::{FieldId, Program, TypeId};
use crate::translate::names::{Scope, camel_case, first_free, upper_snake_case};
use crate::translate::tree::TypeName;
use crate::translate::{Input, Target};

/// For the types of the unnamed namespace, which Java could not import.
pub const DEFAULT_PACKAGE: &str = "app";

#[derive(Default)]
pub struct Names {
    pub types: Map<TypeId, TypeName>,
    /// Also of the fields behind properties and events.
    pub fields: Map<FieldId, String>,
    pub methods: MethodNames,
    pub has_one_package: bool,
}

impl Names {
    pub fn of_types_and_fields(input: &Input, survey: &Survey) -> Self {
        let program = input.program();
        let mut names = Self::default();
        let mut types: Vec<TypeId> = input.translated_types().collect();
        types.sort_by_key(|&id| {
            (
                program.enclosing(id).count(),
                program.part(id, 0).1.type_parameters.len(),
                id,
            )
        });
        let mut taken = Set::default();
        for &id in &types {
            let info = program.info(id);
            let outer = info.outer.map(|outer| names.types[&outer]);
            let namespace =
                outer.map_or_else(|| package(&info.namespace).into(), |outer| outer.namespace);
            let prefix = outer.map_or(String::new(), |outer| format!("{}.", outer.path));
            let key = |name: &str| format!("{namespace}/{prefix}{name}").to_lowercase();
            let is_free = |name: &str| {
                !taken.contains(&key(name)) && prefix.split('.').all(|around| around != name)
            };
            let mut wish = Target::Java.identifier(&info.name);
            if !is_free(&wish) && !program.part(id, 0).1.type_parameters.is_empty() {
                wish += "Of";
            }
            let name = first_free(&wish, is_free);
            taken.insert(key(&name));
            names
                .types
                .insert(id, TypeName::new(&namespace, &(prefix + &name)));
        }
        names.has_one_package =
            distinct(names.types.values().map(|name| name.namespace)).len() == 1;
        types.sort_by_key(|&id| program.ancestor_ids(id).count());
        for id in types {
            names.name_fields(program, survey, id);
        }
        names
    }

    fn name_fields(&mut self, program: &Program, survey: &Survey, id: TypeId) {
        let mut scope = Scope::new(Target::Java);
        let inherited = program
            .ancestor_ids(id)
            .filter(|&base| program.is_source(base))
            .flat_map(|base| fields_of(program, base));
        let is_visible = |field: &FieldId| {
            program.field(*field).kind == FieldKind::Field
                && !program.field(*field).modifiers.contains(Modifiers::PRIVATE)
        };
        inherited
            .filter(is_visible)
            .filter_map(|field| self.fields.get(&field))
            .for_each(|name| scope.reserve(name));
        ["MEMBERS", "STATICS"]
            .into_iter()
            .for_each(|name| scope.reserve(name));
        survey
            .nested
            .get(&id)
            .into_iter()
            .flatten()
            .for_each(|nested| scope.reserve(self.types[nested].simple()));
        let mut fields: Vec<FieldId> = fields_of(program, id)
            .filter(|&field| has_storage(program, field))
            .collect();
        fields.sort_by_key(|&field| program.field(field).kind != FieldKind::Field);
        for field in fields {
            let decl = program.field(field);
            let name = decl
                .ident
                .name
                .strip_prefix("m_")
                .or(decl.ident.name.strip_prefix("s_"))
                .filter(|rest| rest.starts_with(char::is_alphabetic))
                .unwrap_or(&decl.ident.name);
            let is_constant = decl.modifiers.contains(Modifiers::CONST)
                || decl.kind == FieldKind::Field
                    && decl
                        .modifiers
                        .contains(Modifiers::STATIC | Modifiers::FINAL);
            self.fields.insert(
                field,
                scope.claim(&if is_constant {
                    upper_snake_case(name)
                } else {
                    camel_case(name)
                }),
            );
        }
    }
}

fn package(namespace: &str) -> String {
    let segments = namespace
        .split('.')
        .map(|segment| Target::Java.namespace_segment(segment));
    match segments.collect::<Vec<_>>().join(".") {
        package if package.is_empty() => DEFAULT_PACKAGE.to_owned(),
        // Only the JDK may use that package.
        package if package.split('.').next() == Some("java") => {
            format!("{DEFAULT_PACKAGE}.{package}")
        }
        package => package,
    }
}
