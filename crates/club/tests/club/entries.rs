use crate::rows;
use crate::support::{DAY, Device, NOW, TODAY, long_marathon, new_club, played, ultra, ultra_game};
use cairnfall_club::{Outcome, Period};
use cairnfall_records::{Backup, Contest, Imported, Leaderboard, Reel, Replay};
use cairnfall_rules::{Action, Mode, RuleSet, Solo};

fn names_on_the_leaderboard(device: &mut Device) -> Vec<String> {
    device.library.top_ten(ultra()).iter().map(|entry| entry.summary.players()[0].name().to_owned()).collect()
}

#[test]
fn bests_from_before_joining_reach_the_leaderboards_by_way_of_a_third_member() {
    let (link, mut ada) = (new_club("Family"), Device::new("Ada"));
    let (best, _) = (ada.score(3), ada.score(1));
    ada.join(&link);
    let (mut ben, mut cat) = (Device::member("Ben", &link), Device::member("Cat", &link));
    let bens = ben.score(2);
    ben.hear_from(&ada, &link);
    let club = cat.clubs.get_mut(link.id()).unwrap();
    ben.parcels(&link).iter().for_each(|bytes| _ = club.take(bytes).unwrap());
    assert_eq!(cat.scores(&link), [], "nothing is shown before it is simulated");
    cat.settle();
    assert_eq!(cat.scores(&link), rows([("Ada", best), ("Ben", bens)]));
    assert_eq!(names_on_the_leaderboard(&mut cat), ["Ada", "Ben"]);
    assert_eq!(names_on_the_leaderboard(&mut ben), ["Ada", "Ben"]);
    let first = cat.library.top_ten(ultra()).remove(0);
    assert!(first.is_lent() && Reel::new(&cat.library.replay(&first).unwrap(), 0).is_ok());
    assert!(cat.library.games().is_empty());
    assert_eq!(Backup::from_bytes(&cat.library.offer()).unwrap().remaining(), 0, "they stay in the club");
}

#[test]
fn there_are_tables_for_the_day_the_week_and_all_time_and_a_daily_sends_one_parcel() {
    let link = new_club("Family");
    let (mut ada, mut ben) = (Device::member("Ada", &link), Device::member("Ben", &link));
    let old = ada.save(&ultra_game(3), NOW - 20 * DAY).amount();
    let (new, bens) = (ada.score(1), ben.score(2));
    assert_eq!(ben.hear_from(&ada, &link), 3);
    assert_eq!(ben.scores(&link), rows([("Ada", old), ("Ben", bens)]));
    assert_eq!(ben.table(&link, ultra(), Period::week_of(NOW)), rows([("Ben", bens), ("Ada", new)]));
    assert_eq!(ben.table(&link, ultra(), Period::week_of(NOW + 4 * DAY)), []);

    let ticks = ada.save(&played(Mode::Daily { day: TODAY }, 1, u32::MAX), NOW).amount();
    assert_eq!(ben.hear_from(&ada, &link), 1);
    let daily = Leaderboard::new(Contest::Daily { day: TODAY });
    assert_eq!(ben.table(&link, daily, Period::AllTime), rows([("Ada", ticks)]));
    ada.now += 40 * DAY;
    ada.settle();
    assert_eq!(ben.hear_from(&ada.reopened(), &link), 0, "time alone sends nothing");
}

#[test]
fn other_rules_and_other_people_stay_out() {
    let link = new_club("Family");
    let (mut ada, mut ben) = (Device::member("Ada", &link), Device::new("Ben"));
    let mut gentle = Solo::under(RuleSet::GENTLE, Mode::Ultra, 1);
    while gentle.ending().is_none() {
        gentle.tick(&[Action::HardDrop], &mut |_| {});
    }
    ada.library.save(&Replay::solo(&gentle, ada.person.player(), NOW)).unwrap();
    ben.score(1);
    ada.library.accept_offer(&ben.library.offer()).unwrap();
    ada.settle();
    assert_eq!((ada.club(&link).boards(Period::AllTime), ada.club(&link).members().len()), (vec![], 1));
}

#[test]
fn a_long_marathon_arrives_in_parts_while_the_one_before_it_stands() {
    let (link, endless) = (new_club("Family"), Leaderboard::new(Contest::Endless));
    let (mut ada, mut ben) = (Device::member("Ada", &link), Device::member("Ben", &link));
    let first = ada.save(&long_marathon(6_000), NOW).amount();
    ben.hear_from(&ada, &link);
    let (known, second) = (ada.parcels(&link), ada.save(&long_marathon(18_000), NOW).amount());
    let parts: Vec<_> = ada.parcels(&link).into_iter().filter(|parcel| !known.contains(parcel)).collect();
    assert!(parts.len() >= 2 && second > first, "{} parts, {first} and {second}", parts.len());
    ben.take(&link, &parts[1..]);
    assert_eq!(ben.table(&link, endless, Period::AllTime), rows([("Ada", first)]));
    assert_eq!(ben.clubs.get_mut(link.id()).unwrap().take(&parts[0]).unwrap().outcome, Outcome::New);
    let steps = ben.settle();
    assert_eq!(ben.table(&link, endless, Period::AllTime), rows([("Ada", second)]));

    let mut again = Device::on(ben.memory.clone(), "");
    assert!(again.settle() < steps, "it is simulated in steps, and not at every launch");
    assert_eq!(again.table(&link, endless, Period::AllTime), rows([("Ada", second)]));
    ada.score(1);
    assert_eq!(ben.hear_from(&ada, &link), 1);
}

#[test]
fn hiding_is_local_lasts_and_can_be_undone() {
    let link = new_club("Family");
    let (mut ada, mut ben) = (Device::member("Ada", &link), Device::member("Ben", &link));
    let score = ada.score(1);
    ben.hear_from(&ada, &link);
    ben.clubs.hide(&mut ben.library, link.id(), ada.person.key(), true).unwrap();
    assert!(names_on_the_leaderboard(&mut ben).is_empty());
    let (mut ben, mut cat) = (ben.reopened(), Device::member("Cat", &link));
    assert!(ben.scores(&link).is_empty() && ben.club(&link).members()[0].is_hidden);
    assert!(
        names_on_the_leaderboard(&mut ben).is_empty() && ben.clubs.news(ben.person.key(), NOW).is_empty()
    );
    cat.hear_from(&ben, &link);
    assert_eq!(cat.scores(&link), rows([("Ada", score)]));
    ben.clubs.hide(&mut ben.library, link.id(), ada.person.key(), false).unwrap();
    assert_eq!(names_on_the_leaderboard(&mut ben), ["Ada"]);
}

#[test]
fn a_first_place_is_news_until_it_is_seen_and_a_new_name_is_not() {
    let link = new_club("Family");
    let (mut ada, mut ben) = (Device::member("Ada", &link), Device::member("Ben", &link));
    let news = |device: &Device| -> Vec<_> {
        device.clubs.news(device.person.key(), NOW).into_iter().map(|it| (it.row.name, it.board)).collect()
    };
    (_, _) = (ada.score(2), ben.score(1));
    ada.hear_from(&ben, &link);
    assert_eq!(news(&ada), []);
    ben.score(3);
    ada.hear_from(&ben, &link);
    assert_eq!(news(&ada), [("Ben".to_owned(), ultra())]);
    ada.clubs.mark_seen(&mut ada.library, ada.person.key(), NOW);
    ben.person.rename("Benny");
    ben.library.play_as(&mut ben.person).unwrap();
    while ben.clubs.work(&mut ben.library, NOW) {}
    assert_eq!(ada.hear_from(&ben, &link), 1);
    assert_eq!(names_on_the_leaderboard(&mut ada), ["Benny", "Ada"]);
    assert_eq!(news(&ada.reopened()), []);
}

#[test]
fn a_crowd_of_better_members_costs_no_game_its_place_among_the_records() {
    let link = new_club("Family");
    let mut ben = Device::member("Ben", &link);
    for _ in 0..Leaderboard::PLACES {
        let mut cousin = Device::member("Cousin", &link);
        cousin.score(3);
        ben.hear_from(&cousin, &link);
    }
    ben.score(2);
    let standing = ben.library.save(&Replay::solo(&ultra_game(1), ben.person.player(), NOW)).unwrap();
    assert_eq!((standing.place, standing.is_personal_best), (None, false));
    assert_eq!(ben.library.games().iter().filter(|entry| entry.is_record).count(), 2);
}

#[test]
fn seeing_one_clubs_news_leaves_anothers_unless_it_is_the_same_game() {
    let (family, work, choir) = (new_club("Family"), new_club("Work"), new_club("Choir"));
    let [mut ada, mut ben] = ["Ada", "Ben"].map(|name| Device::member(name, &family));
    let mut cat = Device::member("Cat", &choir);
    (_, _) = (ben.score(1), cat.score(1));
    ben.join(&work);
    for (link, leader) in [(&family, &ben), (&work, &ben), (&choir, &cat)] {
        ada.join(link);
        ada.hear_from(leader, link);
    }
    assert_eq!(ada.clubs.news(ada.person.key(), NOW).len(), 2);
    ada.clubs.mark_seen_in(&mut ada.library, family.id(), ada.person.key(), NOW);
    assert!(matches!(&ada.clubs.news(ada.person.key(), NOW)[..], [news] if news.club == choir.id()));
}

#[test]
fn games_with_no_key_from_a_records_file_go_out_under_their_players_name_alone() {
    let link = new_club("The Family");
    for (name, is_theirs) in [("Ada", true), ("Ben", false)] {
        let (mut device, mut cat) = (Device::member(name, &link), Device::member("Cat", &link));
        let file = include_bytes!("../../../records/tests/samples/records-1.cairns");
        let (mut backup, mut tally) = (Backup::from_bytes(file).unwrap(), Imported::default());
        while backup.remaining() > 0 {
            device.library.import_next(&mut backup, &mut tally).unwrap();
        }
        device.settle();
        cat.hear_from(&device, &link);
        assert_eq!(!cat.club(&link).boards(Period::AllTime).is_empty(), is_theirs, "{name}");
    }
}
