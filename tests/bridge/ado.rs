//! ADO.NET, settings and principals in Java, against the original on Mono with a real SQLite.

use std::fs;
use std::process::Command;

use bridge::host::Program;
use bridge::translate::Target;

use crate::support::{Fixture, QUICK_JVM, maven, output_of};
use crate::translated::translate;

const SQLITE_DRIVER: &str = "org.xerial:sqlite-jdbc:3.50.3.0";

/// Prints what the driver would be given, for databases that do not run here.
const URLS: &str = r#"
package bridge.support;
public class Urls {
    public static void main(String[] pairs) {
        for (int index = 0; index < pairs.length; index += 2) {
            var properties = new java.util.Properties();
            var connection = new DbConnection(DbProviders.named(pairs[index]), pairs[index + 1]);
            var command = new DbCommand("find", connection);
            command.getParameters().add(new DbParameter("@id", 1));
            command.getParameters().add(new DbParameter("name", "x"));
            System.out.println(connection.jdbcUrl(properties) + " " + new java.util.TreeMap<>(properties));
            command.setCommandText("EXEC find @id = @id; SELECT :name, @name::text, @local, @@IDENTITY, '@id'");
            System.out.println(SqlText.of(command, connection.provider).get(0).text());
        }
    }
}"#;

#[test]
fn a_program_that_uses_a_database_prints_the_same_in_java() {
    let config = include_str!("../translation/ado/App.config");
    let fixture = Fixture::new(&[
        ("Ledger.cs", include_str!("../translation/ado/Ledger.cs")),
        (
            "Factory.cs",
            r#"class Factory { object Of(string name) => System.Data.Common.DbProviderFactories.GetFactory(name); }"#,
        ),
    ]);
    let summary = translate(&fixture, Target::Java);
    assert!(!summary.contains("Gaps"), "{summary}");
    let pom = fs::read_to_string(fixture.out().join("pom.xml")).unwrap();
    assert!(
        SQLITE_DRIVER.split(':').all(|part| pom.contains(part)),
        "{pom}"
    );
    let start = |mut command: Command, folder: &str, arguments: &[&str]| {
        command.current_dir(fixture.root().join(folder));
        command.env("JAVA_TOOL_OPTIONS", QUICK_JVM.join(" "));
        output_of(command.args(arguments))
    };
    let run = |program: Program, folder: &str, arguments: &[&str]| {
        start(program.command().unwrap(), folder, arguments)
    };

    fixture.write("Ledger.exe.config", config);
    let libraries =
        "-r:System.Data,System.Data.DataSetExtensions,System.Configuration,Mono.Data.Sqlite";
    start(Command::new("mcs"), "tree", &[libraries, "Ledger.cs"]);
    let expected = run(Program::Mono, "tree", &["Ledger.exe"]);

    fs::write(fixture.out().join("App.config"), config).unwrap();
    fs::write(fixture.out().join("Urls.java"), URLS).unwrap();
    let artifact = format!("-Dartifact={SQLITE_DRIVER}");
    start(
        maven(),
        "",
        &[
            "-q",
            "org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy",
            &artifact,
            "-DoutputDirectory=out/lib",
        ],
    );
    let sources = ["src/main/java/app/Ledger.java", "Urls.java"];
    run(
        Program::Javac,
        "out",
        &[&["-d", "lib", "-sourcepath", "src/main/java"], &sources[..]].concat(),
    );
    let path = std::env::join_paths(["lib", "lib/*"]).unwrap();
    let path = path.to_str().unwrap();
    let printed = run(Program::Java, "out", &["-cp", path, "app.Ledger"]);
    let differing = expected
        .lines()
        .zip(printed.lines())
        .filter(|(old, new)| old != new);
    assert_eq!(Vec::from_iter(differing), []);
    assert_eq!(printed.lines().count(), expected.lines().count());

    let urls = run(
        Program::Java,
        "out",
        &[
            "-cp",
            path,
            "bridge.support.Urls",
            "System.Data.SqlClient",
            r"Data Source=tcp:.\SHOP, 1444;Initial Catalog=Shop;User ID=ann;Password='a;''b'",
            "MySql.Data.MySqlClient",
            "Server=db;Port=3307;Database=shop;Uid=ann;SslMode=VerifyFull",
            "Npgsql",
            "Host=db;Database=shop;Username=ann;SSL Mode=VerifyCA",
            "Oracle.DataAccess.Client",
            "Data Source=db:1521/shop;User Id=ann",
        ],
    );
    let by_name = "EXEC find @id = ?; SELECT ?, ?::text, @local, @@IDENTITY, '@id'";
    assert_eq!(
        Vec::from_iter(urls.lines()),
        [
            r"jdbc:sqlserver://localhost\SHOP:1444 {databaseName=Shop, encrypt=false, integratedSecurity=false, password=a;'b, trustServerCertificate=false, user=ann}",
            by_name,
            "jdbc:mysql://db:3307/shop {allowMultiQueries=true, sslMode=VERIFY_IDENTITY, user=ann}",
            by_name,
            "jdbc:postgresql://db/shop {sslmode=verify-ca, user=ann}",
            by_name,
            "jdbc:oracle:thin:@db:1521/shop {user=ann}",
            by_name,
        ]
    );
}
