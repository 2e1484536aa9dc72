//! The XML and properties readers.

use bridge::config::{Content, MAX_XML_DEPTH, Properties, XmlDocument};
use proptest::prelude::*;

fn error_of(text: &str) -> String {
    XmlDocument::parse(text).unwrap_err().to_string()
}

#[test]
fn elements_keep_their_lines_under_any_line_ending() {
    for ending in ["\n", "\r\n", "\r"] {
        let text = "<a xmlns='urn:a'>\n<b\n id='1'> x<!-- c -->y </b>\n<p:b xmlns:p='urn:p'><c/></p:b></a>".replace('\n', ending);
        let xml = XmlDocument::parse(&text).unwrap();
        let found: Vec<_> = xml
            .root()
            .children_named("b")
            .map(|it| (it.line(), it.namespace(), it.text()))
            .collect();
        assert_eq!(found, [(2, "urn:a", "xy".into()), (4, "urn:p", "".into())]);
        assert_eq!(xml.root().select("b/c")[0].ancestors().count(), 2);
    }
}

#[test]
fn mixed_content_stays_in_order() {
    let xml = XmlDocument::parse("<select>a <![CDATA[<]]> b<if/>\nc</select>").unwrap();
    let parts = xml.root().content().map(|part| match part {
        Content::Element(element) => element.name(),
        Content::Text { text, .. } => text,
    });
    assert_eq!(parts.collect::<Vec<_>>(), ["a < b", "if", "\nc"]);
}

#[test]
fn hand_edited_files_read_as_clean_ones() {
    for text in [
        "\n  <?xml version='1.0'?>\n<a><b>é</b></a>",
        "ï»¿junk\n<!-- a -- b --><?xml version='1.0'?>\n<a><b>é</b></a>\0\x1a trailing",
        "<!DOCTYPE a PUBLIC '-//A//EN' 'a.dtd'>\n\n<a><b>&#233;</b></a>",
        "<!DOCTYPE a [<!ENTITY % more SYSTEM 'more.dtd'> %more;\n<!ENTITY e 'é'>]>\n<a><b>&e;</b></a>",
    ] {
        let xml = XmlDocument::parse(text).unwrap();
        let child = xml.root().child("b").unwrap();
        assert_eq!((&*child.text(), child.line()), ("é", 3), "{text}");
        assert!(text[child.span().range()].starts_with("<b>"));
    }
}

#[test]
fn unknown_and_external_entities_stay_as_written() {
    let text = "<!DOCTYPE a [<!ENTITY other SYSTEM 'Cargo.toml'>]><a url='x?a=1&b=2'>&other; &oslash; &amp;</a>";
    let xml = XmlDocument::parse(text).unwrap();
    assert_eq!(xml.root().text(), "&other; &oslash; &");
    assert_eq!(xml.root().attribute("url"), Some("x?a=1&b=2"));
}

#[test]
fn a_broken_file_names_its_line_and_quotes_nothing() {
    assert_eq!(
        error_of("<a>\n<hunter2>\n</a>"),
        "not well-formed XML: an end tag does not match its start tag (line 3)"
    );
    assert_eq!(error_of(""), "not well-formed XML: it has no root element");
}

#[test]
fn nesting_and_entities_are_bounded() {
    let nested = |depth| "<a>".repeat(depth) + &"</a>".repeat(depth);
    assert_eq!(
        XmlDocument::parse(&nested(MAX_XML_DEPTH))
            .unwrap()
            .root()
            .descendants()
            .count(),
        MAX_XML_DEPTH - 1
    );
    assert!(error_of(&nested(100_000)).contains("nest deeper than the limit"));
    let wide = format!(
        "<!DOCTYPE a [<!ENTITY e '{}'>]><a>{}</a>",
        "x".repeat(50_000),
        "&e;".repeat(50_000)
    );
    assert!(error_of(&wide).contains("entities exceed the limit"));
    assert!(error_of("<!DOCTYPE a [<!ENTITY e '&e;'>]><a>&e;</a>").contains("entities"));
}

#[test]
fn properties_follow_javas_rules() {
    let text = "# note \\\na=1\r\n  b : two \\\n    lines\r! note\nkey\\ with\\:marks value\nc\nd=\\u00e9\\ud83d\\ude00\\t\\\\\na = 3";
    let properties = Properties::parse(text);
    let entries: Vec<_> = properties
        .entries
        .iter()
        .map(|it| (it.line, it.key.as_str(), it.value.as_str()))
        .collect();
    let expected = [
        (2, "a", "1"),
        (3, "b", "two lines"),
        (6, "key with:marks", "value"),
        (7, "c", ""),
        (8, "d", "é😀\t\\"),
        (9, "a", "3"),
    ];
    assert_eq!(entries, expected);
    assert_eq!(properties.value("a"), Some("3"));
}

proptest! {
    #![proptest_config(crate::support::seeded(256))]

    #[test]
    fn any_text_gives_lines_within_it(text in r#"(<a>|</a>|<a/>|<!--|-->|<\?|\?>|<!DOCTYPE a \[|\]>|<!ENTITY e 'é'>|[&%]e;|\\u00|[é&<\\\n\r\x00=]){0,16}"#) {
        let last_line = text.matches(['\n', '\r']).count() as u32 + 1;
        let line = XmlDocument::parse(&text).map_or_else(|error| error.line.unwrap_or(1), |xml| xml.root().line());
        prop_assert!(line <= last_line);
        prop_assert!(Properties::parse(&text).entries.iter().all(|entry| entry.line <= last_line));
    }
}
