//! Peers in a room meet in matchbox's protocol, and meet nobody else.

use std::sync::Barrier;
use std::thread;

use serde_json::{Value, json};
use tungstenite::Message;

use crate::support::{Client, census, get, start, start_with, wait_until};

#[test]
fn two_peers_exchange_an_offer_and_an_answer() {
    let (_server, address) = start();
    let (mut first, mut second) = Client::pair(address, "ROOM");
    let offer = json!({ "Offer": "v=0\r\ns=\"Ωμέγα\"\r\n" });

    first.send(r#""KeepAlive""#);
    first.signal(&second.id, offer.clone());
    second.expect_signal(&first.id, offer);
    second.signal(&first.id, json!({ "Answer": "v=0" }));
    first.expect_signal(&second.id, json!({ "Answer": "v=0" }));
}

#[test]
fn signals_arrive_in_order() {
    let (_server, address) = start();
    let (mut first, mut second) = Client::pair(address, "ROOM");
    (0..200).for_each(|number| first.signal(&second.id, number));
    (0..200).for_each(|number| second.expect_signal(&first.id, number));
}

#[test]
fn the_room_hears_of_a_peer_who_closes_and_of_one_who_vanishes() {
    let (_server, address) = start();
    let (mut staying, mut polite) = Client::pair(address, "ROOM");
    polite.send(Message::Close(None));
    assert_eq!(polite.socket.read().unwrap(), Message::Close(None));
    staying.expect(json!({ "PeerLeft": polite.id }));

    let vanished = Client::join(address, "ROOM").id;
    staying.expect(json!({ "NewPeer": vanished }));
    staying.expect(json!({ "PeerLeft": vanished }));
}

#[test]
fn nothing_crosses_rooms() {
    let (_server, address) = start();
    let (mut host, mut guest) = Client::pair(address, "HERE");
    let mut stranger = Client::join(address, "THERE");

    stranger.signal(&host.id, "from another room");
    stranger.settle();
    drop(stranger);
    wait_until("the stranger has gone", || census(address) == (1, 2));
    guest.reaches(&mut host);
}

#[test]
fn a_signal_to_oneself_or_to_someone_gone_is_dropped() {
    let (_server, address) = start();
    let (mut first, mut second) = Client::pair(address, "ROOM");
    first.signal(&first.id.clone(), "echo");
    first.signal(&json!("00000000-0000-0000-0000-000000000000"), "anyone?");
    first.settle();
    second.reaches(&mut first);
}

#[test]
fn a_peer_cannot_speak_as_another() {
    let (_server, address) = start();
    let (mut first, mut second) = Client::pair(address, "ROOM");
    first.send(json!({ "Signal": { "sender": second.id, "receiver": second.id, "data": 1 } }).to_string());
    second.expect_signal(&first.id, 1);
}

#[test]
fn a_code_names_one_room_however_it_is_typed() {
    let (_server, address) = start();
    let _all = ["AB12CD", "ab12cd", "Ab1-2cD", "%20ab1%202cd", "AB12CD?next=2"]
        .map(|code| Client::join(address, code));
    assert_eq!(census(address), (1, 5));
}

#[test]
fn a_bad_code_or_option_is_refused_with_a_reason() {
    let (_server, address) = start();
    let longest = "A".repeat(64);
    let (long_code, long_key) = (format!("{longest}A"), format!("ROOM?role=host&key={longest}A"));
    for room in
        ["-", "a.b", "%C3%A9", "%FF", "ROOM?role=king", "ROOM?role=host&role=guest", &long_code, &long_key]
    {
        Client::knock(address, room).expect_closed("bad_request", 4400);
    }
    assert_eq!(census(address), (0, 0));
    Client::join(address, &format!("{longest}?role=host&key={longest}"));
    assert_eq!(get(address, "/ws/ROOM", &[]).status(), 400, "a request that is no WebSocket");
}

#[test]
fn of_peers_who_arrive_together_each_pair_is_introduced_exactly_once() {
    const CROWD: usize = 8;
    let (_server, address) = start_with(|config| config.limits.peers_per_address = 1000);
    for round in 0..10 {
        let (arrive, arrived) = (Barrier::new(CROWD), Barrier::new(CROWD));
        let visit = || {
            arrive.wait();
            let mut client = Client::join(address, &format!("ROOM{round}"));
            arrived.wait();
            (newcomers_announced_to(&mut client), client)
        };
        let visits: Vec<_> = thread::scope(|scope| {
            [(); CROWD]
                .map(|()| scope.spawn(visit))
                .into_iter()
                .map(|thread| thread.join().unwrap())
                .collect()
        });

        for (index, (told_to_one, one)) in visits.iter().enumerate() {
            for (told_to_other, other) in &visits[..index] {
                let times = |told: &[Value], id| told.iter().filter(|&told| told == id).count();
                assert_eq!(times(told_to_one, &other.id) + times(told_to_other, &one.id), 1);
            }
        }
    }
}

/// The server sends what is queued before it reads more, so a ping's answer follows all earlier news.
fn newcomers_announced_to(client: &mut Client) -> Vec<Value> {
    let mut newcomers = Vec::new();
    client.send(Message::Ping("done?".into()));
    while let Message::Text(text) = client.socket.read().unwrap() {
        newcomers.push(serde_json::from_str::<Value>(&text).unwrap()["NewPeer"].clone());
    }
    newcomers
}

#[test]
fn an_empty_room_is_freed() {
    let (_server, address) = start();
    let pairs: Vec<_> = (0..20).map(|room| Client::pair(address, &format!("ROOM{room}"))).collect();
    assert_eq!(census(address), (20, 40));
    drop(pairs);
    wait_until("the rooms are freed", || census(address) == (0, 0));
}
