//! One recipe for each target that needs more than its rules' fixes.

mod dotnet10;
pub mod jakarta;
mod java_level;
mod jdk_modules;
mod junit5;
mod sdk_style;
mod slf4j;

use anyhow::Result;

use super::draft::Draft;

pub struct Recipe {
    pub target: &'static str,
    pub run: fn(&mut Draft) -> Result<()>,
}

impl Recipe {
    pub fn serves(&self, target: &str) -> bool {
        self.target.eq_ignore_ascii_case(target)
    }
}

/// In the order in which they run. Jakarta precedes the Java levels, which add what the code imports.
pub const RECIPES: &[Recipe] = &[
    Recipe {
        target: "junit5",
        run: junit5::run,
    },
    Recipe {
        target: "slf4j",
        run: slf4j::run,
    },
    Recipe {
        target: "jakarta",
        run: jakarta::run,
    },
    Recipe {
        target: "java17",
        run: |draft| java_level::run(draft, 17),
    },
    Recipe {
        target: "java21",
        run: |draft| java_level::run(draft, 21),
    },
    Recipe {
        target: "sdk-style",
        run: sdk_style::run,
    },
    Recipe {
        target: "dotnet10",
        run: dotnet10::run,
    },
];
