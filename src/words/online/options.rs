//! What is wrong with the player's online settings, or with the publisher's.

use crate::language::Told;
use cairnfall_invite::{AddressError, IceError, OptionsError, PublishedError, PublishedFault, ValueFault};

impl Told for AddressError {
    fn told(&self) -> String {
        let sentence = match self {
            Self::TooLong => say!(bad_address_too_long),
            Self::Malformed(text) => return say!(bad_address_malformed, text),
            _ => return self.to_string(),
        };
        sentence.to_owned()
    }
}

impl Told for OptionsError {
    fn told(&self) -> String {
        let sentence = match self {
            Self::Address(cause) => return cause.told(),
            Self::Ice(cause) => return cause.told(),
            Self::TooManyRelays => say!(bad_options_too_many_relays),
            Self::NoneAndRelays => say!(bad_options_none_and_relays),
            _ => return self.to_string(),
        };
        sentence.to_owned()
    }
}

impl Told for IceError {
    fn told(&self) -> String {
        let sentence = match self {
            Self::Malformed => say!(bad_ice_malformed),
            Self::NoLogin => say!(bad_ice_no_login),
            Self::TwoLogins => say!(bad_ice_two_logins),
            Self::NoneAndSome => say!(bad_ice_none_and_some),
            Self::TooMuch => say!(bad_ice_too_much),
            Self::NothingPrivate => say!(bad_ice_nothing_private),
            _ => return self.to_string(),
        };
        sentence.to_owned()
    }
}

impl Told for PublishedError {
    fn told(&self) -> String {
        let sentence = match self {
            Self::TooLarge => say!(config_too_large),
            Self::NotText => say!(config_not_text),
            Self::NotJson(detail) => return say!(config_not_json, detail),
            Self::NotAnObject => say!(config_not_an_object),
            Self::OtherVersion => say!(config_other_version),
            Self::UnknownKey(key) => return say!(config_unknown_key, key),
            Self::Value(key, why) => return say!(config_value, key, why),
            Self::NoTurn => say!(config_no_turn),
            _ => return self.to_string(),
        };
        sentence.to_owned()
    }
}

impl Told for PublishedFault {
    fn told(&self) -> String {
        match self {
            Self::Plain(error) => error.told(),
            Self::Aside { line } => say!(config_aside, line = line.to_string()),
            Self::Value(key, fault) => say!(config_value, key, why = fault.told()),
            _ => PublishedError::from(self.clone()).told(),
        }
    }
}

impl Told for ValueFault {
    fn told(&self) -> String {
        let sentence = match self {
            Self::Options(cause) => return cause.told(),
            Self::Ice(cause) => return cause.told(),
            Self::NotOneAddress => say!(config_not_one_address),
            Self::NotAddresses => say!(config_not_addresses),
            Self::BadLoginsAddress => say!(config_bad_logins_address),
            Self::TwoLoginsAddresses => say!(config_two_logins_addresses),
            Self::NotAServer => say!(config_not_a_server),
            Self::BadUrls => say!(config_bad_urls),
            _ => return self.to_string(),
        };
        sentence.to_owned()
    }
}
