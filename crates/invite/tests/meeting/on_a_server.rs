use cairnfall_invite::{Action, Failure, Ice, Input, LinkNews, Meeting, Options, Place, Role, Signal, Time};
use serde_json::{Value, json};

const SERVER: &str = "ws://10.0.0.1:3536";

fn meeting(role: Role, ice: &str) -> Meeting {
    let options = Options::parse("", "", ice, "").unwrap();
    let place = Place::Server(SERVER.parse().unwrap());
    Meeting::new(role, &"abc-def".parse().unwrap(), &place, &options, [role as u8; 32])
}

fn at(elapsed_ms: u64) -> Time {
    Time { elapsed_ms, unix_seconds: 0 }
}

fn hear(meeting: &mut Meeting, elapsed_ms: u64, messages: &[Value]) -> Vec<Action> {
    meeting.step(
        at(elapsed_ms),
        messages.iter().map(|message| Input::SocketText(0, message.to_string())).collect(),
    )
}

fn closed(reason: &str) -> [Value; 1] {
    [json!({ "Closed": { "reason": reason, "message": "" } })]
}

/// What the server makes of the one signal in `actions`.
fn passed_on(actions: &[Action], sender: &str, receiver: &str) -> Value {
    let Some(Action::Send(0, text)) = actions.last() else { panic!("nothing was sent: {actions:?}") };
    let signal = &serde_json::from_str::<Value>(text).unwrap()["Signal"];
    assert_eq!(signal["receiver"], receiver);
    json!({ "Signal": { "sender": sender, "data": signal["data"] } })
}

#[test]
fn the_host_greets_a_newcomer_who_then_knows_whom_to_call() {
    let (mut host, mut guest) = (meeting(Role::Host, ""), meeting(Role::Guest, ""));
    assert_eq!(guest.urls(), [format!("{SERVER}/ws/ABCDEF?ice=1&role=guest")]);
    assert_eq!(hear(&mut host, 0, &[json!({ "IdAssigned": "h" })]), [Action::Open]);
    let [Action::Start(id, _)] = hear(&mut guest, 0, &[json!({ "IdAssigned": "g" })])[..] else { panic!() };
    let offer = Signal::Offer("v=0".into());
    assert_eq!(guest.step(at(10), vec![Input::Link(id, LinkNews::Said(offer.clone()))]), []);

    let greeting = passed_on(&hear(&mut host, 20, &[json!({ "NewPeer": "g" })]), "h", "g");
    let call = passed_on(&hear(&mut guest, 60, &[greeting]), "g", "h");
    assert_eq!(hear(&mut host, 70, &[call]), [Action::Start(id, Ice::default()), Action::Signal(id, offer)]);
    assert_eq!(hear(&mut host, 80, &[json!({ "PeerLeft": "g" })]), [], "a link is not its websocket");
}

#[test]
fn the_servers_turn_is_used_unless_the_player_chose() {
    let servers =
        json!({ "urls": ["turn:10.0.0.2", "nonsense", "turn:"], "username": "1:a", "credential": "b" });
    for (chosen, used) in [("", "turn:1:a:b@10.0.0.2"), ("none", "none"), ("stun:10.0.0.3", "stun:10.0.0.3")]
    {
        let welcome = [json!({ "IceServers": servers }), json!({ "IdAssigned": "g" })];
        let actions = hear(&mut meeting(Role::Guest, chosen), 0, &welcome);
        assert!(matches!(&actions[..], [Action::Start(_, ice)] if *ice == used.parse().unwrap()), "{chosen}");
    }
}

#[test]
fn turn_without_a_login_is_left_out() {
    let mut guest = meeting(Role::Guest, "");
    hear(&mut guest, 0, &[json!({ "IceServers": { "urls": ["turn:10.0.0.2", "stun:10.0.0.2"] } })]);
    assert_eq!(*guest.ice(), "stun:10.0.0.2".parse().unwrap());
}

#[test]
fn each_refusal_becomes_its_failure() {
    for (role, reason, failure) in [
        (Role::Guest, "not_hosted", Failure::NobodyThere),
        (Role::Guest, "room_full", Failure::RoomFull),
        (Role::Guest, "too_many", Failure::ServerBusy),
        (Role::Host, "server_full", Failure::ServerBusy),
        (Role::Host, "already_hosted", Failure::CodeInUse),
    ] {
        assert_eq!(hear(&mut meeting(role, ""), 3000, &closed(reason)), [Action::Fail(failure)]);
    }
}

#[test]
fn a_guest_that_is_a_moment_ahead_of_its_host_tries_again() {
    assert_eq!(hear(&mut meeting(Role::Guest, ""), 500, &closed("not_hosted")), []);
}

#[test]
fn a_silent_server_is_named_once() {
    for role in [Role::Host, Role::Guest] {
        let mut meeting = meeting(role, "");
        let actions: Vec<_> =
            (0..20).flat_map(|second| meeting.step(at(second * 1000), Vec::new())).collect();
        assert_eq!(actions, [Action::Fail(Failure::ServerUnreachable(SERVER.into()))]);
    }
}
