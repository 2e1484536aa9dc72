//! The build file of a Spring Boot service.

use askama::Template;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Dependency {
    pub is_for_tests: bool,
    pub group: String,
    pub artifact: String,
    /// `None` leaves it to Spring Boot.
    pub version: Option<String>,
    /// The path in the project of a jar that no repository has.
    pub jar: Option<String>,
}

impl Dependency {
    /// From `group:artifact` or `group:artifact:version`.
    pub fn new(coordinates: &str) -> Self {
        let mut parts = coordinates.split(':').map(str::to_owned);
        Self {
            is_for_tests: false,
            group: parts.next().unwrap_or_default(),
            artifact: parts.next().unwrap_or_default(),
            version: parts.next(),
            jar: None,
        }
    }
}

#[derive(Template)]
#[template(path = "migrate/java/pom.xml")]
pub struct Pom<'p> {
    pub name: &'p str,
    pub is_war: bool,
    pub main_class: &'p str,
    pub dependencies: &'p [Dependency],
}
