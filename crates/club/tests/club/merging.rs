use crate::support::{DAY, Device, NOW, new_club, ultra, ultra_game};
use cairnfall_club::{ClubLink, Outcome, Period};
use cairnfall_random::Random;

/// Every parcel that three people ever made, as they played, left and came back on two devices each with wrong clocks.
fn history(link: &ClubLink, random: &mut Random) -> Vec<Vec<u8>> {
    let games: Vec<_> = (0..4).map(ultra_game).collect();
    let pairs =
        ["Ada", "Ben", "Cat"].map(|name| Device::member(name, link)).map(|first| [first.second(), first]);
    let (mut devices, mut all) = (pairs.into_iter().flatten().collect::<Vec<_>>(), Vec::new());
    for _ in 0..24 {
        let device = &mut devices[random.below(6) as usize];
        device.now = NOW - 9 * DAY + u64::from(random.below(18)) * DAY;
        match random.below(6) {
            0 if device.club(link).has(device.person.key()) => device.leave(link),
            0 | 1 => device.join(link),
            2 => _ = device.take(link, &all),
            _ => _ = device.save(&games[random.below(4) as usize], device.now),
        }
        all.extend(device.parcels(link).into_iter().filter(|new| !all.contains(new)).collect::<Vec<_>>());
    }
    all
}

#[test]
fn any_subset_gives_the_same_tables_in_any_order_with_duplicates_and_whatever_the_clocks() {
    let mut rows = 0;
    for seed in 0..12u64 {
        let (link, mut random) = (new_club("Family"), Random::new(seed, 0));
        let mut parcels = history(&link, &mut random);
        parcels.retain(|_| seed.is_multiple_of(2) || random.below(3) > 0);
        let views: Vec<_> = (0..3)
            .map(|reader| {
                let (mut device, mut order) =
                    (Device::member("Reader", &link), [&parcels[..], &parcels[..5]].concat());
                device.now = NOW + reader * 400 * DAY;
                random.shuffle(&mut order);
                order.chunks(1 + 9 * reader as usize).for_each(|some| _ = device.take(&link, some));
                let device = if reader == 1 { device.reopened() } else { device };
                let periods = [Period::AllTime, Period::week_of(NOW), Period::week_of(NOW - 7 * DAY)];
                let members: Vec<_> = device.club(&link).members().into_iter().map(|it| it.name).collect();
                (periods.map(|period| device.club(&link).table(ultra(), period)), members)
            })
            .collect();
        assert!(views.iter().all(|view| *view == views[0]), "seed {seed}");
        rows += views[0].0[0].len();
    }
    assert!(rows >= 12);
}

#[test]
fn an_older_parcel_replaces_no_best_and_nor_does_deleting_the_game() {
    let link = new_club("Family");
    let (mut ada, mut ben) = (Device::member("Ada", &link), Device::member("Ben", &link));
    ada.score(1);
    let (older, best) = (ada.parcels(&link), ada.score(2));
    let entry = ada.library.top_ten(ultra()).remove(0);
    ada.library.delete(&entry).unwrap();
    ada.settle();
    ben.hear_from(&ada, &link);
    for device in [&mut ada, &mut ben] {
        assert_eq!(device.take(&link, &older), [Outcome::Same, Outcome::Older]);
        assert_eq!(device.scores(&link), crate::rows([("Ada", best)]));
    }
}
