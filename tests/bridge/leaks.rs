//! Values that may be secret stay out of all that a scan stores.

use std::fs;

use crate::support::{Fixture, snapshot};

#[track_caller]
fn assert_not_stored(fixture: &Fixture, secret: &str) {
    for name in ["scan.db", "report.html"] {
        let bytes = fs::read(fixture.out().join(name)).unwrap();
        assert!(!String::from_utf8_lossy(&bytes).contains(secret), "{name}");
    }
}

#[test]
fn statements_are_stored_without_their_values() {
    let source = r#"class Cards { void run(java.sql.Statement sql, String name) {
        sql.execute("insert into a values('admin','Zq1x9k', 'Y')");
        sql.execute("select unlock(card, 'Zq2''x9k') /* it's */ from b where c like '%" + name + "%'");
        sql.execute("insert into c(\"name\") values(\"Zq3x9k\", ?)");
        sql.execute("update d set pin = 'Zq4x9k" + name + "'");
    } }"#;
    let fixture = Fixture::scanned(&[("Cards.java", source)]);
    let mut statements = fixture.lines("access", &["statement"]);
    statements.sort();
    let expected = [
        "insert into a values('********','********', 'Y')",
        "insert into c(\"name\") values('********', ?)",
        "select unlock(card, '********') /* it's */ from b where c like '%{…}%'",
        "update d set pin = '********{…}'",
    ];
    assert_eq!(statements, expected);
    assert_not_stored(&fixture, "Zq1x9k");
}

#[test]
fn addresses_keep_only_versions_and_the_values_that_choose_a_handler() {
    let source = r#"import org.springframework.web.bind.annotation.*;
        @RestController class Loans {
            @GetMapping(value = "/loan", params = "op=list") void list() { }
            @GetMapping(value = "/loan", params = "op=save") void save() { } }"#;
    let page = r#"<script src="https://maps.example/api.js?v=2.1&ak=Zq1x9k"></script>
        <a href="/loan?op=list&token=Zq2x9k&id=${id}">All</a>"#;
    let fixture = Fixture::scanned(&[("Loans.java", source), ("index.jsp", page)]);
    assert_not_stored(&fixture, "x9k");
    let stored = fs::read(fixture.out().join("scan.db")).unwrap();
    for url in ["/api.js?v=2.1&ak=…", "/loan?op=list&token=…&id={…}"] {
        assert!(String::from_utf8_lossy(&stored).contains(url), "{url}");
    }
}

#[test]
fn a_source_map_is_generated_and_holds_no_finding() {
    let map = r#"{"version":3,"names":[],"apiKey":"k93jd02hd77a"}"#;
    let fixture = Fixture::scanned(&[("A.java", "class A { }"), ("web/app.js.map", map)]);
    assert_eq!(fixture.file("web/app.js.map")["origin"], "generated");
    assert!(fixture.rows("secrets").is_empty());
}

#[test]
fn a_contained_panic_is_not_quoted() {
    let fault = bridge::base::contain_panic(|| panic!("hunter2")).unwrap_err();
    let reason = fault.to_string();
    assert!(reason.contains("fault in Bridge") && !reason.contains("hunter2"));
}

#[test]
fn nothing_that_is_handed_over_holds_a_secret_or_a_path_of_this_machine() {
    let servlet = r#"package shop; import javax.servlet.http.*;
        @javax.servlet.annotation.WebServlet("/orders") public class OrderServlet extends HttpServlet {
            protected void doGet(HttpServletRequest request, HttpServletResponse response) throws Exception {
                // The old password: Zq1x9k
                if (!"Zq2x9k".equals(request.getParameter("password"))) throw new IllegalStateException("no");
                java.sql.DriverManager.getConnection("jdbc:mysql://db/shop?password=Zq3x9k")
                    .createStatement().execute("update orders set pin = 'Zq4x9k'");
                new java.net.URL("https://clerk:Zq5x9k@bank.example/pay?api_key=Zq6x9k").openConnection();
            } }"#;
    let controller = r#"public class HomeController : System.Web.Mvc.Controller { public string Index() {
        new System.Data.SqlClient.SqlConnection(@"Server=db;Pwd=""Zq7x9k"";"); return ""; } }"#;
    let fixture = Fixture::scanned(&[
        ("OrderServlet.java", servlet),
        ("HomeController.cs", controller),
        (
            "app.properties",
            "db.url=jdbc:h2:shop;PASSWORD=Zq8x9k\nsmtp.password=Zq9x9k",
        ),
        (
            "pom.xml",
            "<project><artifactId>shop</artifactId><properties><db.password>Zq0x9k</db.password></properties>
             <dependencies><dependency><groupId>a</groupId><artifactId>b</artifactId>
             <version>${db.password}</version></dependency></dependencies></project>",
        ),
        ("broken.jar", "PK"),
    ]);
    let mut said = String::new();
    for command in [
        "report --no-source --out out/board.html",
        "c4 --out out/diagrams",
        "c4 --out out/diagrams --sequence /orders",
        "plan --backlog --format csv",
        "plan --format json",
        "findings --format sarif",
        "findings --format konveyor",
        "findings --format csv",
        "business-rules",
        "query dependencies",
        "openapi",
        "chain /orders",
        "impact orders",
        "context /orders",
        "context HomeController",
        "explain --dry-run --model openai:any",
    ] {
        let run = fixture.run(&Vec::from_iter(command.split(' ').chain(["--scan", "out"])));
        assert_eq!(run.status, Some(0), "{command}: {run:?}");
        said += &(run.stdout + &run.stderr);
    }
    let folder = fixture.root().file_name().unwrap().to_str().unwrap();
    let mut outputs = snapshot(&fixture.out());
    outputs.insert("what was printed".into(), Some(said.into()));
    for (path, content) in outputs {
        let text = String::from_utf8_lossy(content.as_deref().unwrap_or_default());
        assert!(!text.contains("x9k"), "{path:?}");
        assert_eq!(text.contains(folder), path.ends_with("scan.db"), "{path:?}");
    }
}
