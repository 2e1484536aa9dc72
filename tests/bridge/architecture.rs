//! Components, containers and layers, and the decisions that change them.

use std::collections::BTreeMap;

use crate::support::Fixture;

/// A shop packaged by layer: a servlet, a service, a DAO and a table for each area, and shared helpers.
pub fn shop() -> Fixture {
    let fixture = Fixture::new(&[
        (
            "pom.xml",
            "<project><groupId>g</groupId><artifactId>shop</artifactId><version>1</version><packaging>war</packaging></project>",
        ),
        (
            "src/main/java/acme/util/Strings.java",
            "package acme.util; public class Strings { public static String tidy(String text) { return text; } }",
        ),
        (
            "src/test/java/acme/OrderTest.java",
            "package acme; public class OrderTest { acme.service.OrderService service; }",
        ),
    ]);
    for (area, table, extra) in [
        ("Customer", "customers", ""),
        (
            "Order",
            "orders",
            "new CustomerService().save(); new OrderLine();",
        ),
        (
            "Invoice",
            "invoices",
            "new OrderService().save(); new acme.dao.OrderDao().save(null);",
        ),
    ] {
        let url = area.to_lowercase();
        let write = |layer: &str, kind: &str, body: String| {
            fixture.write(
                &format!("src/main/java/acme/{layer}/{area}{kind}.java"),
                format!("package acme.{layer};\n{body}\n"),
            );
        };
        write("web", "Servlet", format!(
            "import javax.servlet.http.*;\n@javax.servlet.annotation.WebServlet(\"/{url}\")\npublic class {area}Servlet extends HttpServlet {{
             protected void doPost(HttpServletRequest request, HttpServletResponse response) {{ new acme.service.{area}Service().save(); }} }}"
        ));
        write(
            "service",
            "Service",
            format!(
                "public class {area}Service {{ public void save() {{ acme.util.Strings.tidy(\"\"); new acme.dao.{area}Dao().save(null); {extra} }} }}"
            ),
        );
        write(
            "dao",
            "Dao",
            format!(
                "public class {area}Dao {{ public void save(java.sql.Statement statement) {{ statement.executeUpdate(\"insert into {table} values (1)\"); }} }}"
            ),
        );
    }
    fixture.write(
        "src/main/java/acme/service/OrderLine.java",
        "package acme.service; class OrderLine { }",
    );
    fixture
}

pub fn decide(fixture: &Fixture, decisions: &str) {
    std::fs::create_dir_all(fixture.out()).unwrap();
    std::fs::write(fixture.out().join("decisions.yaml"), decisions).unwrap();
}

fn components(fixture: &Fixture) -> BTreeMap<String, String> {
    let pair = |line: String| {
        line.rsplit_once('.')
            .unwrap()
            .1
            .split_once(' ')
            .map(|(ty, component)| (ty.to_owned(), component.to_owned()))
            .unwrap()
    };
    fixture
        .lines("types", &["name", "component"])
        .into_iter()
        .map(pair)
        .collect()
}

#[test]
fn components_are_business_areas_across_layers() {
    let fixture = shop();
    fixture.scan();
    let found = components(&fixture);
    for area in ["Customer", "Order", "Invoice"] {
        for kind in ["Servlet", "Service", "Dao"] {
            assert_eq!(found[&format!("{area}{kind}")], area);
        }
    }
    assert_eq!(
        [&found["OrderLine"], &found["Strings"], &found["OrderTest"]],
        ["Order", "Shared", "Tests"]
    );
    assert_eq!(
        fixture.lines("containers", &["name", "kind", "entry_points", "tables"]),
        ["shop web application 3 0", "Database database 0 3"]
    );
}

#[test]
fn packages_name_the_areas_of_the_samples() {
    let fixture = Fixture::new(&[]);
    for (sample, areas) in [
        ("coop-lending", ["Loan", "Member", "Savings", "Collections"]),
        (
            "freight-desk",
            ["Billing", "Customers", "Quotes", "Shipments"],
        ),
    ] {
        fixture.scan_folder(format!("{}/samples/{sample}", env!("CARGO_MANIFEST_DIR")));
        let names = fixture.lines("components", &["name"]);
        assert!(
            areas
                .iter()
                .all(|area| names.iter().any(|name| name.starts_with(area))),
            "{names:?}"
        );
    }
}

#[test]
fn a_new_file_moves_no_other() {
    let fixture = shop();
    fixture.scan();
    let before = components(&fixture);
    fixture.write(
        "src/main/java/acme/service/Aardvark.java",
        "package acme.service; class Aardvark { InvoiceService invoices; }",
    );
    fixture.scan();
    let mut after = components(&fixture);
    assert_eq!(after.remove("Aardvark").unwrap(), "Invoice");
    assert_eq!(after, before);
}

#[test]
fn a_use_of_an_outer_layer_is_a_violation() {
    let fixture = shop();
    fixture.write(
        "src/main/java/acme/dao/AuditDao.java",
        "package acme.dao;\nclass AuditDao { acme.web.OrderServlet servlet; }",
    );
    fixture.scan();
    assert_eq!(
        fixture.lines(
            "layer-violations",
            &["from", "from_layer", "to", "to_layer", "line"]
        ),
        ["acme.dao.AuditDao data access acme.web.OrderServlet presentation 2"]
    );
}

#[test]
fn a_layer_comes_from_the_name_the_supertype_the_package_or_the_outer_type() {
    let fixture = Fixture::scanned(&[(
        "All.cs",
        "namespace Shop.BLL { class Pricing { Shop.UI.Basket basket; class Step { } } class PriceHelper { Shop.UI.Basket basket; } }
         namespace Shop.BLL { interface IRates { } namespace Db { class Rates : IRates { } } }
         namespace Shop.UI { class Basket { } }
         namespace Shop.UI.Models { class Line { } }
         namespace Shop.DataAccess { class Queries { } }
         namespace Shop.Stock { interface IStockRepository { } class SqlStock : IStockRepository { } class Shelf { } enum Size { } }",
    )]);
    let mut layers = fixture.lines("types", &["name", "layer"]);
    layers.sort();
    let expected = [
        "Shop.BLL.Db.Rates service",
        "Shop.BLL.IRates service",
        "Shop.BLL.PriceHelper support",
        "Shop.BLL.Pricing service",
        "Shop.BLL.Pricing.Step service",
        "Shop.DataAccess.Queries data access",
        "Shop.Stock.IStockRepository data access",
        "Shop.Stock.Shelf -",
        "Shop.Stock.Size support",
        "Shop.Stock.SqlStock data access",
        "Shop.UI.Basket presentation",
        "Shop.UI.Models.Line support",
    ];
    assert_eq!(layers, expected);
    assert_eq!(
        fixture.lines("layer-violations", &["from", "to"]),
        ["Shop.BLL.Pricing Shop.UI.Basket"]
    );
}

#[test]
fn a_shipped_driver_names_the_database() {
    let dependency = |name, scope| {
        format!(
            "<dependency><groupId>g</groupId><artifactId>{name}</artifactId><scope>{scope}</scope></dependency>"
        )
    };
    let drivers =
        dependency("mysql-connector-java", "runtime") + &dependency("sqlite-jdbc", "test");
    let fixture = shop();
    fixture.write(
        "pom.xml",
        format!(
            "<project><artifactId>shop</artifactId><dependencies>{drivers}</dependencies></project>"
        ),
    );
    fixture.scan();
    assert_eq!(
        fixture.lines("containers", &["name", "technology"])[1],
        "Database MySQL"
    );
}

#[test]
fn decisions_rename_merge_move_and_exclude_and_survive_a_scan() {
    let fixture = shop();
    let decisions = "\u{feff}# mine\r\nrename:\r\n  - {component: order, to: Sales}\r\n  - {component: Invoice, to: Sales}\r\n\
                     move:\r\n  - {match: '*\\OrderLine.java', to: Lines}\r\nexclude:\r\n  - acme.*.customer*\r\norder:\r\n";
    decide(&fixture, decisions);
    fixture.scan();
    let found = components(&fixture);
    assert_eq!(
        [
            &found["OrderDao"],
            &found["InvoiceDao"],
            &found["OrderLine"],
            &found["CustomerDao"]
        ],
        ["Sales", "Sales", "Lines", "Excluded"]
    );
    assert_eq!(
        std::fs::read_to_string(fixture.out().join("decisions.yaml")).unwrap(),
        decisions
    );
}

#[test]
fn an_entry_that_matches_nothing_is_reported_with_its_line() {
    let fixture = shop();
    decide(
        &fixture,
        "rename:\n  - component: Gone\n    to: X\nexclude:\n  - no.such.*\norder:\n  - lost\n",
    );
    let run = fixture.run(&["scan", "tree", "--out", "out"]);
    assert_eq!(run.status, Some(0));
    for expected in [
        "decisions.yaml:2: no component is called Gone",
        "decisions.yaml:5: nothing matches no.such.*",
        "decisions.yaml:7: no slice has the id lost",
    ] {
        assert!(run.stderr.contains(expected), "{run:?}");
    }
}

#[test]
fn a_mistake_in_the_decisions_names_its_line_and_changes_nothing() {
    let fixture = shop();
    fixture.scan();
    let report = fixture.report();
    for mistake in [
        "# a\nrenames: []",
        "rates:\n  table: [3, 1]",
        "rates:\n  tables: [1, 2]",
        "exclude:\n  - '[a'",
        "order:\n  - a: [",
        "strategies:\n  - {slice: order, strategy: hope}",
    ] {
        decide(&fixture, mistake);
        fixture
            .run(&["scan", "tree", "--out", "out"])
            .refused("line 2");
        fixture.run(&["report", "--scan", "out"]).refused("line 2");
        assert_eq!(fixture.report(), report);
    }
}

#[test]
fn every_example_in_the_blank_decisions_file_is_valid() {
    let fixture = shop();
    fixture.scan();
    let blank = std::fs::read_to_string(fixture.out().join("decisions.yaml")).unwrap();
    let is_example = |line: &&str| {
        line.starts_with("#  ") || line.ends_with(':') && line.matches(' ').count() == 1
    };
    let examples: String = blank
        .lines()
        .filter(is_example)
        .map(|line| format!("{}\n", &line[2..]))
        .collect();
    assert!(
        examples.contains("moved-code: [2, 6]") && examples.contains("day-price:"),
        "{examples}"
    );
    decide(&fixture, &examples);
    let run = fixture.run(&["plan", "--scan", "out", "--backlog", "--format", "csv"]);
    assert!(
        run.status == Some(0) && run.stdout.contains("Sales") && !run.stdout.contains("assumed"),
        "{run:?}"
    );
}
