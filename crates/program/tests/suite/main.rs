mod boards;
mod endings;
mod findings;
mod planted_bugs;
mod record;
mod samples;
