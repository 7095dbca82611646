//! The page for teachers: its words, and where each card leads.

/// A link with a title and one or two sentences.
pub struct Card {
    pub title: &'static str,
    pub about: &'static str,
    pub fragment: &'static str,
}

pub const TITLE: &str = "Teach with N-Queens";
pub const INTRODUCTION: &str =
    "Press Share for a link to any step. Press Present to fill the screen.";
pub const INVITATION: &str = "Are you teaching? Start here";
pub const WORKSHEETS: &str = "Print worksheets";
pub const ABOUT_WORKSHEETS: &str = "Each student gets a different board. You get the answers.";
pub const LECTURE_TITLE: &str = "A ten-minute lecture";
pub const ABOUT_LECTURE: &str = "Each link takes about a minute. For the next one, press the browser’s Back button (Alt + ←), and then Enter.";

pub const TOOLS: [Card; 5] = [
    Card {
        title: "Set an assignment",
        about: "Choose a task and a size, and press “Link for students”. They check their own work with it.",
        fragment: "#/class?task=one&n=8",
    },
    Card {
        title: "Mark a class",
        about: "Drop everyone’s outputs and programs, and get one table.",
        fragment: "#/class",
    },
    Card {
        title: "Change the board",
        about: "Add walls or regions, so that an answer cannot be copied.",
        fragment: "#/variants",
    },
    Card {
        title: "Ask for the next move",
        about: "The class guesses each move. A wrong guess gets its reason.",
        fragment: "#/watch?n=4&predict=1",
    },
    Card {
        title: "Race two solvers",
        about: "Two boards run side by side, one step at a time.",
        fragment: "#/watch?n=8&race=mrv&first=1",
    },
];

pub const LECTURE: [Card; 10] = [
    Card {
        title: "The puzzle",
        about: "One queen in a corner is already a dead end. Ask the class why.",
        fragment: "#/sandbox?n=4&queens=a4",
    },
    Card {
        title: "Generate and test",
        about: "Press Play. It keeps adding queens, even after two of them attack.",
        fragment: "#/watch?n=4&algo=one-per-row&first=1",
    },
    Card {
        title: "Backtracking",
        about: "This is the whole tree of 4×4. Click a node, and then step forward.",
        fragment: "#/watch?n=4&step=end&enlarge=1",
    },
    Card {
        title: "A conflict on 8×8",
        about: "The board, the tree and the line of code show the same step.",
        fragment: "#/watch?n=8&step=2976",
    },
    Card {
        title: "What it saves",
        about: "Backtracking builds 2,056 boards, and not 4,426,165,368.",
        fragment: "#/watch?n=8&panel=complexity&enlarge=1",
    },
    Card {
        title: "Forward checking",
        about: "Step forward until a row has no square left.",
        fragment: "#/watch?n=8&algo=forward-checking&step=30",
    },
    Card {
        title: "A race with MRV",
        about: "Press Play. A better order of rows needs half the steps.",
        fragment: "#/watch?n=10&algo=forward-checking&race=mrv&first=1",
    },
    Card {
        title: "BFS, IDS and A*",
        about: "Three searches find five moves, at very different costs.",
        fragment: "#/search?n=6&run=1",
    },
    Card {
        title: "Hill climbing",
        about: "This is the textbook’s board. Open Experiment to see how often it gets stuck.",
        fragment: "#/local?algo=hill-climbing&queens=a4,b3,c2,d5,e4,f3,g2,h3",
    },
    Card {
        title: "A million queens",
        about: "Min-conflicts needs only 84 repairs. Zoom in on one queen.",
        fragment: "#/local?n=1000000&seed=7&run=1",
    },
];
