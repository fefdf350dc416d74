//! Dropping a server stops it cleanly.

use std::io::ErrorKind;

use cairnfall_signaling::{Config, Server};

use crate::support::{Client, connect, start, start_with};

#[test]
fn peers_are_told_that_the_server_is_going_and_not_that_each_other_left() {
    let (server, address) = start();
    let (first, second) = Client::pair(address, "ROOM");
    let stopping = std::thread::spawn(move || drop(server));
    first.expect_closed("shutting_down", 1001);
    second.expect_closed("shutting_down", 1001);
    stopping.join().unwrap();
}

#[test]
fn the_port_is_free_at_once_even_if_clients_never_hang_up() {
    let (server, address) = start();
    let _lingering = (connect(address), Client::join(address, "ROOM"));
    drop(server);
    let (_again, address) = start_with(|config| config.listen = address);
    Client::join(address, "ROOM?role=host");
}

#[test]
fn a_port_in_use_is_an_error_for_the_caller() {
    let (_server, address) = start();
    let mut config = Config::default();
    config.listen = address;
    assert_eq!(Server::start(config).unwrap_err().kind(), ErrorKind::AddrInUse);
}

#[tokio::test]
async fn it_starts_and_stops_inside_another_async_runtime() {
    let (server, address) = start();
    Client::join(address, "ROOM");
    drop(server);
}
