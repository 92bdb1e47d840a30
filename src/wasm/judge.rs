//! What the page's worker calls to judge a program that the sandbox runs.

use std::time::Duration;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{from_js, to_js};
use crate::Problem;
use crate::judge::java_trace::JavaTrace;
use crate::judge::trial::{Ending, Run};
use crate::judge::{self, Budget, Progress, errors};
use crate::text::write;
use crate::views::judgement::{JudgedProgram, JudgementFacts};

#[derive(Serialize, Tsify)]
pub struct Task {
    input: String,
    done: usize,
    total: usize,
    /// There is none while a failure is being looked into.
    test: Option<String>,
}

#[wasm_bindgen(js_name = digestErrors)]
pub fn digest_errors(errors: &str) -> String {
    errors::digest(errors).join("\n")
}

#[wasm_bindgen(js_name = readJavaTrace)]
pub fn read_java_trace(trace: &str) -> Ts<JavaTrace> {
    to_js(&JavaTrace::read(trace))
}

#[wasm_bindgen]
pub struct Judge(judge::Judge);

#[wasm_bindgen]
impl Judge {
    #[wasm_bindgen(constructor)]
    pub fn new(problem: Ts<Problem>) -> Result<Self, JsValue> {
        Ok(Self(judge::Judge::new(from_js(&problem)?, Budget::USUAL)))
    }

    /// Returns the next board to run the program on, until the judgement is ready.
    pub fn task(&self) -> Option<Ts<Task>> {
        let Progress { done, total, test } = self.0.progress();
        let input = write::puzzle(self.0.board()?);
        Some(to_js(&Task { input, done, total, test: test.map(String::from) }))
    }

    pub fn take(&mut self, ending: &str, milliseconds: u32, output: Vec<u8>, errors: String) {
        let ending = match ending {
            "finished" => Ending::Finished,
            "timedOut" => Ending::TimedOut,
            "flooded" => Ending::Flooded,
            "tooDeep" => Ending::TooDeep,
            how => Ending::Crashed(how.into()),
        };
        let time = Duration::from_millis(milliseconds.into());
        self.0.take(Run { ending, time, output, errors: errors.into() });
    }

    pub fn judgement(self, program: Ts<JudgedProgram>) -> Result<Ts<JudgementFacts>, JsValue> {
        let program = from_js(&program)?;
        Ok(to_js(&JudgementFacts::new(&self.0.judgement(), &program)))
    }
}
