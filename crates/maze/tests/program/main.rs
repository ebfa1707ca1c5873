//! `maze` as its users meet it. The tests share one program, which is quicker to build.

mod common;
mod drawn;
mod forms;
mod kinds;
mod painted;
mod pictures;
mod show;
