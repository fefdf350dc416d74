//! Between the rounds of a room or a scoreboard, and their replay.

use cairnfall_netplay::{Arena, MemberId, Room, Scorecard};
use cairnfall_records::{Bout, Entry, Game, Library, OpenError, Party, Player, PlayerKind, Recorder, Replay};

/// In seconds. A match that was last saved longer ago than this is not the one under way.
const LONGEST_ROUND: u64 = 40 * 60;

/// Rounds in order, each with its seats' cards as they were when it began. Only the last may be undecided.
/// `winners` took the match, and `local` are the people at this device. None if there is no round.
pub fn party_replay<'a>(
    rounds: impl IntoIterator<Item = (&'a [Scorecard], &'a Arena)>,
    winners: &[MemberId],
    local: &[MemberId],
    played_at: u64,
) -> Option<Replay> {
    extended_replay(None, rounds, winners, local, played_at)
}

/// As [`party_replay`], after the rounds of an `earlier` one. Its players are known again by key or by name, and
/// its rounds by their seeds.
pub fn extended_replay<'a>(
    earlier: Option<&Replay>,
    rounds: impl IntoIterator<Item = (&'a [Scorecard], &'a Arena)>,
    winners: &[MemberId],
    local: &[MemberId],
    played_at: u64,
) -> Option<Replay> {
    let mut recorder = earlier.map(Recorder::continuing).unwrap_or_default();
    // By player: the card that they last had.
    let mut ids: Vec<Option<MemberId>> = vec![None; recorder.players().len()];
    let seeds: Vec<u64> = recorder.rounds().iter().map(Bout::seed).collect();
    for (cards, arena) in rounds {
        // A ledger can run ahead of the logs, and until they catch up the round would not verify.
        if matches!(arena, Arena::Battle(battle) if !battle.is_ledger_proven()) {
            continue;
        }
        if ids.is_empty() && cards.iter().any(|card| card.wins > 0) {
            recorder.mark_partial();
        }
        let mut seats = Vec::new();
        for card in cards {
            let player = player(card);
            // Someone who left and came back has a new card, but the same key.
            let is_back = |&known: &usize| {
                let has_gone = |id| card.key.is_some() && cards.iter().all(|other| other.id != id);
                recorder.players()[known].is(&player) && ids[known].is_none_or(has_gone)
            };
            let known =
                ids.iter().position(|&id| id == Some(card.id)).or_else(|| (0..ids.len()).find(is_back));
            let index = known.unwrap_or_else(|| recorder.add_player(player, card.color));
            ids.resize(recorder.players().len(), None);
            ids[index] = Some(card.id);
            if local.contains(&card.id) {
                recorder.mark_local(index);
            }
            seats.push(index);
        }
        match arena {
            _ if seeds.contains(&arena.seed()) => {}
            Arena::Duel(duel) => recorder.add_duel(seats.try_into().ok()?, duel),
            Arena::Battle(battle) => recorder.add_battle(&seats, battle),
        }
    }
    let has_won = |&player: &usize| ids[player].is_some_and(|id| winners.contains(&id));
    recorder.finish(&(0..ids.len()).filter(has_won).collect::<Vec<_>>(), played_at)
}

/// A party's match, under way or else the last, as far as this member saw it. After a reload, the room has lost the
/// first rounds, and the `library` has them.
pub fn room_replay(room: &Room, library: &mut Library, played_at: u64) -> Option<Replay> {
    let counted = room.party_rounds().iter().map(|round| (&round.players[..], &round.arena));
    // A duel that was forfeited is told by the round that this cut short.
    let is_forfeited = |arena: &Arena| {
        matches!(arena, Arena::Duel(duel) if duel.outcome().is_none()) && !room.match_winners().is_empty()
    };
    let cut_short = room.party_round().filter(|round| is_forfeited(round.arena())).and_then(|round| {
        let cards = round.seats().iter().map(|&id| room.scoreboard().card(id).cloned());
        Some((cards.collect::<Option<Vec<_>>>()?, round.arena()))
    });
    let rounds = counted.chain(cut_short.iter().map(|(cards, arena)| (&cards[..], *arena)));
    let earlier = beginning(rounds.clone().next()?, library, played_at);
    let replay =
        extended_replay(earlier.as_ref(), rounds, room.match_winners(), room.me().as_slice(), played_at)?;
    Some(replay.evened(room.terms().is_even))
}

/// The stored match, of the same game and rules, whose score is the one that this round began with.
fn beginning((cards, arena): (&[Scorecard], &Arena), library: &mut Library, now: u64) -> Option<Replay> {
    cards.iter().find(|card| card.wins > 0)?;
    let finish = if let Arena::Battle(battle) = arena { Some(battle.rules().finish) } else { None };
    let leads_here = |party: &Party| {
        let before: Vec<_> = party.rounds.iter().take_while(|bout| bout.seed() != arena.seed()).collect();
        let has_score =
            |card: &Scorecard| match party.players.iter().position(|known| known.is(&player(card))) {
                Some(own) => {
                    before.iter().filter(|bout| bout.winners().contains(&own)).count()
                        == usize::from(card.wins)
                }
                None => card.wins == 0 && finish.is_some(),
            };
        let is_open = party.winners.is_empty() || before.len() < party.rounds.len();
        is_open && before.iter().all(|bout| bout.finish() == finish) && cards.iter().all(has_score)
    };
    let is_it = |entry: &Entry| {
        entry.summary.rules() == *arena.board(0).rule_set()
            && matches!(&entry.summary.game, Game::Match(versus) if leads_here(&versus.as_party()))
    };
    let is_recent = |entry: &Entry| entry.summary.played_at.abs_diff(now) <= LONGEST_ROUND;
    let entry = library.games().into_iter().filter(is_recent).find(is_it)?;
    library.replay(&entry).ok()
}

fn player(card: &Scorecard) -> Player {
    Player::new(card.name.as_str(), card.cpu.map_or(PlayerKind::Human, PlayerKind::Cpu)).with_key(card.key)
}

/// Each round of a match at its last tick, verified, and ready to go on if it was broken off.
pub fn arenas(replay: &Replay) -> Result<Vec<Arena>, OpenError> {
    let Game::Match(versus) = &replay.summary().game else { return Ok(Vec::new()) };
    let (mut duels, mut battles) = (replay.to_duels()?.into_iter(), replay.to_battles()?.into_iter());
    let arena = |bout: &Bout| match bout.finish() {
        Some(_) => battles.next().map(Arena::Battle),
        None => duels.next().map(Arena::Duel),
    };
    Ok(versus.as_party().rounds.iter().filter_map(arena).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use cairnfall_netplay::{Scoreboard, Terms};
    use cairnfall_records::Person;
    use cairnfall_rules::{Battle, Duel, DuelRules, Line};

    /// A name's key goes by its first letter, and "Sam" has none.
    fn cards(names: &[&str]) -> (Scoreboard, Vec<Scorecard>) {
        let mut board = Scoreboard::default();
        for &name in names {
            let key = (name != "Sam").then(|| Person::new(name, [name.as_bytes()[0]; 32]).key());
            board.add(name.parse().unwrap(), key, None);
        }
        (board.clone(), board.cards().to_vec())
    }

    fn round(cards: &[Scorecard], seats: &[usize]) -> (Vec<Scorecard>, Arena) {
        let cards: Vec<Scorecard> = seats.iter().map(|&seat| cards[seat].clone()).collect();
        let rules = Scoreboard::default()
            .battle_rules(&Terms::default(), &Vec::from_iter(cards.iter().map(|card| card.id)));
        (cards, Arena::Battle(Battle::new(rules, seats.len() as u64 + 10)))
    }

    fn replay(earlier: Option<&Replay>, rounds: &[(Vec<Scorecard>, Arena)]) -> Option<Replay> {
        extended_replay(earlier, rounds.iter().map(|(cards, arena)| (&cards[..], arena)), &[], &[], 0)
    }

    fn party(replay: &Replay) -> Party {
        let Game::Match(versus) = &replay.summary().game else { panic!() };
        versus.as_party().into_owned()
    }

    fn seats(replay: &Replay) -> Vec<Vec<usize>> {
        party(replay).rounds.into_iter().map(|bout| bout.seats).collect()
    }

    #[test]
    fn one_who_comes_back_is_one_player_and_two_of_a_name_or_a_key_at_once_are_two() {
        let (_, cards) = cards(&["Ada", "Sam", "Sam", "Ada"]);
        let rounds = [round(&cards, &[0, 1]), round(&cards, &[2, 3]), round(&cards, &[0, 1, 2, 3])];
        assert_eq!(seats(&replay(None, &rounds).unwrap()), [vec![0, 1], vec![2, 0], vec![3, 1, 2, 0]]);
    }

    #[test]
    fn a_replay_is_extended_as_if_it_had_been_made_at_once() {
        let (_, cards) = cards(&["Ada", "Sam", "Cat"]);
        let duel = (cards[..2].to_vec(), Arena::Duel(Duel::new(DuelRules::default(), 2)));
        let rounds = [duel, round(&cards, &[1, 2]), round(&cards, &[0, 1, 2])];
        let whole = replay(None, &rounds).unwrap();
        assert_eq!(replay(None, &rounds[..1]).unwrap().to_bytes()[4], 2);
        for known in 1..3 {
            assert_eq!(
                replay(replay(None, &rounds[..known]).as_ref(), &rounds[known..]).as_ref(),
                Some(&whole)
            );
        }
        assert!(arenas(&whole).unwrap() == rounds.map(|(_, arena)| arena));
    }

    #[test]
    fn a_late_start_is_noted_and_a_round_that_cannot_be_proven_is_left_out() {
        let (mut board, cards) = cards(&["Ada", "Ben"]);
        let (players, Arena::Battle(mut battle)) = round(&cards, &[0, 1]) else { panic!() };
        battle.post(Line::Attack { from: 0, to: 1, tick: 9, rows: 2 }).unwrap();
        assert_eq!(replay(None, &[(players, Arena::Battle(battle))]), None);
        board.count(&Terms::default(), &[cards[0].id, cards[1].id], &[0, 1], 1);
        let is_partial = |cards| party(&replay(None, &[round(cards, &[0, 1])]).unwrap()).is_partial;
        assert_eq!([is_partial(&cards), is_partial(board.cards())], [false, true]);
    }
}
