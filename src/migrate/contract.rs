//! The architect's file: the signatures that no later role may change.

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::outline::Outline;
use crate::facts::Saved;
use crate::source::Masked;
use crate::translate::Target;
use crate::translate::verify::{Complaint, Files, is_test_file};

#[derive(Default, Serialize, Deserialize)]
pub struct Contract {
    /// By file and key. Annotations are part of a signature, so routes and guards are fixed too.
    pub signatures: BTreeMap<String, BTreeMap<String, Masked>>,
}

impl Saved for Contract {
    const KIND: &str = "contract";
    const VERSION: u32 = 1;
}

impl Contract {
    pub const FILE: &str = "contract.json";

    /// Of all that is not private, outside the tests and the support library.
    pub fn of(files: &Files, target: Target) -> Self {
        let support = format!("/{}/", target.support_namespace().replace('.', "/"));
        let is_fixed = |path: &str| {
            target.is_source(path) && !is_test_file(path) && !format!("/{path}").contains(&support)
        };
        let signatures =
            files
                .par_iter()
                .filter(|(path, _)| is_fixed(path))
                .map(|(path, content)| {
                    let declarations = Outline::new(content, target.language())
                        .declarations
                        .into_iter();
                    let open = declarations.filter(|it| !it.is_private);
                    (
                        path.clone(),
                        open.map(|it| (it.key, Masked::new(&it.signature)))
                            .collect(),
                    )
                });
        Self {
            signatures: signatures.collect(),
        }
    }

    pub fn breaches(&self, files: &Files, target: Target) -> Vec<Complaint> {
        let of_file = |(path, signatures): (&String, &BTreeMap<String, Masked>)| {
            let Some(content) = files.get(path) else {
                return vec![(None, format!("{path} is missing"))];
            };
            let outline = Outline::new(content, target.language());
            let breach = |(key, wanted): (&String, &Masked)| {
                let bare = |text: &str| text.replace(char::is_whitespace, "");
                match outline.get(key) {
                    None => Some((Some((path.clone(), 1)), format!("{key} is missing"))),
                    Some(found) if bare(&Masked::new(&found.signature)) == bare(wanted) => None,
                    Some(found) => Some((
                        Some((path.clone(), found.lines[0])),
                        format!("{key} must be declared as: {wanted}"),
                    )),
                }
            };
            signatures.iter().filter_map(breach).collect()
        };
        self.signatures.par_iter().flat_map(of_file).collect()
    }
}
