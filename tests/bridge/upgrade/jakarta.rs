use super::{assert_holds, maven_test, pom, read, upgrade};
use crate::support::Fixture;

#[test]
fn upgraded_code_runs_on_jakarta_and_java_17() {
    let order = "package shop;
import javax.annotation.*;
import javax.xml.bind.annotation.*;
@XmlRootElement public class Order extends javax.servlet.http.HttpServlet {
    @Nullable @XmlAttribute public String id = \"7\";
    @PostConstruct void start() {}
}";
    let test = "package shop;
import static javax.servlet.RequestDispatcher.ERROR_STATUS_CODE;
public class OrderTest extends junit.framework.TestCase {
    public void testNames() throws Exception {
        assertEquals(\"javax.servlet.error.status_code\", ERROR_STATUS_CODE);
        assertTrue(Class.forName(\"javax.servlet.Servlet\").isInstance(new Order()));
        java.io.StringWriter xml = new java.io.StringWriter();
        javax.xml.bind.JAXB.marshal(new Order(), xml);
        assertTrue(xml.toString().contains(\"<order id=\"));
    }
}";
    let libraries = [
        "javax.servlet:servlet-api:2.5",
        "com.google.code.findbugs:jsr305:3.0.2",
        "junit:junit:4.13.2",
    ];
    let fixture = Fixture::new(&[
        ("pom.xml", &pom(&libraries)),
        ("src/main/java/shop/Order.java", order),
        ("src/test/java/shop/OrderTest.java", test),
    ]);
    upgrade(&fixture, &["--target", "jakarta,java17"]);
    assert_holds(
        &maven_test(&fixture),
        &["Tests run: 1, Failures: 0, Errors: 0"],
    );
    let class = std::fs::read(fixture.out().join("target/classes/shop/Order.class")).unwrap();
    assert_eq!(class[7], 61, "the class file's version is Java 17's");
}

#[test]
fn leaves_what_did_not_move() {
    let source = "import javax.sql.DataSource;
import javax.naming.*;
import javax.transaction.xa.Xid;
import javax.annotation.Nonnull;
import javax.annotation.processing.Processor;
import javax.security.auth.Subject;
import MOVED.transaction.UserTransaction;
/** Uses javax.servlet.Filter. */
class Pool {
    static class Holder { Holder servlet; int size; }
    String[] names = {\"javax.net.ssl.trustStore\", \"lib/javax.mail.jar\", \"MOVED.persistence.jdbc.url\"};
    int size(Holder javax) { return javax.servlet.size; }
}";
    let fixture = Fixture::new(&[("Pool.java", &source.replace("MOVED", "javax"))]);
    upgrade(&fixture, &["--target", "jakarta"]);
    assert_eq!(
        read(&fixture, "Pool.java"),
        source.replace("MOVED", "jakarta")
    );
}

#[test]
fn moves_descriptors_pages_and_services() {
    let web = r#"<web-app xmlns="http://java.sun.com/xml/ns/javaee" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xsi:schemaLocation="http://java.sun.com/xml/ns/javaee http://java.sun.com/xml/ns/javaee/web-app_2_5.xsd" version="2.5">
  <!-- javax.faces.Old --><servlet-class>javax.faces.webapp.FacesServlet</servlet-class><res-type>javax.sql.DataSource</res-type>
</web-app>"#;
    let page = r#"<%@ page import="java.util.*,javax.servlet.http.*" %><%@ taglib prefix="c" uri="http://java.sun.com/jsp/jstl/core" %>"#;
    let fixture = Fixture::new(&[
        ("Shop.java", "class Shop {}"),
        ("pom.xml", &pom(&["net.sourceforge.stripes:stripes:1.6.0"])),
        ("WEB-INF/web.xml", web),
        (
            "WEB-INF/beans.xml",
            r#"<beans xmlns="http://java.sun.com/xml/ns/javaee"/>"#,
        ),
        ("index.jsp", page),
        (
            "META-INF/services/javax.servlet.ServletContainerInitializer",
            "Shop\n",
        ),
    ]);
    let summary = upgrade(&fixture, &["--target", "jakarta"]);
    assert_holds(&summary, &["stripes 1.6.0 has no Jakarta release"]);
    let expected = [
        r#"xmlns="https://jakarta.ee/xml/ns/jakartaee""#,
        r#""https://jakarta.ee/xml/ns/jakartaee https://jakarta.ee/xml/ns/jakartaee/web-app_6_0.xsd" version="6.0""#,
        "<!-- javax.faces.Old -->",
        ">jakarta.faces.webapp.FacesServlet<",
        ">javax.sql.DataSource<",
    ];
    assert_holds(&read(&fixture, "WEB-INF/web.xml"), &expected);
    assert_holds(
        &read(&fixture, "WEB-INF/beans.xml"),
        &[r#"version="4.0" bean-discovery-mode="all"/>"#],
    );
    assert_holds(
        &read(&fixture, "index.jsp"),
        &[",jakarta.servlet.http.*", "\"jakarta.tags.core\""],
    );
    assert_eq!(
        read(
            &fixture,
            "META-INF/services/jakarta.servlet.ServletContainerInitializer"
        ),
        "Shop\n"
    );
}

#[test]
fn changes_gradle_scripts() {
    let script =
        "apply plugin: 'java'\nsourceCompatibility = JavaVersion.VERSION_1_8\ndependencies {
    compileOnly 'javax.servlet:javax.servlet-api:3.1.0'
    // compileOnly 'javax:javaee-api:7.0'
    implementation group: 'javax.inject', name: 'javax.inject', version: '1'\n}\n";
    let source = "class Shop { javax.xml.bind.Marshaller marshaller; }";
    let fixture = Fixture::new(&[
        ("build.gradle", script),
        ("src/main/java/Shop.java", source),
    ]);
    upgrade(&fixture, &["--target", "jakarta,java21"]);
    let expected = [
        "JavaVersion.VERSION_21",
        "'jakarta.servlet:jakarta.servlet-api:6.0.0'",
        "// compileOnly 'javax:javaee-api:7.0'",
        "group: 'jakarta.inject', name: 'jakarta.inject-api', version: '2.0.1'",
        "implementation(\"jakarta.xml.bind:jakarta.xml.bind-api:4.0.2\")",
    ];
    assert_holds(&read(&fixture, "build.gradle"), &expected);
}

#[test]
fn raises_a_level_where_it_is_defined_and_never_lowers_one() {
    let build = "<properties><jdk>1.6</jdk><maven.compiler.testRelease>21</maven.compiler.testRelease></properties>
<build><plugins><plugin><artifactId>maven-compiler-plugin</artifactId><version>2.3</version>
<configuration><source>${jdk}</source></configuration></plugin></plugins></build></project>";
    let fixture = Fixture::new(&[
        ("pom.xml", &pom(&[]).replace("</project>", build)),
        ("src/main/java/Shop.java", "class Shop {}"),
    ]);
    upgrade(&fixture, &["--target", "java17"]);
    assert_holds(
        &read(&fixture, "pom.xml"),
        &[
            "<jdk>17<",
            "testRelease>21<",
            "<source>${jdk}<",
            "<version>3.13.0<",
        ],
    );
}

#[test]
fn raises_the_level_of_an_ant_build_where_it_is_defined() {
    let script = r#"<project default="build">
  <property file="build.properties"/>
  <property name="runs.on" value="1.5"/>
  <property name="release.number" value="1.5"/>
  <target name="build">
    <javac srcdir="src" destdir="." source="${written.in}" target="${runs.on}" includeantruntime="no"/>
    <javac srcdir="src" destdir="." source='1.4' target="21" includeantruntime="no"/>
  </target>
</project>"#;
    let fixture = Fixture::new(&[
        ("build.xml", script),
        ("build.properties", "written.in = 1.5\r\nversion=1.5\r\n"),
        (
            "src/Shop.java",
            "class Shop { javax.xml.bind.Marshaller marshaller; }",
        ),
    ]);
    let summary = upgrade(&fixture, &["--target", "java17"]);
    let expected =
        (script.replacen(r#"value="1.5""#, r#"value="17""#, 1)).replace("'1.4'", r#""17""#);
    assert_eq!(read(&fixture, "build.xml"), expected);
    assert_eq!(
        read(&fixture, "build.properties"),
        "written.in = 17\r\nversion=1.5\r\n"
    );
    assert_holds(
        &summary,
        &[
            "Left to do by hand: 1",
            "put these on the module's class path",
        ],
    );
}

#[test]
fn a_target_without_a_recipe_says_so() {
    let fixture = Fixture::new(&[("Shop.java", "class Shop { }")]);
    let run = fixture.run(&["upgrade", "tree", "--target", "containers", "--out", "out"]);
    assert_holds(&run.success(), &["no recipe", "jakarta"]);
}
