//! JSPs that a browser can ask for.

use super::Web;
use super::reader::http;
use crate::base::last_name;
use crate::config::Document;
use crate::frameworks::{EntryPoint, Handler};
use crate::source::FileKind;

pub fn is_page(document: &Document) -> bool {
    let extension = last_name(&document.path);
    ["jsp", "jspx"]
        .iter()
        .any(|it| extension.eq_ignore_ascii_case(it))
}

pub fn find(web: &Web, found: &mut Vec<EntryPoint>) {
    for page in web.context.documents.of_kind(FileKind::Jsp) {
        if let Some(path) = web.url_of(page).filter(|_| is_page(page)) {
            let handler = Handler::Page(page.file);
            found.push(http(
                "ANY",
                format!("/{path}"),
                "jsp",
                handler,
                page.at_line(1),
            ));
        }
    }
}
