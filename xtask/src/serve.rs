//! Serves the built page, and the scripts beside it, to this machine only.

use std::fs::File;

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

use crate::run::root;

pub struct Site(Server);

impl Site {
    pub fn bind(port: u16) -> Result<Self> {
        let refused = |error| anyhow!("cannot use port {port}: {error}. Pick another with --port.");
        Server::http(("127.0.0.1", port)).map(Self).map_err(refused)
    }

    pub fn address(&self) -> String {
        format!("http://{}/", self.0.server_addr())
    }

    pub fn serve(self) {
        for request in self.0.incoming_requests() {
            // A browser that hangs up is no reason to stop.
            let _ = match open(request.url()) {
                Some(response) => request.respond(response),
                None => request.respond(Response::from_string("Not found").with_status_code(404)),
            };
        }
    }
}

fn open(url: &str) -> Option<Response<File>> {
    let path = url.split('?').next()?;
    let is_plain = |name: &str| name.chars().all(|it| it.is_alphanumeric() || "-.".contains(it));
    let (file, media_type) = match path.rsplit_once('/')? {
        ("", "" | "index.html") => ("dist/index.html".into(), "text/html; charset=utf-8"),
        ("/pkg" | "/run", name) if is_plain(name) && name.ends_with(".js") => {
            (format!("dist{path}"), "text/javascript")
        }
        _ => return None,
    };
    let header = Header::from_bytes("Content-Type", media_type).ok()?;
    Some(Response::from_file(File::open(root().join(file)).ok()?).with_header(header))
}
