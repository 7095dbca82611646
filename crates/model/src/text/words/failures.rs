//! The messages for when a job or a browser feature fails.

use engine::Size;
use jobs::Failure;

/// The cause, and then what it means for the page.
pub fn of(failure: Failure, consequence: &str) -> String {
    let cause = match failure {
        Failure::NotLoaded => {
            "Part of the site could not be loaded. Check the connection, or reload the page."
        }
        Failure::OtherBuild => {
            "The site has been updated since this page was opened. Reload it to continue."
        }
        Failure::Died => "The calculation stopped because of an error.",
    };
    format!("{cause} {consequence}")
}

pub const INDEXED_IN_THE_PAGE: &str = "Long runs still work, but they are slower.";
pub const FILE_REFUSED: &str = "This browser could not make the file.";

pub fn not_listed(size: Size) -> String {
    format!("The solutions of {size} could not be listed.")
}
