//! The real runner and the real curl, in temporary folders and on loopback only. The days are those
//! in `fixtures`, never the user's.

mod accounts;
mod added_days;
mod bench;
#[cfg(unix)]
mod cargo_solve;
#[cfg(unix)]
mod cargo_submit;
mod collections;
mod day_binary;
#[cfg(unix)]
mod fake_cargo;
mod fetch;
mod guest;
mod hand_made;
mod judge;
mod limits;
mod lost_guesses;
mod naming;
mod new;
mod new_workspace;
mod next_step;
mod page;
mod plain_run;
mod private_inputs;
mod repository;
mod run;
mod sandbox;
mod saved_refusals;
#[cfg(target_os = "linux")]
mod signals;
mod stand_in;
mod start;
mod stored_formats;
mod submit;
mod updates;
mod versus;
mod waiting;
mod workers;
mod workspace_copy;
