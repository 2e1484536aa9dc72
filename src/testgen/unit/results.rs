//! What a generated suite pins, method by method.

use serde::{Deserialize, Serialize};

use crate::base::{Language, Set};
use crate::facts::Saved;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct UnitResults {
    pub language: Language,
    /// What ran the old code, such as `Java 17` or `Mono`.
    pub runtime: String,
    /// Every test in the suite has passed against the old code.
    pub tests: usize,
    /// In order of file and line.
    pub methods: Vec<MethodResult>,
}

impl UnitResults {
    /// Its name in the suite's folder and in a scan's.
    pub const FILE: &str = "unit-tests.json";

    /// These, and what `earlier` runs found for other parts of the system.
    pub fn beside(&self, earlier: Option<Self>) -> Self {
        // The same class has another path if another folder was named.
        let files = Set::from_iter(self.methods.iter().map(|it| &it.file));
        let owners = Set::from_iter(self.methods.iter().map(MethodResult::owner));
        let others = (earlier.into_iter().flat_map(|it| it.methods))
            .filter(|it| !files.contains(&it.file) && !owners.contains(it.owner()));
        let mut all = self.clone();
        for method in others {
            all.tests += method.tests.len();
            all.methods.push(method);
        }
        (all.methods).sort_by(|one, other| (&one.file, one.line).cmp(&(&other.file, other.line)));
        all
    }
}

impl Saved for UnitResults {
    const KIND: &str = "unit test results";
    const VERSION: u32 = 1;
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct MethodResult {
    /// `package.Type.method`, as in a scan. Overloads share it.
    pub method: String,
    /// Relative to the folder under test.
    pub file: String,
    pub line: u32,
    /// Whether any test runs it.
    pub reached: bool,
    pub branches: usize,
    pub branches_covered: usize,
    pub mutants: usize,
    pub mutants_killed: usize,
    /// The tests that call it directly, as `package.TypeTest.name`.
    pub tests: Vec<String>,
    /// Why it was not run.
    pub left_out: Option<String>,
}

impl MethodResult {
    fn owner(&self) -> &str {
        self.method.rsplit_once('.').map_or("", |(owner, _)| owner)
    }
}
