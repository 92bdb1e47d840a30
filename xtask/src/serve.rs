//! Serves the built page, and the files beside it, to this machine only.

use std::fs::File;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, ResponseBox, Server};

/// `www/check/runner/runtime-loader.js` takes this to mean that it should ask again.
const BEING_BUILT: &str = r#"document.currentScript.made="being built""#;
const SCRIPT: &str = "text/javascript";

pub struct Site {
    server: Server,
    folder: PathBuf,
    is_building_runtimes: AtomicBool,
}

impl Site {
    pub fn bind(folder: PathBuf, port: u16) -> Result<Self> {
        let refused = |error| anyhow!("cannot use port {port}: {error}. Pick another with --port.");
        let server = Server::http(("127.0.0.1", port)).map_err(refused)?;
        Ok(Self { server, folder, is_building_runtimes: AtomicBool::new(false) })
    }

    pub fn address(&self) -> String {
        format!("http://{}/", self.server.server_addr())
    }

    pub fn set_building_runtimes(&self, is_building: bool) {
        self.is_building_runtimes.store(is_building, Ordering::SeqCst);
    }

    pub fn serve(&self) {
        for request in self.server.incoming_requests() {
            let response = self.answer(request.url());
            // A browser that hangs up is no reason to stop.
            let _ = request.respond(response);
        }
    }

    fn answer(&self, url: &str) -> ResponseBox {
        let not_found = || Response::from_string("Not found").with_status_code(404).boxed();
        let Some((path, media_type)) = file_at(url) else { return not_found() };
        let content_type = header("Content-Type", media_type);
        // Read before the file is looked for, or a runtime finished in between would seem to be missing.
        let is_building_runtimes = self.is_building_runtimes.load(Ordering::SeqCst);
        if let Ok(file) = File::open(self.folder.join(path)) {
            return Response::from_file(file).with_header(content_type).boxed();
        }
        if is_building_runtimes && path.starts_with("run/") && media_type == SCRIPT {
            let response = Response::from_string(BEING_BUILT).with_header(content_type);
            return response.with_header(header("Cache-Control", "no-store")).boxed();
        }
        not_found()
    }
}

/// Gives the path in `dist/` and the media type, for the addresses that the site has.
fn file_at(url: &str) -> Option<(&str, &'static str)> {
    let path = url.split('?').next()?.strip_prefix('/')?;
    if path.is_empty() || path == "index.html" {
        return Some(("index.html", "text/html; charset=utf-8"));
    }
    let name = path.strip_prefix("run/").or(path.strip_prefix("pkg/"))?;
    let is_plain = name.chars().all(|letter| letter.is_alphanumeric() || "-.".contains(letter));
    if is_plain && name.ends_with(".js") {
        Some((path, SCRIPT))
    } else if name == "licences.txt" {
        Some((path, "text/plain; charset=utf-8"))
    } else {
        None
    }
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("our headers are ASCII")
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::io::read_to_string;

    use super::*;

    #[test]
    fn a_missing_runtime_is_being_built_only_until_the_build_ends() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("run")).unwrap();
        fs::write(folder.path().join("run/python-1.js"), "python").unwrap();
        fs::write(folder.path().join("private.js"), "private").unwrap();
        let site = Site::bind(folder.path().into(), 0).unwrap();
        let get = |url| read_to_string(site.answer(url).into_reader()).unwrap();

        site.set_building_runtimes(true);
        assert_eq!(get("/run/python-1.js"), "python");
        assert_eq!(get("/run/clang-1.js"), BEING_BUILT);
        assert_eq!(get("/run/../private.js"), "Not found");
        site.set_building_runtimes(false);
        assert_eq!(get("/run/clang-1.js"), "Not found");
    }
}
