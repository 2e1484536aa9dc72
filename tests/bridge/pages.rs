//! Scanning server pages, and lowering their code.

use bridge::config::pages::{CodeKind, Dialect, Page, Tag, program_text};
use bridge::ir::{ExprKind, Unit};
use proptest::prelude::*;

fn code<'text>(page: &Page<'text>) -> Vec<(CodeKind, &'text str)> {
    let blocks = page.code.iter();
    blocks.map(|it| (it.kind, it.source.text.trim())).collect()
}

fn expressions<'text>(page: &Page<'text>) -> Vec<&'text str> {
    page.expressions.iter().map(|it| it.text.trim()).collect()
}

fn names<'page>(tags: impl IntoIterator<Item = &'page Tag<'page>>) -> Vec<&'page str> {
    tags.into_iter().map(|tag| tag.name).collect()
}

#[track_caller]
fn lowered(text: &str, dialect: Dialect) -> Unit {
    let program = program_text(
        &Page::scan(text, dialect),
        "shop.Index",
        &Default::default(),
    )
    .unwrap();
    let lowered = bridge::syntax::lower(&program.text, program.language).unwrap();
    assert_eq!(lowered.first_error_line, None, "{}", program.text);
    Unit {
        lines: program.lines,
        ..lowered.unit
    }
}

/// Each name of the form `at7` must be on line 7, whichever way the lines end.
#[track_caller]
fn assert_lines(text: &str, dialect: Dialect) {
    let written = regex::Regex::new(r"\bat\d")
        .unwrap()
        .find_iter(text)
        .count();
    for line_end in ["\n", "\r\n", "\r"] {
        let unit = lowered(&text.replace('\n', line_end), dialect);
        // Each `#if` configuration lowers the method again.
        let mut found = std::collections::BTreeSet::new();
        for expr in unit.exprs.items() {
            if let ExprKind::Name { name, .. } = expr.kind
                && let Some(line) = name.strip_prefix("at")
            {
                assert_eq!(unit.lines.line(expr.span.start).to_string(), line);
                found.insert(expr.span.start);
            }
        }
        assert_eq!(found.len(), written);
    }
}

#[test]
fn a_jsp_gives_its_parts() {
    let text = r#"<%@page import="a.B"%><%-- <% gone(); %> <x:gone/> ${gone} --%>
        <!-- <a href="old"> <c:out value="${kept}"/> --> \${no}
        <a href="<c:url value="/x"/>" <c:if test="${a == '}'}">on</c:if> title='<%= t("'") %>'>
        <sql:query var="q">select * from t where a < 1</sql:query>
        <script>if (a<b && c=="x") <% run(); %></script><%! int n; %>
        <x:y z="<%= f(\"s\") %>" w="a\"b"/>"#;
    let page = Page::scan(text, Dialect::Jsp);
    assert_eq!(page.directives[0].value("import"), Some("a.B"));
    let tags = ["c:out", "a", "c:url", "c:if", "sql:query", "script", "x:y"];
    assert_eq!(names(&page.tags), tags);
    assert_eq!(page.tags[1].value("href"), Some(r#"<c:url value="/x"/>"#));
    assert_eq!(page.tags[1].value("title"), Some(r#"<%= t("'") %>"#));
    assert_eq!(page.tags[6].value("w"), Some(r#"a\"b"#));
    let query = page.tags[4].body.unwrap();
    assert_eq!(&text[query.span.range()], "select * from t where a < 1");
    assert_eq!(expressions(&page), ["kept", "a == '}'"]);
    let expected = [
        (CodeKind::Output, r#"t("'")"#),
        (CodeKind::Statements, "run();"),
        (CodeKind::Members, "int n;"),
        (CodeKind::Value, r#"f(\"s\")"#),
    ];
    assert_eq!(code(&page), expected);
}

#[test]
fn a_web_form_gives_its_parts() {
    let text = r#"<%@ Language="C#" inherits=Shop.Cart %><!-- #include file="top.inc" -->
        <div RunAt=server id="outer"><div>x</div></DIV><p title="unclosed>
        <input runat="server" OnServerClick="Save_Click">
        <asp:SqlDataSource SelectCommand="select a from t where b > 1"
            ConnectionString="<%$ ConnectionStrings:Main %>" Text='<%#: Eval("a") %>' />
        <script runat="server">List<int> a; string s = "<%= no %>";</script> ${no} <%: b %>"#;
    let page = Page::scan(text, Dialect::WebForms);
    assert_eq!(names(&page.directives), ["", "include"]);
    assert_eq!(page.directives[0].value("Inherits"), Some("Shop.Cart"));
    let tags = Vec::from_iter(page.server_tags());
    assert_eq!(
        names(tags.clone()),
        ["div", "input", "asp:SqlDataSource", "script"]
    );
    assert_eq!(tags[0].body.unwrap().text, "<div>x</div>");
    assert_eq!(tags[1].value("onserverclick"), Some("Save_Click"));
    assert_eq!(
        tags[2].value("SelectCommand"),
        Some("select a from t where b > 1")
    );
    assert_eq!(expressions(&page), ["ConnectionStrings:Main"]);
    let expected = [
        (CodeKind::Binding, r#"Eval("a")"#),
        (CodeKind::Members, r#"List<int> a; string s = "<%= no %>";"#),
        (CodeKind::Value, "b"),
    ];
    assert_eq!(code(&page), expected);
}

#[test]
fn facelets_evaluates_comments_but_not_what_is_removed() {
    let text = r##"<!-- <h:old/> #{a.b} --><ui:remove><h:gone value="#{gone}"/></ui:remove>
        <input jsfc="h:inputText"/><h:commandButton action="#{cart.pay("x")}"/>"##;
    let page = Page::scan(text, Dialect::Facelets);
    assert_eq!(
        names(page.server_tags()),
        ["ui:remove", "input", "h:commandButton"]
    );
    assert_eq!(expressions(&page), ["a.b", r#"cart.pay("x")"#]);
}

#[test]
fn razor_gives_directives_and_expressions() {
    let text = r#"@page "/cart/{id}"
        @model List<Shop.Item>
        @using Shop.Data;
        @* @inject Gone gone *@ help@shop.test @@model
        @{ Layout = "_Main"; }
        @using (Html.BeginForm("Pay", "Cart")) { <a asp-page="/x" href="@Url.Action(")")">@Model.Name.</a> }"#;
    let page = Page::scan(text, Dialect::Razor);
    let directives = page.directives.iter();
    let directives = Vec::from_iter(directives.map(|it| (it.name, it.body.unwrap().text)));
    let expected = [
        ("page", r#""/cart/{id}""#),
        ("model", "List<Shop.Item>"),
        ("using", "Shop.Data"),
    ];
    assert_eq!(directives, expected);
    let expected = [
        (CodeKind::Statements, r#"Layout = "_Main";"#),
        (CodeKind::Value, r#"Html.BeginForm("Pay", "Cart")"#),
        (CodeKind::Value, r#"Url.Action(")")"#),
        (CodeKind::Value, "Model.Name"),
    ];
    assert_eq!(code(&page), expected);
    assert_eq!(names(page.server_tags()), ["a"]);
}

#[test]
fn jsp_code_keeps_its_lines_in_one_method() {
    let text = r#"<%@ page import="a.B,
        c.*" %><jsp:useBean id="cart" class="shop.Cart"/>
        <% for (B b : at3) { // each %><%= at3 %>
        <%! int twice() {
            return at5; } %>
        <% if (at6) %> yes <% else %> no <% } %><%@ page import="d.E" %>
        <x:y z="<%= f(\"s\", at7) %>"/>"#;
    assert_lines(text, Dialect::Jsp);
    let unit = lowered(text, Dialect::Jsp);
    let imports = unit
        .scopes
        .items()
        .iter()
        .flat_map(|it| &it.imports)
        .skip(3);
    let lines = imports.map(|import| unit.lines.line(import.span.start));
    assert_eq!(Vec::from_iter(lines), [1, 2, 6]);
    let methods = unit.methods.items().iter().map(|it| it.ident.name.as_str());
    assert_eq!(Vec::from_iter(methods), ["__page", "twice", "<init>"]);
    assert!(unit.locals.items().iter().any(|it| it.ident.name == "cart"));
}

#[test]
fn code_in_written_order_is_on_the_same_line_of_the_text() {
    let page = Page::scan("<p>\n<%! int n; %>\n\n<%= n %>", Dialect::Jsp);
    let text = program_text(&page, "Index", &Default::default())
        .unwrap()
        .text;
    let line_of = |code| text.lines().position(|line| line.contains(code));
    assert_eq!(
        [line_of("int n;"), line_of("out.print(")],
        [Some(1), Some(3)]
    );
}

#[test]
fn a_jsp_document_is_unescaped() {
    let text = r#"<jsp:root><jsp:directive.page import="a.B"/><!-- <jsp:scriptlet>(</jsp:scriptlet> -->
        <jsp:scriptlet>if (at2 &lt; 1 <![CDATA[ &&
        at3 < 2]]>) {</jsp:scriptlet><x:y z="%= at3 %"/>
        <jsp:expression>at4</jsp:expression><jsp:scriptlet>}</jsp:scriptlet></jsp:root>"#;
    assert_lines(text, Dialect::JspDocument);
}

#[test]
fn web_forms_code_keeps_its_lines() {
    let text = r#"<%@ Page Language="C#" Inherits="Shop.Base<A, B>, Shop.Web" %>
        <% #if DEBUG %><%= at2 %><% #endif %>
        <script runat="server">void Page_Load() { at3(); }</script>
        <asp:Repeater ItemType="Shop.Line" runat="server"><%# Item.Of(at4) %></asp:Repeater>
        <%# at5 %>"#;
    assert_lines(text, Dialect::WebForms);
    let program = program_text(
        &Page::scan(text, Dialect::WebForms),
        "Index",
        &Default::default(),
    )
    .unwrap();
    assert!(program.text.contains("class Index : Shop.Base<A, B> {"));
    assert_eq!(program.text.matches("Shop.Line Item").count(), 1);
}

#[test]
fn a_handler_is_its_own_source() {
    let text = "<%@ WebHandler Class=\"H\" %>\n<%@ Assembly Name=\"A\" %>\nusing System;
        class H { string Run() { return at4 + \"<% %>\"; } }";
    assert_lines(text, Dialect::WebForms);
    assert_eq!(
        lowered(text, Dialect::WebForms).types.items()[0].ident.name,
        "H"
    );
}

#[test]
fn a_page_without_java_or_csharp_has_no_program() {
    for (text, dialect) in [
        ("<%@ page import=\"a.B\" %>${a}", Dialect::Jsp),
        ("<%@ ServiceHost Service=\"S\" %>\n", Dialect::WebForms),
        ("<%@ Page Language=\"VB\" %><% Dim a %>", Dialect::WebForms),
    ] {
        assert!(program_text(&Page::scan(text, dialect), "Index", &Default::default()).is_none());
    }
}

#[test]
fn an_unclosed_construct_does_not_hide_the_rest() {
    let page = Page::scan("${ a <b:c d='e' <f:g/> <% h <i:j/>", Dialect::Jsp);
    assert_eq!(names(&page.tags), ["b:c", "f:g", "i:j"]);
}

const FRAGMENTS: &[&str] = &[
    "<%",
    "%>",
    "<%@",
    "<%--",
    "--%>",
    "<!--",
    "-->",
    "<a ",
    "<x:y ",
    "</x:y>",
    "</a",
    ">",
    "/>",
    "=",
    "\"",
    "'",
    "\\",
    "${",
    "{",
    "}",
    "(",
    ")",
    "@",
    "@*",
    "*@",
    "#",
    ":",
    "!",
    "é",
    " ",
    "\n",
    "\r",
    "model",
    "await",
    "using",
    "runat=server",
    "<script ",
    "</script>",
    "WebHandler",
    "%=",
    "%",
    "<jsp:scriptlet>",
    "</jsp:scriptlet>",
    "page import=",
    ";",
    ".",
    "?",
];

proptest! {
    #![proptest_config(crate::support::seeded(2000))]

    #[test]
    fn any_text_gives_code_in_order(parts in prop::collection::vec(prop::sample::select(FRAGMENTS), 0..24)) {
        use Dialect::*;
        let text = parts.concat();
        for dialect in [Jsp, JspDocument, WebForms, Facelets, Razor] {
            let page = Page::scan(&text, dialect);
            prop_assert!(page.code.is_sorted_by_key(|it| it.source.span.start));
            for block in &page.code {
                prop_assert_eq!(&text[block.source.span.range()], block.source.text);
            }
            program_text(&page, "Index", &Default::default());
        }
    }
}
