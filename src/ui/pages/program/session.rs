//! The state of Program: the code and its options, the run in progress, and its replay.

use check::Task;
use jobs::AnalysisJob;
use leptos::prelude::*;
use leptos::task::spawn_local;
use model::link::StepLink;
use model::pages::Link;
use model::pages::program::{
    LinkedCode, MAX_CODE_BYTES, Phase, ProgramLink, Replay, RunOptions, tidied, words,
};
use program::{Interruption, Request};
use web_sys::File;

use crate::platform::python::{self, RunEvent, RunningProgram};
use crate::ui::glue::shell::Shell;
use crate::ui::glue::workers::Workers;
use crate::ui::glue::{Slot, incoming, memo, programs, set_if_changed, slot};

/// A student's file that other code has replaced. Undo must bring its name back with its code,
/// because the name is what keeps that code out of the address.
struct ReplacedFile {
    name: String,
    code: String,
    replacement: String,
}

#[derive(Clone, Copy)]
pub struct Session {
    shell: Shell,
    workers: Workers,
    running: Slot<RunningProgram>,
    pub task: Option<Task>,
    /// The name of the student's file that Class has sent here, until its code is replaced.
    pub file_name: RwSignal<Option<String>>,
    replaced_file: StoredValue<Option<ReplacedFile>>,
    pub code: RwSignal<String>,
    linked: RwSignal<LinkedCode>,
    /// The code is too long for a link, and the browser cannot store it.
    pub is_only_in_memory: RwSignal<bool>,
    pub options: RwSignal<RunOptions>,
    /// The options for another program. With a task, they are those of the lecturer's link.
    fresh_options: StoredValue<RunOptions>,
    pub phase: RwSignal<Option<Phase>>,
    pub replay: RwSignal<Option<Replay>>,
    /// The code or its options are no longer those of the replay.
    pub is_out_of_date: Memo<bool>,
    /// The time limit of the latest run.
    pub seconds: StoredValue<u64>,
    /// Which of the replay's variables is drawn.
    pub variable: RwSignal<usize>,
    /// The replay's position.
    pub position: RwSignal<usize>,
    /// The same for the link, or the step to open the next replay at. `None` is its opening step.
    pub step: RwSignal<Option<StepLink>>,
    /// A step that the user wants to go to.
    pub requested_step: RwSignal<Option<u64>>,
    pub is_playing: RwSignal<bool>,
}

impl Session {
    pub fn open(link: ProgramLink) -> Self {
        let (shell, code) = (Shell::get(), programs::from_link(&link.code));
        if code.is_none() {
            shell.alert(words::NO_LONGER_KEPT);
        }
        let ((code, file_name), task) = (code.unwrap_or_default(), link.task);
        let code = RwSignal::new(tidied(&code));
        let fresh_options = task.map(|_| link.options.clone()).unwrap_or_default();
        let (options, replay) = (RwSignal::new(link.options), RwSignal::new(None::<Replay>));
        let session = Self {
            shell,
            workers: Workers::new(),
            running: slot(),
            task,
            file_name: RwSignal::new(file_name),
            replaced_file: StoredValue::new(None),
            code,
            linked: RwSignal::new(link.code.clone()),
            is_only_in_memory: RwSignal::new(false),
            options,
            fresh_options: StoredValue::new(fresh_options),
            phase: RwSignal::new(None),
            replay,
            is_out_of_date: memo(move |_| {
                replay.read().as_ref().is_some_and(|it| {
                    *it.request
                        != options.read().request(&code.read(), task.and_then(Task::n), task)
                })
            }),
            seconds: StoredValue::new(0),
            variable: RwSignal::new(link.variable),
            position: RwSignal::new(0),
            step: RwSignal::new(link.step),
            requested_step: RwSignal::new(None),
            is_playing: RwSignal::new(false),
        };
        shell.publish(move || Link::Program(session.link()), move || !session.is_playing.get());
        on_cleanup(python::release);
        if programs::take_request_to_run(&link.code) {
            session.run();
        }
        session
    }

    pub fn n(self) -> Option<usize> {
        self.task?.n()
    }

    fn link(self) -> ProgramLink {
        // A position means nothing in the run of other code.
        let is_current = !self.is_out_of_date.get();
        ProgramLink {
            task: self.task,
            code: self.linked.get(),
            options: self.options.get(),
            step: self.step.get().filter(|_| is_current),
            variable: if is_current { self.variable.get() } else { 0 },
        }
    }

    pub fn edit(self, code: String) {
        if code.trim().is_empty() {
            self.replace_file(&code);
        }
        match &*self.replaced_file.read_value() {
            Some(file) if code == file.code => self.file_name.set(Some(file.name.clone())),
            Some(file) if code == file.replacement => self.file_name.set(None),
            _ => {}
        }
        let before = self.linked.get_untracked();
        let (linked, outlasts_a_reload) =
            programs::link_to(&code, self.file_name.get_untracked(), Some(&before));
        self.linked.set(linked);
        set_if_changed(self.is_only_in_memory, !outlasts_a_reload);
        if self.replay.read_untracked().is_none() {
            self.forget_position();
        }
        if code.trim().is_empty() {
            self.replay.set(None);
        }
        self.code.set(code);
    }

    /// Puts another program in the editor, where Undo brings the old one back.
    pub fn replace(self, code: &str) {
        self.cancel();
        self.shell.clear_alerts();
        self.replay.set(None);
        self.options.set(self.fresh_options.get_value());
        let code = tidied(code);
        self.replace_file(&code);
        self.edit(code);
    }

    fn replace_file(self, replacement: &str) {
        if let Some(name) = self.file_name.get_untracked() {
            let (code, replacement) = (self.code.get_untracked(), replacement.into());
            self.replaced_file.set_value(Some(ReplacedFile { name, code, replacement }));
        }
    }

    pub fn open_file(self, file: File) {
        // As UTF-16 the code takes twice the room.
        if file.size() > 2.0 * MAX_CODE_BYTES as f64 {
            return self.shell.alert(words::too_long(Some(&file.name())));
        }
        spawn_local(async move {
            match incoming::read_file(&file, check::check_length).await {
                _ if self.code.is_disposed() => {}
                Ok(code) if code.len() > MAX_CODE_BYTES => {
                    self.shell.alert(words::too_long(Some(&file.name())))
                }
                Ok(code) => self.replace(&code),
                Err(message) => self.shell.alert(message),
            }
        });
    }

    pub fn run_with(self, change: impl FnOnce(&mut RunOptions)) {
        self.options.update(change);
        self.run();
    }

    pub fn run(self) {
        let (options, code) = (self.options.get_untracked(), self.code.get_untracked());
        if code.trim().is_empty() {
            return self.shell.alert(words::NOTHING_TO_RUN);
        } else if code.len() > MAX_CODE_BYTES {
            return self.shell.alert(words::too_long(None));
        }
        self.cancel();
        self.shell.clear_alerts();
        if self.replay.read_untracked().is_some() {
            self.replay.set(None);
            self.forget_position();
        }
        self.seconds.set_value(options.seconds);
        self.phase.set(Some(Phase::Starting));
        let request = options.request(&code, self.n(), self.task);
        let running =
            RunningProgram::start(&request.clone(), options.seconds, move |event| match event {
                RunEvent::Phase(phase) => self.phase.set(Some(phase)),
                RunEvent::Ended(record, interruption) => {
                    self.analyse(request.clone(), record, interruption)
                }
                RunEvent::Failed(failure) => {
                    self.phase.set(None);
                    self.shell.alert(words::start_failure(failure));
                }
            });
        self.running.set_value(Some(running));
    }

    /// A program that is running keeps what it has done so far.
    pub fn stop(self) {
        match self.phase.get_untracked() {
            Some(Phase::Running) => self.running.read_value().iter().for_each(RunningProgram::stop),
            // The program has ended, and a second press must not throw its record away.
            Some(Phase::Analysing) => {}
            _ => self.cancel(),
        }
    }

    fn cancel(self) {
        self.running.set_value(None);
        self.workers.stop();
        self.phase.set(None);
    }

    fn forget_position(self) {
        self.step.set(None);
        self.variable.set(0);
    }

    fn analyse(self, request: Request, record: Vec<u8>, interruption: Option<Interruption>) {
        self.phase.set(Some(Phase::Analysing));
        let job = AnalysisJob::new(request.clone(), record, interruption);
        let on_report = move |report: <AnalysisJob as jobs::Job>::Report, _| {
            let Some((analysis, lines)) = report else { return };
            self.replay.set(Some(Replay::new(request.clone(), *analysis, lines)));
            self.phase.set(None);
            python::prepare_next_run();
        };
        self.workers.start(job, on_report, move |failure| {
            self.phase.set(None);
            self.shell.alert_failure(failure, words::NOT_ANALYSED);
        });
    }
}
