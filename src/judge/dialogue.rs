//! Lets a search be written as plain loops, though it does no I/O. Where it needs a program to be run,
//! it asks and waits. Its driver reads the question, does the work, and brings back the answer.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// The driver's side.
pub struct Dialogue<Question, Answer, Result> {
    search: Pin<Box<dyn Future<Output = Result>>>,
    letterbox: Rc<Letterbox<Question, Answer>>,
    question: Option<Question>,
    result: Option<Result>,
}

/// The search's side.
pub struct Asker<Question, Answer>(Rc<Letterbox<Question, Answer>>);

struct Letterbox<Question, Answer> {
    question: Cell<Option<Question>>,
    answer: Cell<Option<Answer>>,
}

impl<Question, Answer, Result> Dialogue<Question, Answer, Result> {
    /// Runs the search up to its first question.
    pub fn start<Search>(search: impl FnOnce(Asker<Question, Answer>) -> Search) -> Self
    where
        Search: Future<Output = Result> + 'static,
    {
        let letterbox = Rc::new(Letterbox { question: Cell::new(None), answer: Cell::new(None) });
        let search = Box::pin(search(Asker(Rc::clone(&letterbox))));
        let mut dialogue = Self { search, letterbox, question: None, result: None };
        dialogue.resume();
        dialogue
    }

    /// There is none once the search has ended.
    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    /// Runs the search on, up to its next question.
    pub fn answer(&mut self, answer: Answer) {
        if self.question.is_some() {
            self.letterbox.answer.set(Some(answer));
            self.resume();
        }
    }

    /// There is none while the search still has a question.
    pub fn result(&self) -> Option<&Result> {
        self.result.as_ref()
    }

    fn resume(&mut self) {
        let mut context = Context::from_waker(Waker::noop());
        if let Poll::Ready(result) = self.search.as_mut().poll(&mut context) {
            self.result = Some(result);
        }
        self.question = self.letterbox.question.take();
    }
}

impl<Question, Answer> Asker<Question, Answer> {
    pub async fn ask(&self, question: Question) -> Answer {
        self.0.question.set(Some(question));
        poll_fn(|_| self.0.answer.take().map_or(Poll::Pending, Poll::Ready)).await
    }
}
