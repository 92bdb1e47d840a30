//! What the page's worker calls to judge a program that the sandbox runs.

use std::time::Duration;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{from_js, to_js};
use super::mend::Mender;
use crate::Problem;
use crate::code::argument_order;
use crate::code::widths::{self, Widened};
use crate::judge::advice::Language;
use crate::judge::java_trace::JavaTrace;
use crate::judge::pasted::{self, Tidied};
use crate::judge::survey::Quadratic;
use crate::judge::trial::{Ending, Run};
use crate::judge::warnings::{self, Warning};
use crate::judge::{self, Budget, errors, other_problem};
use crate::mend::{self, Symptoms};
use crate::text::decode::decode;
use crate::text::write;
use crate::views::judgement::{JudgedProgram, JudgementFacts};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Task {
    input: String,
    done: usize,
    total: usize,
    /// A test has failed, and its cause is being looked for.
    is_searching: bool,
    is_second_try: bool,
    is_other_problem: bool,
    is_right_on_small: bool,
    quadratic: Option<Quadratic>,
}

#[derive(Serialize, Tsify)]
pub struct Warnings(Vec<Warning>);

#[wasm_bindgen(js_name = tidyProgram)]
pub fn tidy_program(source: &str, language: Ts<Language>) -> Result<Option<Ts<Tidied>>, JsValue> {
    Ok(pasted::tidy(source, from_js(&language)?).as_ref().map(to_js))
}

#[wasm_bindgen(js_name = warningsInMessages)]
pub fn warnings_in_messages(messages: &str, file: &str) -> Ts<Warnings> {
    to_js(&Warnings(warnings::tidied(&warnings::in_messages(messages, file))))
}

#[wasm_bindgen(js_name = widenedC)]
pub fn widened_c(source: &str) -> Ts<Widened> {
    to_js(&widths::widened(source))
}

#[wasm_bindgen(js_name = lineThatDependsOnOrder)]
pub fn line_that_depends_on_order(source: &str) -> Option<u32> {
    argument_order::line_that_depends_on_order(source)
}

#[wasm_bindgen(js_name = problemReadByJava)]
pub fn problem_read_by_java(source: &str) -> Option<Ts<Problem>> {
    other_problem::read_by_java(source).as_ref().map(to_js)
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
pub struct Judge {
    /// It is gone once it has given its judgement.
    judge: Option<judge::Judge>,
    /// These are kept from the judgement, for the search for a mend.
    symptoms: Option<Symptoms>,
}

#[wasm_bindgen]
impl Judge {
    #[wasm_bindgen(constructor)]
    pub fn new(problem: Ts<Problem>) -> Result<Self, JsValue> {
        let judge = judge::Judge::new(from_js(&problem)?, Budget::USUAL);
        Ok(Self { judge: Some(judge), symptoms: None })
    }

    /// Returns the next board to run the program on, until the judgement is ready.
    pub fn task(&self) -> Option<Ts<Task>> {
        let judge = self.judge.as_ref()?;
        let progress = judge.progress();
        Some(to_js(&Task {
            input: write::puzzle(judge.board()?),
            done: progress.done,
            total: progress.total,
            is_searching: progress.test.is_none(),
            is_second_try: progress.is_second_try,
            is_other_problem: progress.is_other_problem,
            is_right_on_small: progress.is_right_on_small,
            quadratic: progress.quadratic,
        }))
    }

    pub fn take(&mut self, ending: &str, milliseconds: u32, output: &[u8], errors: String) {
        if let Some(judge) = &mut self.judge {
            judge.take(run_from(ending, milliseconds, output, errors));
        }
    }

    pub fn judgement(
        &mut self,
        program: Ts<JudgedProgram>,
    ) -> Result<Option<Ts<JudgementFacts>>, JsValue> {
        let program = from_js(&program)?;
        let Some(judge) = self.judge.take() else { return Ok(None) };
        let judgement = judge.judgement();
        self.symptoms = Symptoms::of(&judgement);
        Ok(Some(to_js(&JudgementFacts::new(judgement, &program))))
    }

    /// There is none unless the judgement was of a kind that a small edit could mend.
    pub fn mender(
        &mut self,
        source: String,
        language: Ts<Language>,
        suspected_lines: Vec<u32>,
        time_limit_seconds: u32,
    ) -> Result<Option<Mender>, JsValue> {
        let Some(mut symptoms) = self.symptoms.take() else { return Ok(None) };
        symptoms.lines = suspected_lines;
        let time_limit = Duration::from_secs(time_limit_seconds.into());
        // The page's sandbox has no files.
        let is_confined = true;
        let language = from_js(&language)?;
        Ok(Some(Mender(mend::start(source, language, symptoms, time_limit, is_confined))))
    }
}

pub fn run_from(ending: &str, milliseconds: u32, output: &[u8], errors: String) -> Run {
    let ending = match ending {
        "finished" => Ending::Finished,
        "timedOut" => Ending::TimedOut,
        "flooded" => Ending::Flooded,
        "tooDeep" => Ending::TooDeep,
        "killed" => Ending::Killed,
        how => Ending::Crashed(how.into()),
    };
    let time = Duration::from_millis(milliseconds.into());
    Run { ending, time, output: decode(output).into(), errors }
}
