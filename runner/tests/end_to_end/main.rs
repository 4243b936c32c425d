//! The real binary and the real curl, in temporary folders and on loopback only.

mod added_days;
mod fetch;
mod new;
mod run;
mod sandbox;
mod stand_in;
mod submit;
