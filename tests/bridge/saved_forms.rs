//! Files as other editors, systems and releases of Bridge save them.

use std::fs;

use crate::support::{Fixture, sample, snapshot};

fn as_windows_notepad(text: &str) -> Vec<u8> {
    let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// The rows of every table, in lower case. The ids of findings are left out, as they follow paths.
fn all_rows(fixture: &Fixture) -> Vec<String> {
    let database = rusqlite::Connection::open(fixture.out().join("scan.db")).unwrap();
    let rows_of = |sql: &str| -> Vec<Vec<rusqlite::types::Value>> {
        let mut query = database.prepare(sql).unwrap();
        let columns = 0..query.column_count();
        let rows = query.query_map([], |row| columns.clone().map(|it| row.get(it)).collect());
        rows.unwrap().map(Result::unwrap).collect()
    };
    let mut all = Vec::new();
    for view in rows_of("SELECT name FROM sqlite_schema WHERE type = 'view'").concat() {
        let rusqlite::types::Value::Text(view) = view else {
            panic!("{view:?}")
        };
        for row in rows_of(&format!("SELECT * FROM {view}")) {
            all.push(
                format!("{view} {:?}", &row[usize::from(view == "findings")..]).to_lowercase(),
            );
        }
    }
    all.sort();
    all
}

#[test]
fn the_samples_give_the_same_rows_in_any_encoding_line_end_letter_case_and_thread_count() {
    type Form = (&'static str, fn(&str) -> String, fn(&str) -> Vec<u8>);
    let forms: [Form; 3] = [
        ("2", str::to_owned, |text| text.into()),
        ("1", str::to_uppercase, as_windows_notepad),
        ("2", str::to_lowercase, |text| {
            format!("\u{feff}{}", text.replace('\n', "\r")).into()
        }),
    ];
    for name in ["coop-lending", "freight-desk"] {
        let files = snapshot(&sample(name));
        let [clean, others @ ..] = forms.map(|(jobs, spell, save)| {
            let fixture = Fixture::new(&[]);
            for (path, content) in &files {
                if let Some(text) = content.as_deref().and_then(|it| str::from_utf8(it).ok()) {
                    let path = path.strip_prefix(sample(name)).unwrap().to_str().unwrap();
                    fixture.write(&spell(path), save(text));
                }
            }
            fixture
                .run(&["scan", "tree", "--out", "out", "--jobs", jobs])
                .success();
            all_rows(&fixture)
        });
        assert!(clean.len() > 2_000);
        for other in others {
            let missing = clean.iter().find(|row| other.binary_search(row).is_err());
            assert_eq!((missing, other.len()), (None, clean.len()), "{name}");
        }
    }
}

const SERVLET: (&str, &str) = (
    "OrderServlet.java",
    r#"@javax.servlet.annotation.WebServlet("/orders") class OrderServlet extends javax.servlet.http.HttpServlet { }"#,
);

#[test]
fn decisions_may_be_saved_by_notepad_and_name_a_strategy_as_the_plan_prints_it() {
    let fixture = Fixture::scanned(&[SERVLET]);
    for (written, printed) in [
        ("RETIRE", "retire"),
        ("Strangle behind a proxy", "strangle behind a proxy"),
        ("upgrade_in_place", "upgrade in place"),
    ] {
        let decisions =
            format!("version: 1\nstrategies:\n  - slice: ORDER\n    strategy: {written}\n");
        fs::write(
            fixture.out().join("decisions.yaml"),
            as_windows_notepad(&decisions),
        )
        .unwrap();
        assert_eq!(fixture.answer(&["plan"])[0]["strategy"], printed);
    }
}

#[test]
fn a_file_from_a_newer_bridge_is_refused_and_left_as_it_is() {
    let fixture = Fixture::scanned(&[SERVLET]);
    let marked =
        |kind: &str| format!("{{\"bridge\": \"{kind}\", \"version\": 99, \"url\": \"\"}}\n");
    for (file, content, command) in [
        (
            "out/decisions.yaml",
            "version: 99\nlater: 1".to_owned(),
            "scan tree --out out",
        ),
        (
            "out/.bridge-files",
            marked("ledger"),
            "c4 --scan out --out out --force",
        ),
        (
            "out/observed.json",
            marked(<bridge::testgen::trace::Observed as bridge::facts::Saved>::KIND),
            "query calls --scan out",
        ),
        (
            "out/recording.jsonl",
            marked("recording"),
            "tests export out --to har --out har",
        ),
    ] {
        let path = fixture.root().join(file);
        fs::write(&path, content).unwrap();
        let before = snapshot(fixture.root());
        fixture
            .run(&Vec::from_iter(command.split(' ')))
            .refused("format 99, which is newer than this Bridge");
        assert!(snapshot(fixture.root()) == before, "{file}");
        fs::remove_file(path).unwrap();
    }
}
