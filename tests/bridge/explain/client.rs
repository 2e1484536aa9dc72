//! The client as a coder or a reviewer uses it.

use std::time::Duration;

use bridge::llm::{Budget, Client, Models, Options, Phase, Request};
use bridge::scan::OutputFolder;

use crate::model_server::{ModelServer, Say};
use crate::support::Fixture;

#[test]
fn each_role_has_its_model_and_code_arrives_whole_but_for_its_secrets() {
    let server = ModelServer::start(|heard| Say::Text(format!("from {}", heard.body["model"])));
    let fixture = Fixture::new(&[]);
    let (file, url) = (fixture.root().join("models.yaml"), &server.url);
    let models = format!(
        "models:\n  big: {{url: {url}}}\n  small: {{url: {url}}}\nuse:\n  migrate: small\n  coder: big\n"
    );
    std::fs::write(&file, models).unwrap();
    let models = Models::read(Some(&file), &[]).unwrap();
    assert!(
        models
            .for_role(Phase::Explain, "summary")
            .unwrap()
            .is_none()
    );
    let options = Options {
        budget: Budget::default(),
        concurrency: 1,
        timeout: Duration::from_secs(60),
        retries: 0,
        is_fresh: false,
    };
    let folder = OutputFolder::outside(&fixture.out(), &fixture.tree()).unwrap();
    let client = Client::new(&models, folder, options).unwrap();
    let code = "String password = form.getPassword();\nthis.token = token;\nuser.setPassword(hash(password));\nString secret = \"hunter2-in-code\";";
    let ask = |role| {
        let model = models.for_role(Phase::Migrate, role).unwrap().unwrap();
        let request = Request::new(role, "Review.", code);
        bridge::host::block_on(async {
            Ok(client
                .ask(&model, &request, |reply| Ok(reply.text()))
                .await?)
        })
        .unwrap()
    };
    assert_eq!(
        [ask("coder"), ask("reviewer"), ask("coder")],
        ["from \"big\"", "from \"small\"", "from \"big\""]
    );
    assert_eq!((client.spent().requests, client.spent().from_cache), (2, 1));
    assert_eq!(
        server.heard()[0].body["messages"][1]["content"],
        code.replace("hunter2-in-code", "********")
    );
}
