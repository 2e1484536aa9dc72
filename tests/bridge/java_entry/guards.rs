use super::{assert_rows, scanned};

const PAGES: &str = "
--- web/index.jsp
Hello
--- web/Admin/users.jsp
Users
--- web/shop/cart.jsp
Cart
--- App.java
class App { }";

#[track_caller]
fn assert_guards(files: &str, expected: &str) {
    let tree = format!("{PAGES}\n--- web/WEB-INF/web.xml\n<web-app/>{files}");
    assert_rows(&scanned(&tree), "endpoints", &["path", "guard"], expected);
}

fn filter(name: &str, pattern: &str, body: &str) -> String {
    format!(
        r#"
--- {name}.java
import javax.servlet.*; import javax.servlet.http.*;
@javax.servlet.annotation.WebFilter("{pattern}") public class {name} implements Filter {{
    static final String KEY = "currentUser";
    boolean isKnown(HttpServletRequest request) {{ return request.getSession().getAttribute(KEY) != null; }}
    public void doFilter(ServletRequest in, ServletResponse out, FilterChain chain) {{
        HttpServletRequest request = (HttpServletRequest) in; HttpServletResponse response = (HttpServletResponse) out;
        {body} chain.doFilter(in, out); }} }}"#
    )
}

#[test]
fn a_filter_that_turns_strangers_away_is_a_guard() {
    let filters = [
        filter(
            "Gate",
            "/Admin/*",
            r#"if (!isKnown(request)) response.sendRedirect("/index.jsp"); else"#,
        ),
        filter(
            "Picky",
            "/shop/*",
            r#"if (request.getRequestURI().contains("pay") && request.getRemoteUser() == null) response.sendError(401); else"#,
        ),
        filter("Audit", "/*", "System.out.println(isKnown(request));"),
        filter(
            "Speech",
            "/*",
            r#"if (request.getSession().getAttribute("locale") == null) response.sendRedirect("/language"); else"#,
        ),
    ];
    let expected = "/index.jsp\n/Admin/users.jsp signed in\n/shop/cart.jsp checked by Picky";
    assert_guards(&filters.concat(), expected);
}

#[test]
fn url_rules_are_read_from_spring_securitys_beans_acegi_and_shiro() {
    let lines = |property: &str, lines: &str| {
        format!(
            r#"<bean class="any.Filter"><property name="{property}"><value>{lines}</value></property></bean>"#
        )
    };
    for beans in [
        r#"<s:filter-security-metadata-source>
            <s:intercept-url pattern="/index.jsp" access="IS_AUTHENTICATED_ANONYMOUSLY"/>
            <s:intercept-url pattern="/admin/**" access="ADMIN"/>
            <s:intercept-url pattern="/**" access="IS_AUTHENTICATED_FULLY"/>
        </s:filter-security-metadata-source>"#
            .to_owned(),
        lines(
            "objectDefinitionSource",
            "PATTERN_TYPE_APACHE_ANT\n/index.jsp=ROLE_ANONYMOUS\n/admin/**=ADMIN\n/**=IS_AUTHENTICATED_FULLY",
        ),
        lines(
            "filterChainDefinitions",
            "/index.jsp = anon\n/Admin/** = authc, roles[ADMIN]\n/** = user",
        ),
    ] {
        let file = format!(
            "\n--- web/WEB-INF/security.xml\n<beans xmlns='http://www.springframework.org/schema/beans'
            xmlns:s='http://www.springframework.org/schema/security'>{beans}</beans>"
        );
        assert_guards(
            &file,
            "/index.jsp anyone\n/Admin/users.jsp roles: ADMIN\n/shop/cart.jsp signed in",
        );
    }
}

#[test]
fn a_second_application_with_the_same_address_is_named() {
    let fixture = scanned(
        "
--- App.java
class App { }
--- desk/WEB-INF/web.xml
<web-app/>
--- desk/index.jsp
Desk
--- shop/WEB-INF/web.xml
<web-app/>
--- shop/index.jsp
Shop",
    );
    let expected = "/index.jsp desk/index.jsp shop/index.jsp (shop/index.jsp:1)";
    assert_rows(
        &fixture,
        "endpoints",
        &["path", "handler", "also"],
        expected,
    );
    assert!(fixture.report().contains("<small>also</small>"));
}
