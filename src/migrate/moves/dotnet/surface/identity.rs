//! The handler that lets a service ask the old system who a visitor is.
//!
//! The service sends `GET` to [`PATH`] with the visitor's `Cookie` and `Authorization`, its key in `X-Bridge-Key`,
//! and a `role` parameter for each role that it wants tested. The answer is JSON: `isAuthenticated`, `name`,
//! `authenticationType`, `roles` (those asked for that the visitor has) and `claims` (`type`, `value`). For a Forms
//! ticket in `X-Bridge-Ticket` it also holds `ticket`. Any status but 200 means that nothing is known, and the
//! service must refuse the request.

use crate::migrate::service::Setting;
use crate::translate::OutputFile;

pub const FOLDER: &str = "/bridge-identity/";
pub const PATH: &str = "/bridge-identity/Identity.ashx";
pub const URL_VARIABLE: &str = "OLD_SYSTEM_URL";
pub const KEY_VARIABLE: &str = "BRIDGE_IDENTITY_KEY";

/// By their paths within the old site.
pub fn files() -> Vec<OutputFile> {
    let files = [
        (
            "Identity.ashx",
            include_str!("../../../../../templates/migrate/dotnet-identity/Identity.ashx"),
        ),
        (
            "Web.config",
            include_str!("../../../../../templates/migrate/dotnet-identity/Web.config"),
        ),
    ];
    Vec::from(files.map(|(name, text)| OutputFile {
        path: format!("{}{name}", &FOLDER[1..]),
        content: text.into(),
        lines: Vec::new(),
    }))
}

pub fn settings() -> Vec<Setting> {
    let settings = [
        (
            URL_VARIABLE,
            "the address of the old system, which says who each visitor is",
        ),
        (
            KEY_VARIABLE,
            "a random key of 32 or more characters, which the old system must have under the same name",
        ),
    ];
    Vec::from(settings.map(|(variable, meaning)| Setting {
        variable: variable.to_owned(),
        meaning: meaning.to_owned(),
        is_required: true,
    }))
}
