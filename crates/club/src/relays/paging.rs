//! The queries that bring every event of a span of dates.
//!
//! A relay answers with its newest events, up to a cap that it does not tell, so only the oldest second of an answer
//! can be incomplete. That second is asked for alone, and if it fills an answer too, one bucket at a time.

use super::post::BUCKET_FILTERS;
use serde_json::Value;

/// Under strfry's 500, and small enough that an answer of the largest events is a few megabytes.
const PAGE: usize = 100;
/// Relays keep dates as signed numbers.
const OPEN_END: u64 = i64::MAX as u64;

/// Both ends count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Span {
    pub since: u64,
    pub until: u64,
}

impl Span {
    pub fn from(since: u64) -> Self {
        Self { since, until: u64::MAX }
    }
}

#[derive(Clone)]
struct Query {
    span: Span,
    /// `Some` for one second, with the hex digits that narrow it down.
    buckets: Option<Vec<u8>>,
}

pub(super) struct Pager {
    span: Span,
    /// The last is the one that is asked.
    queries: Vec<Query>,
    count: usize,
    oldest: u64,
    /// Every event after this date has come.
    reached: u64,
    /// The longest answer yet. A shorter one was not capped. One event alone is taken for all of its second, which
    /// writers share only by chance.
    longest: usize,
    /// NIP-01 counts `until` in, but some relays count it out.
    is_until_exclusive: bool,
    has_overshot: bool,
}

impl Pager {
    pub fn new(span: Span) -> Self {
        Self {
            span,
            queries: vec![Query { span, buckets: None }],
            count: 0,
            oldest: u64::MAX,
            reached: span.until,
            longest: 2,
            is_until_exclusive: false,
            has_overshot: false,
        }
    }

    /// Narrows `filter` to the next query. `None` when all have been answered.
    pub fn filter(&self, mut filter: Value) -> Option<Value> {
        let Query { span, buckets } = self.queries.last()?;
        filter["limit"] = PAGE.into();
        if span.since > 0 {
            filter["since"] = span.since.into();
        }
        if span.until < OPEN_END {
            filter["until"] = (span.until + u64::from(self.is_until_exclusive)).into();
        }
        for (name, digit) in BUCKET_FILTERS.into_iter().zip(buckets.iter().flatten()) {
            filter[name] = Value::Array(vec![hex::encode([*digit])[1..].into()]);
        }
        Some(filter)
    }

    /// Whether an event of this date was asked for.
    pub fn saw(&mut self, date: u64) -> bool {
        let Some(Query { span, buckets }) = self.queries.last() else { return false };
        self.has_overshot |= date > span.until;
        let is_asked = (span.since..=span.until).contains(&date);
        if is_asked {
            (self.count, self.oldest) = (self.count + 1, self.oldest.min(date));
            if buckets.is_none() {
                self.reached = self.oldest;
            }
        }
        is_asked
    }

    pub fn end_answer(&mut self) {
        let (count, oldest, has_overshot) = (self.count, self.oldest, self.has_overshot);
        (self.count, self.oldest, self.has_overshot) = (0, u64::MAX, false);
        let Some(query) = self.queries.last().cloned() else { return };
        // A second is asked for only when an event is known to be in it.
        let has_undershot = count == 0 && query.buckets.as_ref().is_some_and(Vec::is_empty);
        let is_mistaken = if self.is_until_exclusive { has_overshot } else { has_undershot };
        if is_mistaken {
            self.is_until_exclusive ^= true;
            return;
        }
        self.queries.pop();
        let may_be_capped = count >= self.longest;
        self.longest = self.longest.max(count.min(PAGE));
        match query.buckets {
            None if count > 0 => {
                if oldest > query.span.since {
                    self.queries
                        .push(Query { span: Span { until: oldest - 1, ..query.span }, buckets: None });
                }
                if may_be_capped {
                    let span = Span { since: oldest, until: oldest };
                    self.queries.push(Query { span, buckets: Some(Vec::new()) });
                }
            }
            Some(digits) if may_be_capped && digits.len() < BUCKET_FILTERS.len() => {
                let bucket =
                    |digit| Query { span: query.span, buckets: Some([&digits[..], &[digit]].concat()) };
                self.queries.extend((0..16).map(bucket));
            }
            _ => {}
        }
    }

    /// What is left if the reading stops here. It always shrinks, so one flooded second cannot hold up the rest.
    pub fn remainder(&self) -> Option<Span> {
        let until = self.reached.saturating_add(1).min(self.span.until.saturating_sub(1));
        (!self.queries.is_empty() && until > self.span.since).then_some(Span { until, ..self.span })
    }
}
