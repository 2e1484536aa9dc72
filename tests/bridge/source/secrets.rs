use bridge::base::Span;
use bridge::source::{FileKind, MASK, Masked, SecretKind, Text, find_secrets};
use proptest::prelude::*;

/// In each sample, exactly the parts between `«` and `»` are secret.
#[track_caller]
fn check(file_name: &str, samples: &[&str]) {
    let mut wrong = Vec::new();
    for sample in samples {
        for sample in [sample.to_string(), sample.replace('\n', "\r\n")] {
            let mut text = sample.replace(['«', '»'], "");
            for secret in find_secrets(&text, FileKind::of(file_name)).iter().rev() {
                text.insert(secret.span.range().end, '»');
                text.insert(secret.span.range().start, '«');
            }
            if text != sample {
                wrong.push(text);
                break;
            }
        }
    }
    assert!(wrong.is_empty(), "wrongly marked:\n{}", wrong.join("\n"));
}

#[test]
fn java_and_csharp() {
    check(
        "A.java",
        &[
            r#"static final String DB_PASSWORD = "«password»", ADMIN_PWD = "«admin»";"#,
            r#"String passWord2 =
            "«a\"b" + "cd»";"#,
            r#"String password = "«hunter22»"; open("clerk", "«hunter22»", "hunter223");"#,
            r#"String password = "«admin»"; hasRole("admin");"#,
            r#"String passphrase = "«Correct horse battery»";"#,
            r#"source.setPassword("«tiger»"); builder.user("a").password("«tiger»");"#,
            r#"props.put("mail.smtp.password", "«tiger»"); env.put(Context.SECURITY_CREDENTIALS, "«tiger»");"#,
            r#"System.getProperty("db.password", "«tiger»");"#,
            r#"DriverManager.getConnection(url("a,b"), "scott",
            "«tiger»");"#,
            r#"if (password.equals("«letmein»") || "«backdoor»".equals(user.getPassword())) {}"#,
            r#"// String apiKey = "«k93jd02hd»";"#,
            r#"byte[] aesKey = {«0x1f, 0x22, (byte) 0x93, 4»};"#,
            r#"new SecretKeySpec("«0123456789abcdef»".getBytes(), "AES");"#,
            r#"url = "jdbc:mysql://db/shop?user=root&password=«tiger»&useSSL=false";"#,
            r#"url = "jdbc:oracle:thin:scott/«tiger»@db:1521:orcl";"#,
            r#"run("update users set password='«tiger»' where id=1");"#,
            r#"@DataSourceDefinition(user = "sa", password = "«tiger»")"#,
            r#"@Value("${db.password:«tiger»}") String value;"#,
        ],
    );
    check(
        "A.cs",
        &[
            r#"public string Password { get; set; } = @"«c:\pw\»";"#,
            r#"new SqlConnection("Server=db;User Id=sa;Password=«p@ss w&rd»;Pooling=true");"#,
            r#"var text = "Server=db; Uid=sa; Pwd = «tiger»";"#,
            "var text = @\"Data Source=db;\n  Password=«tiger»;\n  Pooling=true\";",
            r#"new NetworkCredential("mailer", "«tiger»", "CORP");"#,
            r#"settings["Smtp:Password"] = "«tiger»";"#,
            r#"new Dictionary<string, string> { { "password", "«tiger»" } };"#,
            r#"if (txtPassword.Text == "«letmein»") {}"#,
        ],
    );
}

#[test]
fn code_that_only_speaks_of_passwords() {
    check(
        "A.java",
        &[
            r#"String PASSWORD = "password", KEY_PASSWORD = "ssl.keyPassword", PASSWORD_FIELD = "j_password";"#,
            r#"String CHANGE_PASSWORD = "/user/change.do", cacheKey = "orders", password = "";"#,
            r#"String password = request.getParameter("password");password=other;"#,
            r#"run("select * from users where name='" + name + "' and password='" + password + "'");"#,
            r#"run("update users set password=?, pwd = :pwd where password=@Password");"#,
            r#"log("password=" + password + ", user=" + user);"#,
            r#"format("Server={0};Password={1};", server, password);"#,
            r#"errors.add("password", "Password is required"); list("user", "password", "email");"#,
            r#"lblPassword.Text = "Password:"; String bypass = "always", compass = "north";"#,
            r#"String column = isNew ? "password" : "legacy";"#,
            r#"DriverManager.getConnection(url, "scott", password);"#,
            r#"String home = "http://shop:8080/a@b"; // The page identified by url; or null."#,
        ],
    );
}

#[test]
fn xml() {
    check(
        "Web.config",
        &[
            r#"<add key="Smtp:Password" value="«tiger»"/><add value='«tiger»' key='dbPwd'/>"#,
            r#"<add key="PageSize" value="20"/><add key="MinPasswordLength" value="8"/>"#,
            r#"<machineKey validationKey="«A390AF30238C»" decryptionKey="«4797B20FDB68»" validation="SHA1"/>"#,
            r#"<machineKey validationKey="AutoGenerate,IsolateApps"/>"#,
            r#"<add connectionString="Data Source=db;Password=«a&amp;b<c»;User ID=sa"/>"#,
            r#"<add connectionString="provider connection string=&quot;server=db;pwd=«tiger»&quot;"/>"#,
            r#"<add connectionString="AccountName=shop;AccountKey=«Eby8vdM0+2xN==»"/>"#,
            r#"<assemblyIdentity publicKeyToken="b77a5c561934e089" type="A, PublicKeyToken=b77a5c561934e089"/>"#,
            "<property name=\"password\">\n  <value>«tiger»</value>\n</property>",
            r#"<property name="hibernate.connection.password">«tiger»</property>"#,
            r#"<property name="password" value="${db.password}"/><property name="password" column="PWD"/>"#,
            r#"<bean p:password="«tiger»"/><user password = '«Welcome»'/>"#,
            "<param-name>dbPassword</param-name>\n<param-value>«tiger»</param-value>",
            "<server><password>«{COQLCE6DU6GtcS5P=}»</password><passphrase><![CDATA[«a<b»]]></passphrase></server>",
            r#"<data name="Password"><value>Salasana</value></data>"#,
            "<update>update users set\n  password = #{password}</update>",
        ],
    );
}

#[test]
fn properties_and_message_bundles() {
    check(
        "app.properties",
        &[
            "db.password = «pa ss;#1»\nuser=sa\n#db.password:«old»\nadmin.pass «Welcome»",
            "db.password=«Password»\nsecret=«one\\\n  two»\nnext=1",
            "db.password=${DB_PASSWORD}\nmail.password=\nftp.password=@ftp.password@\nnext=1",
            "db.password=«$ecret1»\ndb.password.prod=«tiger»\npassword.encoder=sha256",
            "login.password=Password\n# Password rules follow",
            "login.title=Kirjaudu sisään\nlogin.user=Käyttäjä\nlogin.password=Salasana\ndb.password=«s3cret»",
            "name=Acme Shop\ncity=Paris\nowner=Jean Roux\nport=8080\npassword=«Bonjour»",
        ],
    );
}

#[test]
fn json_yaml_gradle_and_sql() {
    check(
        "a.json",
        &[
            r#"{"ClientSecret": "«abc»", "Db": "Host=db;Password=«tiger»", "password": {"type": "string"}}"#,
        ],
    );
    check(
        "a.yml",
        &[
            "db:\n  password: «root» # 密码\n  a: 1 # 端口\n  secret: '«a # b»'\n  token: ${TOKEN}",
            "- name: DB_PASSWORD\n  value: \"«tiger»\"\n- MYSQL_ROOT_PASSWORD=«root»",
            "password: |\n  «one\n  two»\nnext: 1",
        ],
    );
    check(
        "build.gradle",
        &[
            "credentials { username 'ci'\n password '«tiger»' }\nstorePassword = \"«android»\"\npassword = repoPassword",
        ],
    );
    check(
        "a.sql",
        &[
            "CREATE USER shop IDENTIFIED BY «tiger»;\nCREATE LOGIN shop WITH PASSWORD = N'«it''s»';",
            "insert into users (id, password, name) values (1, '«tiger»', 'a'), (2, md5('«lion»'), 'b');",
            "CREATE TABLE users (password varchar(20));\nUPDATE users SET password = new_password;",
        ],
    );
}

#[test]
fn known_shapes_need_no_name() {
    // Joined here so that scanners of this repository see no token.
    let samples = [
        format!("id «AKIA{}»", "IOSFODNN7EXAMPLE"),
        format!("use «ghp_{}»", "a1".repeat(18)),
        format!("use «sk-proj-{}»", "a1".repeat(18)),
        format!("use «sk-ant-api03-{}» for risk-assessment", "a1".repeat(18)),
        format!(
            "-----BEGIN RSA {0} KEY-----\n«MIIEowIBAAKCAQEA\nq1w2e3==»\n-----END RSA {0} KEY-----",
            "PRIVATE"
        ),
        "Authorization: Basic «dXNlcjpwYXNzd29yZA==»".into(),
        "-----BEGIN CERTIFICATE-----\nMIIEowIBAAKCAQEA\n-----END CERTIFICATE-----".into(),
    ];
    check("notes", &samples.each_ref().map(String::as_str));
    assert_eq!(
        find_secrets(&samples[4].replace('«', ""), FileKind::Other)[0].kind,
        SecretKind::PrivateKey
    );
}

#[test]
fn a_value_on_its_own_is_masked() {
    let masked = Masked::new("https://ci:p@ss@repo.example/maven?api_key=k93jd02hd");
    assert_eq!(
        masked.as_str(),
        format!("https://ci:{MASK}@repo.example/maven?api_key={MASK}")
    );
    assert_eq!(Masked::new(&masked), masked);
    assert_eq!(Masked::new("4.3.1.RELEASE").as_str(), "4.3.1.RELEASE");
}

#[test]
fn an_excerpt_masks_any_part_of_a_secret_and_keeps_lines() {
    let source = "é\nsecret=one\\\ntwo\nend=1";
    let text = Text::decode(source.into(), FileKind::Properties, None).unwrap();
    let excerpt = |start, end| text.excerpt(Span { start, end }).into_string();
    assert_eq!(excerpt(1, 999), format!("é\nsecret={MASK}\n\nend=1"));
    assert_eq!(excerpt(11, 12), MASK);
    assert_eq!(excerpt(3, 9), "secret");
    assert_eq!(excerpt(999, 0), "");
}

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "password", "apiKey", "=", ":", "\"", "'", "\\", "\n", " ", "<", ">", "</", "(", ")", ",", ";", "é", "密",
    "value=", "name=", "${", "}", "{", "://", "@", "getConnection", ".equals(", " values ", "x1", "|", "+",
    "&quot;", "<![CDATA[", "put(", "identified by ",
];

proptest! {
    #![proptest_config(crate::support::seeded(2_000))]

    #[test]
    fn secrets_are_ordered_whole_characters(pieces in prop::collection::vec(prop::sample::select(PIECES), 0..24)) {
        let text = pieces.concat();
        for name in ["a.java", "a.xml", "a.properties", "a.yml", "a.sql", "a"] {
            let mut end = 0;
            for secret in find_secrets(&text, FileKind::of(name)) {
                prop_assert!(end <= secret.span.start && text.get(secret.span.range()).is_some());
                end = secret.span.end;
            }
        }
    }
}

#[test]
fn passwords_known_by_their_place() {
    check(
        "A.java",
        &[
            r#"String P = "«tiger»", Q = "plain"; open(Q); getConnection(url, "root", P);"#,
            r#"source.setPassword(Keys.FIRST); class Keys { String FIRST = "«tiger»"; }"#,
            r#"text = "select 1 from t"; user.setPassword(text);"#,
            r#"url = "jdbc:mysql://db/shop?user=r&password=" + "«tiger»&ssl=true";"#,
            r#"String P = "«tiger»"; url = "Server=db;Password=" + P + ";";"#,
            r#"run("update users set " + "password=" + "? where id=1");"#,
            r#"ftp.login("u", "«tiger»"); transport.connect(host, "u", "«tiger»");"#,
            r#"login(user, "/home"); loader.load(in, "UTF-8"); hex = "abcdef".toCharArray();"#,
            r#"store.load(in, "«tiger»".toCharArray());"#,
            r#"String P = "«tiger»"; store.load(in, P.toCharArray());"#,
            r#"exec("mysqldump -uroot -p«tiger» shop"); exec("mysql -u" + user + " -p"+typed);"#,
            r#"exec("sqlcmd -U sa -P «tiger» -i a.sql"); exec("sqlplus -s scott/«tiger»@orcl");"#,
            r#"@RequestParam(name = "password", required = false, defaultValue = "«tiger»")"#,
            r#"@RequestParam(defaultValue = "«tiger»", value = "password")"#,
            r#"@QueryParam("password") @DefaultValue("«tiger»")"#,
            r#"run("select AES_DECRYPT(card, '«tiger»'), DecryptByPassPhrase('«tiger»', pin) from t");"#,
            r#"String K = "«tiger»"; run("select pgp_sym_decrypt(card, '" + K + "') from t");"#,
            r#"run("select * from openrowset('SQLNCLI', 'db';'sa';'«tiger»', 'select 1')");"#,
            r#"run("insert into users values(1, 'admin', '«tiger»', 'Paris')");"#,
            r#"get("https://maps.example/api?v=2&ak=«f3a9c1e7b2d84f60a5c3»");"#,
        ],
    );
    check(
        "A.cs",
        &[
            r#"list.AddWithValue("@password", "«tiger»"); new SqlParameter("@pwd", "«tiger»");"#,
            r#"list.Add("@password", SqlDbType.VarChar, 9).Value = "«tiger»";"#,
            r#"list["@password"].Value = "«tiger»"; list.AddWithValue("@password", typed);"#,
            r#"new DirectoryEntry("LDAP://corp", "u", "«tiger»");"#,
        ],
    );
    check("a.js", &[r#"dojo.connect(node, "onclick", "save");"#]);
}

#[test]
fn values_that_do_not_follow_their_name() {
    check(
        "A.java",
        &[
            r#"@WebInitParam(name = "password", value = "«tiger»") @Column(name = "password", table = "users")"#,
            r#"String getPassword() { return "«tiger»"; } String getName() { return "plain"; }"#,
            r#"String password = isLive ? "«tiger»" : "«lion»", other = isLive ? "a" : "b";"#,
            r#"String password = typed != null ? typed : "«tiger»";"#,
            r#"if ("«tiger»".equals(request.getParameter("password"))) { }"#,
            r#"if (request.getParameter("pwd").equals("«tiger»") || user.getPassword().equals("«lion»")) { }"#,
            r#"if ("true".equals(request.getParameter("changePassword"))) { }"#,
            r#"switch (password) { case "«tiger»": { say("hello", "you"); } case "«lion»", "«puma»" -> f(); } switch (role) { case "admin": }"#,
            r#"switch (request.getParameter("pwd")) { case "«tiger»": switch (role) { case "admin": } }"#,
            "// The old password: «tiger77»\n/* password is «lion88». */",
            "// password: required\n * The password is hashed.\nString password = md5Hash;",
        ],
    );
    check(
        "A.cs",
        &[
            r#"string ApiKey { get { return "«k93jd02hd»"; } }"#,
            r#"var password = Setting("p") ?? "«tiger»";"#,
            r#"var text = @"Server=db;Pwd=""«ti;ger»"";";"#,
            r#"new X509Certificate2("a.pfx", "«tiger»"); Membership.CreateUser("admin", "«lion»");"#,
        ],
    );
    check("a.yml", &["mq: {user: clerk, password: «tiger», port: 1}"]);
    check(
        "a.jsp",
        &[r#"<input type="password" name="p" value="«tiger»"><input type="password">Again</p>"#],
    );
}
