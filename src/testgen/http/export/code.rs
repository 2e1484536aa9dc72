//! The source of the exported tests. Recorded text appears only inside string literals.

use heck::ToUpperCamelCase;

use super::super::carry::{Step, WHOLE};
use super::super::fields::Format;
use super::super::message::{Request, Response};
use super::super::recording::Exchange;
use super::expected::View;

/// A longer body goes in a file.
const MAX_INLINE_BYTES: usize = 2_000;
/// A Java class holds at most 65,535 constants.
const TESTS_IN_A_CLASS: usize = 1_000;

/// A method's name in Java, and its arguments.
pub type Call = (&'static str, Vec<String>);

pub struct Case<'r> {
    pub exchange: &'r Exchange,
    pub response: &'r Response,
    pub request: Request,
    keeps: Vec<Call>,
}

/// Reads the same in Java, C# and JavaScript.
pub fn literal(text: &str) -> String {
    let units = text.encode_utf16().map(|unit| match unit {
        0x22 | 0x5c => format!("\\{}", unit as u8 as char),
        0x0a => "\\n".to_owned(),
        0x0d => "\\r".to_owned(),
        0x20..0x7f => (unit as u8 as char).to_string(),
        _ => format!("\\u{unit:04x}"),
    });
    format!("\"{}\"", String::from_iter(units))
}

impl<'r> Case<'r> {
    pub fn new(step: &Step<'r>, response: &'r Response, view: &View) -> Self {
        let keeps = step.captures.iter().filter_map(|capture| {
            let mut arguments = vec![
                literal(&capture.placeholder),
                literal(&view.key(&capture.field)?),
            ];
            if capture.source != WHOLE {
                arguments.extend([
                    literal(&capture.source),
                    capture.occurrence.to_string(),
                    capture.is_url_encoded.to_string(),
                ]);
            }
            Some(("keep", arguments))
        });
        let mut request = step.request.clone();
        request.headers.0.retain(|(name, value)| {
            !name.starts_with("sec-")
                && name != "upgrade-insecure-requests"
                && name != "priority"
                && (name != "accept" || value != "*/*")
        });
        Self {
            exchange: step.exchange,
            response,
            request,
            keeps: keeps.collect(),
        }
    }

    pub fn file(&self, extension: &str) -> String {
        format!("{:04}.{extension}", self.exchange.number)
    }

    pub fn has_body_file(&self) -> bool {
        self.request.body.len() > MAX_INLINE_BYTES
    }

    pub fn title(&self) -> String {
        literal(&String::from_iter(self.exchange.name().chars().take(200)))
    }

    /// Sorts in the order of the recording.
    fn method_name(&self) -> String {
        let label = self.exchange.label();
        let words = label
            .split('?')
            .next()
            .unwrap_or_default()
            .replace(|it: char| !it.is_ascii_alphanumeric(), " ");
        let name = words.to_upper_camel_case();
        format!("{:05}{}", self.exchange.number, &name[..name.len().min(60)])
    }

    pub fn opening(&self) -> Vec<String> {
        vec![
            self.exchange.session.to_string(),
            literal(&self.request.method),
            literal(&self.request.target),
        ]
    }

    /// What describes the request, after its opening.
    pub fn details(&self) -> Vec<Call> {
        let request = &self.request;
        let headers = request
            .headers
            .0
            .iter()
            .map(|(name, value)| ("header", vec![literal(name), literal(value)]));
        let mut calls = Vec::from_iter(headers);
        calls.extend(request.is_latin1.then(|| ("latin1", Vec::new())));
        let escaping = literal(match request.format() {
            Format::Form => "form",
            Format::Json => "json",
            Format::Xml | Format::Html => "xml",
            Format::Multipart | Format::Text => "text",
        });
        match request.body.as_str() {
            "" => {}
            _ if self.has_body_file() => {
                calls.push(("bodyFile", vec![escaping, literal(&self.file("body"))]))
            }
            body => calls.push(("body", vec![escaping, literal(body)])),
        }
        calls
    }

    /// What is done with the response.
    pub fn checks(&self) -> Vec<Call> {
        let expect = (
            "expect",
            vec![self.response.status.to_string(), literal(&self.file("txt"))],
        );
        self.keeps.iter().cloned().chain([expect]).collect()
    }

    fn calls(&self) -> Vec<Call> {
        [
            vec![("request", self.opening())],
            self.details(),
            vec![("send", Vec::new())],
            self.checks(),
        ]
        .concat()
    }
}

/// One call a line.
pub fn chain(calls: &[Call], indent: usize, spell: impl Fn(&str) -> String) -> String {
    let calls = calls
        .iter()
        .map(|(name, arguments)| format!(".{}({})", spell(name), arguments.join(", ")));
    Vec::from_iter(calls).join(&format!("\n{:indent$}", ""))
}

fn junit_part((cases, number): (&[Case], usize)) -> String {
    let methods = cases.iter().map(|case| {
        let (title, name, calls) = (case.title(), case.method_name(), chain(&case.calls(), 20, str::to_owned));
        format!("\n        @Test\n        @DisplayName({title})\n        void request{name}() throws Exception {{\n            site{calls};\n        }}\n")
    });
    format!(
        "
    @Nested
    @TestMethodOrder(MethodOrderer.MethodName.class)
    class Part{number:03} {{
{}    }}
",
        String::from_iter(methods)
    )
}

pub fn junit(cases: &[Case]) -> String {
    let parts = cases.chunks(TESTS_IN_A_CLASS).zip(1..).map(junit_part);
    format!(
        "package recorded;

import org.junit.jupiter.api.ClassOrderer;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestClassOrder;
import org.junit.jupiter.api.TestMethodOrder;

/** The tests build on one another, so they run in the order of their names. */
@TestClassOrder(ClassOrderer.ClassName.class)
class RecordedTest {{
    private static final Site site = new Site();
{}}}
",
        String::from_iter(parts)
    )
}

pub fn nunit(cases: &[Case]) -> String {
    let methods = cases.iter().map(|case| {
        let (title, name, calls) = (case.title(), case.method_name(), chain(&case.calls(), 16, |it| it.to_upper_camel_case()));
        format!("\n        [Test, Description({title})]\n        public void Request{name}()\n        {{\n            site{calls};\n        }}\n")
    });
    format!(
        "using NUnit.Framework;

namespace Recorded
{{
    /// <summary>The tests build on one another, so they run in the order of their names.</summary>
    [TestFixture]
    public class RecordedTests
    {{
        private static readonly Site site = new Site();
{}    }}
}}
",
        String::from_iter(methods)
    )
}
