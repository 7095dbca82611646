//! Error messages about a lesson's file, for whoever has edited it.

pub fn no_board(link: &str) -> String {
    format!("A lesson cannot show “{link}”: it has no board, or goes too far to work out at once.")
}

pub fn wrong_board(link: &str) -> String {
    format!("This screen’s task cannot be done on the board of “{link}”.")
}

pub fn no_such_figure(name: &str) -> String {
    format!("This screen’s board has no figure called “{name}”.")
}

pub fn no_such_area(name: &str) -> String {
    format!("“{name}” names no square of this screen’s board.")
}

pub fn right_options(count: usize, answer: &str) -> String {
    format!("A question needs one option labelled “{answer}”, and this has {count}.")
}
