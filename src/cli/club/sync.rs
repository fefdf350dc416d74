//! `club sync`.

use super::device::Device;
use crate::online::{Courier, WebSockets};
use crate::platform::{self, SECOND, SystemClock};
use crate::store::DeviceStorage;
use cairnfall_club::ClubId;
use cairnfall_club::relays::{Ending, RelayReport, Report};
use serde_json::{Value, json};
use std::rc::Rc;
use std::thread::sleep;
use std::time::Duration;

const NAP: Duration = Duration::from_millis(2);
/// Syncs of one club that follow at once, because reading gave this device more to say.
const MOST_REPEATS: usize = 3;
/// Waits for a relay's ration while this device's own bests are on no relay. The longest game needs fewer.
const MOST_WAITS: usize = 90;
/// Of those, after which nothing was taken.
const MOST_FRUITLESS_WAITS: usize = 2;

/// It fails if no club that has relays got anywhere with one, or if what came cannot be stored.
pub fn run(device: &mut Device, clubs: &[ClubId], is_thorough: bool, waits: bool) -> Value {
    let mut courier = Courier::new(Rc::new(SystemClock), Rc::new(WebSockets), Rc::new(DeviceStorage));
    let (mut told, mut all) = (Vec::new(), Report::default());
    for &id in clubs {
        device.settle();
        let Some(name) = device.clubs.get(id).map(|club| club.link().name().to_owned()) else { continue };
        let report = sync_patiently(device, &mut courier, id, is_thorough, waits);
        let relays: Value = report.relays.iter().map(about_relay).collect();
        let (received, sent) = (report.received(), report.is_delivered());
        told.push(json!({ "name": name, "received": received, "sent": sent, "relays": relays }));
        all.relays.extend(report.relays);
    }
    let mut answer = json!({ "clubs": told, "bytes": all.bytes() });
    match all.ending() {
        _ if all.relays.is_empty() => {}
        Ending::Refused => {
            answer["error"] = "The club's relays refused; your bests will go out in a later sync.".into()
        }
        Ending::Unreachable => {
            answer["error"] = "No relay could be reached; your bests will go out in a later sync.".into();
        }
        _ => {}
    }
    if let Some(fault) = device.clubs.storage_fault() {
        answer["error"] = fault.to_string().into();
    }
    answer
}

fn about_relay(relay: &RelayReport) -> Value {
    let state = match relay.ending {
        Ending::Synced => "synced",
        Ending::Unfinished => "unfinished",
        Ending::Refused => "refused",
        _ => "unreachable",
    };
    json!({ "url": relay.relay.websocket(), "state": state, "events": relay.posted })
}

/// It waits for as long as this device's own bests need, and once for anything else.
fn sync_patiently(
    device: &mut Device,
    courier: &mut Courier,
    id: ClubId,
    is_thorough: bool,
    waits: bool,
) -> Report {
    let (mut total, mut repeats, mut waited, mut fruitless) = (Report::default(), 0, 0, 0);
    while let Some(club) = device.clubs.get_mut(id) {
        let own_news = club.own_news();
        let mut sync = club.begin_sync(platform::random_bytes(), is_thorough && total.relays.is_empty());
        while !sync.is_over() {
            if !courier.carry(&mut sync, club, platform::now() + SECOND / 10) {
                sleep(NAP);
            }
        }
        let report = courier.end(sync, club);
        device.settle();
        let is_promising =
            |relay: &RelayReport| relay.pause.is_some() && (relay.taken > 0 || relay.posted == 0);
        let is_promising = report.relays.iter().any(is_promising);
        fruitless += usize::from(!is_promising);
        total = total.followed_by(report);
        let is_worth_waiting = match total.is_delivered() {
            true => is_promising && waited == 0,
            false => fruitless <= MOST_FRUITLESS_WAITS && waited < MOST_WAITS,
        };
        let has_more = device.clubs.get(id).is_some_and(|club| club.own_news() != own_news);
        if has_more && repeats < MOST_REPEATS {
            repeats += 1;
        } else if let Some(pause) = total.pause().filter(|_| waits && is_worth_waiting) {
            eprintln!("A relay takes only so many events in a minute; going on in {pause} s.");
            sleep(Duration::from_secs(pause));
            waited += 1;
        } else {
            break;
        }
    }
    total
}
