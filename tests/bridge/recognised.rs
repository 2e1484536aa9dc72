//! Frameworks are named whether or not they are analysed.

use crate::support::Fixture;

const COLUMNS: &[&str] = &["name", "status", "version", "files", "file", "line"];

#[test]
fn the_summary_names_frameworks_that_are_not_analysed() {
    let fixture = Fixture::new(&[
        (
            "pom.xml",
            "<project><groupId>a</groupId><artifactId>shop</artifactId><version>1</version><dependencies>
             <dependency><groupId>org.apache.wicket</groupId><artifactId>wicket</artifactId><version>1.4.9</version></dependency>
             <dependency><groupId>org.jooq</groupId><artifactId>jooq</artifactId><version>3.1</version></dependency>
             <dependency><groupId>axis</groupId><artifactId>axis</artifactId><version>1.4</version><scope>test</scope></dependency>
             </dependencies></project>",
        ),
        (
            "src/main/java/Home.java",
            "import javax.ejb.EntityBean;\nimport org.apache.wicket.Page;\nimport org.hibernate.*;\nclass Home {}",
        ),
        ("src/test/java/HomeTest.java", "import com.vaadin.ui.UI; class HomeTest {}"),
        ("src/main/resources/buy.xml", "<flow xmlns='http://www.springframework.org/schema/webflow'/>"),
    ]);
    let summary = fixture.scan();
    assert!(
        summary.contains("missing: Wicket (1 file), Spring Web Flow (1 file), EJB 2 entity beans (1 file), jOOQ (only declared).\n"),
        "{summary}"
    );
    assert_eq!(
        fixture.lines("frameworks", COLUMNS),
        [
            "EJB 2 entity beans not analysed - 1 src/main/java/Home.java 1",
            "jOOQ not analysed 3.1 0 pom.xml 3",
            "Spring Web Flow not analysed - 1 src/main/resources/buy.xml 1",
            "Wicket not analysed 1.4.9 1 src/main/java/Home.java 2",
            "Hibernate analysed - 1 src/main/java/Home.java 3",
        ]
    );
}

#[test]
fn a_feed_is_no_sign_of_wcf() {
    let fixture = Fixture::scanned(&[
        (
            "Feed.cs",
            "using System.ServiceModel.Syndication; class Feed {}",
        ),
        (
            "Soap.cs",
            "using System.ServiceModel.Channels; class Soap {}",
        ),
    ]);
    assert_eq!(
        fixture.lines("frameworks", COLUMNS),
        ["WCF analysed - 1 Soap.cs 1"]
    );
}

#[test]
fn a_servlet_that_dispatches_by_reflection_is_a_front_controller() {
    let servlet = |body: &str| {
        let source = format!(
            "import javax.servlet.http.*;
             public class Front extends HttpServlet {{
                 protected void doGet(HttpServletRequest request, HttpServletResponse response) {{ run(request.getParameter(\"do\")); }}
                 void run(String name) {{ {body} }}
             }}"
        );
        Fixture::new(&[
            ("Front.java", &source),
            ("Bot.cs", "using Nancy; class Bot {}"),
        ])
        .scan()
    };
    assert!(
        servlet("Class.forName(name).newInstance();")
            .contains("Home-made front controller (1 file), Nancy (1 file)")
    );
    assert!(
        servlet("Class.forName(\"org.h2.Driver\").newInstance();")
            .contains("missing: Nancy (1 file).\n")
    );
}
