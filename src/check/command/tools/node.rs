//! JavaScript.

use std::path::Path;

use super::{Built, Executable, Interpreter, Tool, compile, for_this_system, words, write};
use crate::check::command::error::CheckError;
use crate::check::command::inherited_limits;
use crate::check::program::Language;
use crate::check::report::Report;
use crate::messages::Message;
use crate::model::limits::JUDGE_NODE_STACK_BYTES;

const TELL_PATH_AND_VERSION: &str = "`${process.execPath}\\nNode ${process.version}`";

pub struct Node {
    interpreter: Interpreter,
    /// Its extension says which kind of module the program is.
    file_name: String,
}

impl Node {
    pub fn find(extension: &str) -> Result<Self, CheckError> {
        let interpreter = Interpreter::asked_by(&["node", "--print", TELL_PATH_AND_VERSION])?;
        Ok(Self { interpreter, file_name: format!("main.{extension}") })
    }

    fn copy(&self, source: &str, name: &str, folder: &Path) -> Result<Built, CheckError> {
        // Without it, a package.json further up would decide what kind of module a `.js` file is.
        write(folder, "package.json", "{}")?;
        let copy = write(folder, name, &for_this_system(source, Language::JavaScript))?;
        let mut command = words(&[&self.interpreter.path]);
        if inherited_limits::are_the_judges() {
            command.extend([format!("--stack-size={}", JUDGE_NODE_STACK_BYTES >> 10).into(), copy]);
        } else {
            let launcher = write(folder, "as-on-judge.cjs", include_str!("as-on-judge.cjs"))?;
            command.extend([launcher, copy, (JUDGE_NODE_STACK_BYTES >> 20).to_string().into()]);
        }
        Ok(Built::Program(Executable::new(command, folder)))
    }
}

impl Tool for Node {
    fn version(&self) -> &str {
        &self.interpreter.version
    }

    fn file_name(&self) -> &str {
        &self.file_name
    }

    fn sample(&self) -> &str {
        "process.stdin.on('data', (text) => console.log(Number(text) + 1));\n"
    }

    fn build(&self, source: &str, folder: &Path) -> Result<Built, CheckError> {
        let built = self.copy(source, &self.file_name, folder)?;
        let check = words(&[&self.interpreter.path, "--check", &self.file_name]);
        let compiled = compile(check, folder)?;
        Ok(if compiled.is_accepted { built } else { Built::Complaints(compiled.messages) })
    }

    fn build_bundle(&self, source: &str, folder: &Path) -> Result<Built, CheckError> {
        self.copy(source, "main.cjs", folder)
    }

    fn doubt(&self, _: &Report, errors: &str) -> Option<Message> {
        let lacks_package = errors.contains("Cannot find module 'collections/");
        lacks_package.then(|| Message::new("check.lacksPackage"))
    }
}
