//! A small HTTP server on loopback, which answers with whatever a function returns.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

#[derive(Clone, Debug)]
pub struct Asked {
    pub method: String,
    pub target: String,
    headers: Vec<(String, String)>,
    pub body: Vec<u8>,
}

impl Asked {
    pub fn header(&self, name: &str) -> &str {
        let found = self
            .headers
            .iter()
            .find(|(own, _)| own.eq_ignore_ascii_case(name));
        found.map_or("", |(_, value)| value)
    }

    /// From the query or the form.
    pub fn parameter(&self, name: &str) -> String {
        let query = self.target.split_once('?').unwrap_or_default().1;
        let mut pairs = url::form_urlencoded::parse(query.as_bytes())
            .chain(url::form_urlencoded::parse(&self.body));
        pairs
            .find(|(own, _)| own == name)
            .map(|(_, value)| value.into_owned())
            .unwrap_or_default()
    }
}

pub struct Reply {
    status: u16,
    head: String,
    body: Vec<u8>,
}

impl Reply {
    pub fn new(status: u16, media_type: &str, body: impl Into<Vec<u8>>) -> Self {
        Self {
            status,
            head: format!("Content-Type: {media_type}\r\n"),
            body: body.into(),
        }
    }

    /// Keeps the connection open and says nothing.
    pub fn never() -> Self {
        Self::new(0, "", "")
    }

    fn send(self, mut stream: TcpStream) -> std::io::Result<()> {
        let Self { status, head, body } = self;
        if status == 0 {
            return stream.read_to_end(&mut Vec::new()).map(drop);
        }
        let head = format!(
            "HTTP/1.1 {status} X\r\n{head}Content-Length: {}\r\nConnection: close\r\n\r\n",
            body.len()
        );
        stream.write_all(&[head.as_bytes(), &body].concat())
    }

    pub fn with(mut self, name: &str, value: &str) -> Self {
        self.head += &format!("{name}: {value}\r\n");
        self
    }
}

pub struct Server {
    pub url: String,
    asked: Arc<Mutex<Vec<Asked>>>,
}

impl Server {
    pub fn start(answer: impl FnMut(&Asked) -> Reply + Send + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let asked = Arc::new(Mutex::new(Vec::new()));
        let (answer, log) = (Arc::new(Mutex::new(answer)), asked.clone());
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                // A browser opens connections that it never uses, so none may hold up the next.
                let (answer, log) = (answer.clone(), log.clone());
                std::thread::spawn(move || {
                    let request = read_request(&stream)?;
                    let reply = answer.lock().unwrap()(&request);
                    log.lock().unwrap().push(request);
                    reply.send(stream).ok()
                });
            }
        });
        Self { url, asked }
    }

    pub fn asked(&self) -> Vec<Asked> {
        self.asked.lock().unwrap().clone()
    }
}

fn read_request(stream: &TcpStream) -> Option<Asked> {
    let mut reader = BufReader::new(stream);
    let mut lines = (&mut reader)
        .lines()
        .map_while(Result::ok)
        .take_while(|line| !line.is_empty());
    let first = lines.next()?;
    let mut words = first.split(' ').map(str::to_owned);
    let headers = lines.filter_map(|line| {
        line.split_once(": ")
            .map(|(name, value)| (name.into(), value.into()))
    });
    let mut asked = Asked {
        method: words.next()?,
        target: words.next()?,
        headers: headers.collect(),
        body: Vec::new(),
    };
    asked.body = vec![0; asked.header("content-length").parse().unwrap_or(0)];
    reader.read_exact(&mut asked.body).ok()?;
    Some(asked)
}
