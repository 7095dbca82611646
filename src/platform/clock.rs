//! The device's date and time zone.

use js_sys::Date;

/// The minutes since the start of 1970 in UTC, and the minutes by which local time is ahead of UTC.
#[expect(clippy::cast_possible_truncation, reason = "whole minutes are wanted")]
pub fn minutes_and_zone() -> (i64, i64) {
    let now = Date::new_0();
    ((now.get_time() / 60_000.0) as i64, -now.get_timezone_offset() as i64)
}
