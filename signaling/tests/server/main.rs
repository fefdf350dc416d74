//! The server as its clients meet it, over real sockets on loopback.

mod command_line;
mod hosting;
mod introductions;
mod limits;
mod shutdown;
mod site;
mod support;
