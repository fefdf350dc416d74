//! Whose connection this is, and how much each address may take.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Instant;

use axum::http::HeaderMap;
use ipnet::IpNet;

use crate::rate::{Allowance, Rate};

/// One IPv6 customer holds at least a /64, and can use any address in it.
const IPV6_NETWORK_MASK: u128 = u128::MAX << 64;

/// The reverse proxies that may speak for others.
pub struct Proxies(pub Vec<IpNet>);

impl Proxies {
    pub fn contains(&self, address: IpAddr) -> bool {
        self.0.iter().any(|network| network.contains(&address.to_canonical()))
    }

    /// The address that a request really came from. Each proxy appends whom it heard from to
    /// `X-Forwarded-For`, so the list is read backwards, and only for as long as its writers are trusted.
    pub fn client(&self, remote: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b',')).map(parse_hop);
        let mut client = remote;
        while self.contains(client)
            && let Some(Some(hop)) = hops.next()
        {
            client = hop;
        }
        client.to_canonical()
    }
}

fn parse_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
}

/// Caps how many of something each address holds at once and, optionally, how fast it asks for more.
pub struct Quota {
    most: usize,
    rate: Option<Rate>,
    accounts: Mutex<HashMap<IpAddr, Account>>,
}

struct Account {
    held: usize,
    allowance: Allowance,
}

/// One unit of a [`Quota`], given back when this is dropped.
pub struct Permit {
    quota: Arc<Quota>,
    network: IpAddr,
}

impl Quota {
    pub fn new(most: usize, rate: Option<Rate>) -> Arc<Self> {
        Arc::new(Self { most, rate, accounts: Mutex::default() })
    }

    pub fn acquire(self: &Arc<Self>, address: IpAddr, now: Instant) -> Option<Permit> {
        let network = network_of(address);
        let mut accounts = self.lock();
        let account = accounts.entry(network).or_insert(Account { held: 0, allowance: Allowance::full(now) });
        if account.held >= self.most || self.rate.is_some_and(|rate| !account.allowance.spend(rate, 1, now)) {
            return None;
        }
        account.held += 1;
        Some(Permit { quota: self.clone(), network })
    }

    /// Forgets the addresses that are no different from one never seen.
    pub fn sweep(&self, now: Instant) {
        let mut accounts = self.lock();
        accounts.retain(|_, account| account.held > 0 || !account.allowance.is_full(now));
        let room_to_grow = 2 * accounts.len();
        accounts.shrink_to(room_to_grow);
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<IpAddr, Account>> {
        self.accounts.lock().expect("nothing panics while it holds the accounts")
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        if let Some(account) = self.quota.lock().get_mut(&self.network) {
            account.held -= 1;
        }
    }
}

fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() & IPV6_NETWORK_MASK).into(),
        version_4 => version_4,
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use axum::http::HeaderValue;

    use super::*;

    fn ip(text: &str) -> IpAddr {
        text.parse().unwrap()
    }

    #[test]
    fn the_client_is_the_last_hop_that_a_trusted_proxy_wrote() {
        let proxies = Proxies(vec!["10.0.0.0/8".parse().unwrap()]);
        let cases: [(&str, &[&str], &str); 10] = [
            ("192.0.2.1", &["192.0.2.9"], "192.0.2.1"),
            ("10.0.0.1", &[], "10.0.0.1"),
            ("10.0.0.1", &["192.0.2.9"], "192.0.2.9"),
            ("::ffff:10.0.0.1", &["2001:db8::1"], "2001:db8::1"),
            ("10.0.0.1", &["192.0.2.66, 192.0.2.9"], "192.0.2.9"),
            ("10.0.0.1", &["192.0.2.66", "192.0.2.9"], "192.0.2.9"),
            ("10.0.0.1", &["192.0.2.66,192.0.2.9 , 10.0.0.2"], "192.0.2.9"),
            ("10.0.0.1", &["é, 192.0.2.9"], "192.0.2.9"),
            ("10.0.0.1", &["192.0.2.9:4000"], "192.0.2.9"),
            ("10.0.0.1", &["192.0.2.66, unknown"], "10.0.0.1"),
        ];
        for (remote, lines, client) in cases {
            let mut headers = HeaderMap::new();
            for line in lines {
                headers.append("x-forwarded-for", HeaderValue::from_bytes(line.as_bytes()).unwrap());
            }
            assert_eq!(proxies.client(ip(remote), &headers), ip(client), "{remote} forwarding {lines:?}");
        }
    }

    #[test]
    fn an_ipv6_network_is_one_address_and_so_is_a_mapped_ipv4_one() {
        let (quota, now) = (Quota::new(1, None), Instant::now());
        let _held = ["2001:db8:0:1::1", "192.0.2.1"].map(|address| quota.acquire(ip(address), now).unwrap());
        assert!(quota.acquire(ip("2001:db8:0:1:ffff::2"), now).is_none());
        assert!(quota.acquire(ip("::ffff:192.0.2.1"), now).is_none());
        assert!(quota.acquire(ip("2001:db8:0:2::1"), now).is_some());
        assert!(quota.acquire(ip("::ffff:192.0.2.2"), now).is_some());
    }

    #[test]
    fn an_address_is_forgotten_once_it_holds_and_owes_nothing() {
        let (interval, now) = (Duration::from_secs(1), Instant::now());
        let quota = Quota::new(9, Some(Rate::new(1, interval)));
        let _staying = quota.acquire(ip("192.0.2.1"), now).unwrap();
        drop(quota.acquire(ip("192.0.2.2"), now).unwrap());

        quota.sweep(now);
        assert!(quota.acquire(ip("192.0.2.2"), now).is_none(), "a sweep must not forgive a debt");
        quota.sweep(now + interval);
        assert_eq!(quota.lock().keys().collect::<Vec<_>>(), [&ip("192.0.2.1")]);
    }
}
