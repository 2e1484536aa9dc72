//! `bridge c4`.

use std::fs;

use crate::architecture::{decide, shop};
use crate::support::Fixture;

fn draw(fixture: &Fixture, options: &[&str]) -> String {
    fixture
        .run(&[&["c4", "--scan", "out", "--out", "c4"], options].concat())
        .success()
}

fn read(fixture: &Fixture, name: &str) -> String {
    fs::read_to_string(fixture.root().join("c4").join(name)).unwrap()
}

fn files(fixture: &Fixture, extension: &str) -> Vec<String> {
    let names = fs::read_dir(fixture.root().join("c4"))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<String> = names.filter(|name| name.ends_with(extension)).collect();
    names.sort();
    names
}

fn texts(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    document
        .descendants()
        .filter(|node| node.has_tag_name("text"))
        .filter_map(|node| node.text().map(str::to_owned))
        .collect()
}

fn numbers(text: &str) -> Vec<f64> {
    text.split(|letter: char| !letter.is_ascii_digit() && letter != '.' && letter != '-')
        .filter_map(|number| number.parse().ok())
        .collect()
}

/// Left, top, right and bottom of the rectangle in a translated group.
fn bounds(group: roxmltree::Node) -> Option<[f64; 4]> {
    let rectangle = group.children().find(|node| node.has_tag_name("rect"))?;
    let size = |name: &str| {
        rectangle
            .attribute(name)
            .map_or(0.0, |value| value.parse().unwrap())
    };
    let origin = numbers(group.attribute("transform")?);
    Some([
        origin[0],
        origin[1] + size("y"),
        origin[0] + size("width"),
        origin[1] + size("y") + size("height"),
    ])
}

fn assert_tidy(name: &str, svg: &str) {
    let document = roxmltree::Document::parse(svg).unwrap();
    let with = |attribute: &'static str| {
        document
            .descendants()
            .filter(move |node| node.has_attribute(attribute))
    };
    let overlap = |a: &[f64; 4], b: &[f64; 4]| {
        a[0] + 1.0 < b[2] && b[0] + 1.0 < a[2] && a[1] + 1.0 < b[3] && b[1] + 1.0 < a[3]
    };
    assert!(with("data-shape").count() <= 24, "{name}");
    let shapes: Vec<[f64; 4]> = with("data-shape").filter_map(bounds).collect();
    let boxes: Vec<[f64; 4]> = with("data-arrow")
        .flat_map(|arrow| arrow.children().filter_map(bounds))
        .chain(shapes.iter().copied())
        .collect();
    for (index, first) in boxes.iter().enumerate() {
        assert!(
            boxes[..index].iter().all(|second| !overlap(first, second)),
            "{name}: {first:?} overlaps"
        );
    }
    for line in with("marker-end") {
        let points = numbers(line.attribute("points").unwrap());
        assert!(points.len() >= 4, "{name}");
        for segment in points.windows(4).step_by(2) {
            let [x1, y1, x2, y2] = [segment[0], segment[1], segment[2], segment[3]];
            assert!(
                (x1 - x2).abs() <= 1.0 || (y1 - y2).abs() <= 1.0,
                "{name}: {segment:?} is slanted"
            );
            assert!(
                shapes.iter().all(|shape| !overlap(
                    shape,
                    &[x1.min(x2), y1.min(y2), x1.max(x2), y1.max(y2)]
                )),
                "{name}: {segment:?} crosses a box"
            );
        }
    }
}

#[test]
fn each_view_is_written_in_each_format() {
    let fixture = shop();
    fixture.scan();
    assert_eq!(draw(&fixture, &[]), "Wrote 10 files into c4\n");
    assert_eq!(
        files(&fixture, ".svg"),
        ["components-1-shop.svg", "containers.svg", "context.svg"]
    );
    let drawn = texts(&read(&fixture, "components-1-shop.svg"));
    for expected in [
        "Customer",
        "Order",
        "Invoice",
        "Shared",
        "Database",
        "User",
        "writes",
        "Component",
    ] {
        assert!(
            drawn.iter().any(|text| text == expected),
            "{expected} in {drawn:?}"
        );
    }
    assert!(
        read(&fixture, "containers.puml")
            .contains(r#"ContainerDb(shape0, "Database", "", "3 tables")"#)
    );
    assert!(read(&fixture, "context.mmd").contains(r#"shape1 -->|"uses"| shape0"#));
    assert!(read(&fixture, "workspace.dsl").contains(r#"component0_1 -> component0_2 "uses""#));
}

#[test]
fn the_views_of_the_samples_have_no_overlaps() {
    for sample in ["coop-lending", "freight-desk"] {
        let fixture = Fixture::new(&[]);
        fixture.scan_folder(format!("{}/samples/{sample}", env!("CARGO_MANIFEST_DIR")));
        draw(&fixture, &[]);
        draw(&fixture, &["--component", "shared"]);
        files(&fixture, ".svg")
            .iter()
            .for_each(|name| assert_tidy(name, &read(&fixture, name)));
    }
}

#[test]
fn too_many_components_continue_in_another_view() {
    let fixture = shop();
    let moves: String = (0..30)
        .map(|number| format!("  - {{match: acme.Part{number}, to: Area {number}}}\n"))
        .collect();
    (0..30).for_each(|number| {
        fixture.write(
            &format!("src/main/java/acme/Part{number}.java"),
            format!(
                "package acme; class Part{number} {{ Part{} next; }}",
                (number + 1) % 30
            ),
        )
    });
    decide(&fixture, &format!("move:\n{moves}"));
    fixture.scan();
    draw(&fixture, &[]);
    let views: Vec<String> = files(&fixture, ".svg")
        .into_iter()
        .filter(|name| name.starts_with("components"))
        .collect();
    assert_eq!(views.len(), 2);
    views
        .iter()
        .for_each(|name| assert_tidy(name, &read(&fixture, name)));
    let drawn: Vec<String> = views
        .iter()
        .flat_map(|name| texts(&read(&fixture, name)))
        .collect();
    assert!((0..30).all(|number| drawn.contains(&format!("Area {number}"))));
}

#[test]
fn code_and_sequences_are_drawn_on_demand() {
    let fixture = shop();
    fixture.scan();
    draw(&fixture, &["--component", "order"]);
    assert!(
        ["OrderServlet", "OrderService", "OrderDao"]
            .iter()
            .all(|ty| texts(&read(&fixture, "code-3-order.svg")).contains(&(*ty).to_owned()))
    );
    draw(&fixture, &["--sequence", "POST /customer"]);
    let steps: Vec<String> = read(&fixture, "sequence-post-customer.puml")
        .lines()
        .filter(|line| line.contains("->"))
        .map(str::to_owned)
        .collect();
    assert_eq!(
        steps,
        [
            "lane0 -> lane1 : doPost",
            "lane1 -> lane2 : save",
            "lane2 -> lane3 : save",
            "lane3 -> lane4 : C customers"
        ]
    );
    assert!(
        texts(&read(&fixture, "sequence-post-customer.svg")).contains(&"CustomerDao".to_owned())
    );
    fixture
        .run(&[
            "c4",
            "--scan",
            "out",
            "--out",
            "c4",
            "--component",
            "nothing",
        ])
        .refused("Customer, Invoice, Order");
}

#[test]
fn markup_in_a_name_stays_text() {
    let fixture = shop();
    decide(
        &fixture,
        "rename:\n  - {component: Order, to: '\"<b>${X}%y()\\'}",
    );
    fixture.scan();
    draw(&fixture, &[]);
    assert!(
        texts(&read(&fixture, "components-1-shop.svg")).contains(&r#""<b>${X}%y()\"#.to_owned())
    );
    assert!(
        read(&fixture, "components-1-shop.puml").contains(
            "<U+0022><U+003C>b<U+003E><U+0024><U+007B>X<U+007D><U+0025>y(<U+0029><U+005C>"
        )
    );
    assert!(
        read(&fixture, "components-1-shop.mmd")
            .contains("#34;#60;b#62;#36;#123;X#125;#37;y(#41;#92;")
    );
    assert!(read(&fixture, "workspace.dsl").contains("\"\u{201d}<b>$\u{ff5b}X}%y()\u{2216}\""));
}

#[test]
fn an_edited_diagram_is_not_replaced_unless_forced() {
    let fixture = shop();
    fixture.scan();
    draw(&fixture, &[]);
    decide(&fixture, "rename:\n  - {component: Order, to: Sales}");
    draw(&fixture, &[]);
    assert!(read(&fixture, "workspace.dsl").contains("Sales"));
    fs::write(fixture.root().join("c4/context.puml"), "mine").unwrap();
    fixture
        .run(&["c4", "--scan", "out", "--out", "c4"])
        .refused("context.puml was edited");
    assert_eq!(read(&fixture, "context.puml"), "mine");
    draw(&fixture, &["--force"]);
    assert!(read(&fixture, "context.puml").starts_with("@startuml"));
    fixture
        .run(&["c4", "--scan", "out", "--out", "tree/c4"])
        .refused("inside the scanned folder");
}

#[test]
fn numbered_roles_and_local_services_have_names_that_tell_them_apart() {
    let fixture = shop();
    fixture.write(
        "src/main/java/acme/web/RateResource.java",
        r#"package acme.web;
        @org.springframework.stereotype.Controller public class RateResource {
            @javax.annotation.security.RolesAllowed({"grp1", "grp2"})
            @org.springframework.web.bind.annotation.GetMapping("/rates")
            public void rates() throws Exception { new java.net.URL("http://localhost/rates").openConnection(); } }"#,
    );
    fixture.scan();
    draw(&fixture, &[]);
    let workspace = read(&fixture, "workspace.dsl");
    for name in ["\"Grp1\"", "\"Grp2\"", "\"Local web service (localhost)\""] {
        assert!(workspace.contains(name), "{name} in {workspace}");
    }
}

#[test]
fn a_copied_librarys_outside_system_is_drawn_only_if_other_code_can_call_it() {
    let library = r#"package lib; public class Feeds {
        public void used() throws Exception { new java.net.URL("http://used.corp.net/a").openStream(); }
        public void idle() throws Exception { new java.net.URL("http://idle.corp.net/a").openStream(); } }"#;
    let fixture = Fixture::scanned(&[
        ("third-party/lib/Feeds.java", library),
        (
            "src/shop/Shop.java",
            "package shop; class Shop { void run() throws Exception { new lib.Feeds().used(); } }",
        ),
    ]);
    assert_eq!(fixture.answer(&["query", "outside-systems"]).len(), 2);
    draw(&fixture, &[]);
    let context = read(&fixture, "context.puml");
    assert!(
        context.contains("used.corp.net") && !context.contains("idle.corp.net"),
        "{context}"
    );
}
