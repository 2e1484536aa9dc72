//! Recording, replaying and exporting HTTP tests, against servers that the tests start.

mod api;
mod archives;
mod comparing;
mod exports;
mod recording;
mod report;
mod search;
mod server;
mod shop;

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use crate::support::{Fixture, Run};

/// `bridge tests record`, which writes into `suite/`.
pub struct Proxy<'f> {
    fixture: &'f Fixture,
    process: Child,
    pub url: String,
}

impl<'f> Proxy<'f> {
    pub fn start(fixture: &'f Fixture, url: &str, options: &[&str]) -> Self {
        let mut command = fixture.command(&[
            "tests",
            "record",
            "--url",
            url,
            "--listen",
            "127.0.0.1:0",
            "--out",
            "suite",
        ]);
        let log = fs::File::create(fixture.root().join("proxy.log")).unwrap();
        let mut process = command
            .args(options)
            .stdout(Stdio::piped())
            .stderr(log)
            .spawn()
            .unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap())
            .read_line(&mut line)
            .unwrap();
        let url = line
            .trim()
            .strip_prefix("Listening on ")
            .expect("the proxy starts")
            .to_owned();
        Self {
            fixture,
            process,
            url,
        }
    }

    /// With the cookies of `user`. Returns what curl prints.
    pub fn curl(&self, user: &str, target: &str, options: &[&str]) -> String {
        let mut curl = Command::new("curl");
        curl.current_dir(self.fixture.root()).args([
            "-sS",
            "--noproxy",
            "*",
            "--path-as-is",
            "-b",
            user,
            "-c",
            user,
        ]);
        let output = curl
            .args(options)
            .arg(format!("{}{target}", self.url))
            .output()
            .unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8_lossy(&output.stdout).into_owned()
    }

    /// As Ctrl+C would. Returns what it logged.
    pub fn interrupt(mut self) -> String {
        Run::of(Command::new("sh").args(["-c", &format!("kill -INT {}", self.process.id())]))
            .success();
        assert!(self.process.wait().unwrap().success());
        fs::read_to_string(self.fixture.root().join("proxy.log")).unwrap()
    }
}

impl Drop for Proxy<'_> {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub fn replay(fixture: &Fixture, url: &str, options: &[&str]) -> Run {
    Run::of(
        fixture
            .command(&["tests", "replay", "suite", "--url", url])
            .args(options)
            .envs(shop::CREDENTIALS),
    )
}

#[track_caller]
pub fn assert_passes(run: Run) {
    assert_eq!(run.status, Some(0), "{}{}", run.stdout, run.stderr);
}

pub fn read(fixture: &Fixture, path: &str) -> String {
    fs::read_to_string(fixture.root().join(path)).unwrap()
}

pub fn between<'t>(text: &'t str, before: &str, after: &str) -> &'t str {
    let (_, rest) = text
        .split_once(before)
        .unwrap_or_else(|| panic!("no {before} in {text}"));
    rest.split(after).next().unwrap()
}
