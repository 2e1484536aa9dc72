//! The rules that turn endpoints of an old platform into a service on a new one.

pub mod carry;

pub mod dotnet;
pub mod java;
pub mod secret_literals;

use anyhow::{Result, bail};

use super::service::{Assignment, Platform, Service};
use crate::base::Language;

/// Runs on the threads of [`crate::scan::workers`].
pub fn service(assignment: &Assignment, from: Language, to: Platform) -> Result<Service> {
    match (from, to) {
        (Language::CSharp, Platform::SpringBoot) => dotnet::to_spring::service(assignment),
        (Language::Java, Platform::SpringBoot) => java::service(assignment),
        (Language::Java, Platform::AspNetCore) => {
            bail!("a Java slice moves to Spring Boot only")
        }
        (Language::CSharp, Platform::AspNetCore) => dotnet::to_core::service(assignment),
    }
}
