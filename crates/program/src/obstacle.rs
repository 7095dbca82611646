//! Exceptions that are no bug of the program's: it needs something that it does not have here.

use serde::{Deserialize, Serialize};

use crate::Request;
use crate::record::{Crash, Source};

const WINDOW_TOOLKITS: [&str; 12] = [
    "tkinter",
    "_tkinter",
    "turtle",
    "pygame",
    "PyQt5",
    "PyQt6",
    "PySide2",
    "PySide6",
    "kivy",
    "wx",
    "curses",
    "customtkinter",
];
/// Python 2's names, each with what Python 3 has.
const RENAMED: [(&str, &str); 3] =
    [("raw_input", "input"), ("xrange", "range"), ("unicode", "str")];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Obstacle {
    /// It has something of Python 2's, and Python 3 wants something else.
    Python2 {
        old: String,
        new: String,
    },
    OtherLanguage,
    /// It is the JSON of a Jupyter notebook.
    Notebook,
    WindowToolkit(String),
    MissingModule(String),
    MissingFile,
    /// It starts threads or processes.
    Threads,
    /// It reads `sys.argv`, and was given too few words.
    MissingArguments,
    /// The request's `call` is what failed.
    BadCall,
}

impl Obstacle {
    pub(crate) fn behind(crash: &Crash, source: &Source, request: &Request) -> Option<Self> {
        let Crash { name, message, line } = crash;
        let quoted = message.split('\'').nth(1).unwrap_or("");
        let module = quoted.split('.').next().unwrap_or("");
        let python_2 =
            |old: &str, new: &str| Some(Self::Python2 { old: old.into(), new: new.into() });
        match name.as_str() {
            _ if line.is_none() && !request.call.is_empty() => Some(Self::BadCall),
            _ if request.code.trim_start().starts_with('{')
                && request.code.contains("\"cell_type\"") =>
            {
                Some(Self::Notebook)
            }
            "SyntaxError" | "IndentationError" if has_braces_and_semicolons(&request.code) => {
                Some(Self::OtherLanguage)
            }
            "SyntaxError" if message.contains("call to 'print'") => python_2("print x", "print(x)"),
            "NameError" => {
                RENAMED.iter().find(|it| it.0 == quoted).and_then(|it| python_2(it.0, it.1))
            }
            "ModuleNotFoundError" if module == "_multiprocessing" => Some(Self::Threads),
            "ModuleNotFoundError" if WINDOW_TOOLKITS.contains(&module) || module == "Tkinter" => {
                Some(Self::WindowToolkit(module.trim_start_matches('_').into()))
            }
            "ModuleNotFoundError" if module == "Queue" => python_2("import Queue", "import queue"),
            "ModuleNotFoundError" => Some(Self::MissingModule(module.into())),
            "FileNotFoundError" => Some(Self::MissingFile),
            "RuntimeError" if message.contains("new thread") => Some(Self::Threads),
            "IndexError" if source.text((*line)?).contains("argv[") => Some(Self::MissingArguments),
            _ => None,
        }
    }
}

/// As C, Java and JavaScript have.
fn has_braces_and_semicolons(code: &str) -> bool {
    let lines_ending = |end| code.lines().filter(|line| line.trim_end().ends_with(end)).count();
    lines_ending('{').min(lines_ending(';')) > lines_ending(':')
}
