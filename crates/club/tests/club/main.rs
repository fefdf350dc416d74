//! The model of a club, on devices in memory that hand each other parcels.

mod devices;
mod entries;
mod links;
mod meeting;
mod merging;
mod rubbish;
mod samples;
mod storage;
#[path = "../support/mod.rs"]
mod support;

/// A table, as [`support::Device::table`] gives it.
fn rows<const N: usize>(rows: [(&str, u64); N]) -> Vec<(String, u64)> {
    rows.map(|(name, amount)| (name.to_owned(), amount)).into()
}
