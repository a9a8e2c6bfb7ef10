//! Decides the `cfg` conditions that Cargo settles. The rest are left to the judge's compiler.

use quote::ToTokens;
use syn::punctuated::Punctuated;
use syn::{Attribute, Meta, Token};

/// The value of the condition in `#[cfg(..)]` or `#[cfg_attr(..)]`, if it is known here.
pub fn decide(attribute: &Attribute, features: &[String]) -> Option<bool> {
    value(arguments(&attribute.meta)?.first()?, features)
}

fn arguments(meta: &Meta) -> Option<Punctuated<Meta, Token![,]>> {
    meta.require_list()
        .ok()?
        .parse_args_with(Punctuated::parse_terminated)
        .ok()
}

fn value(condition: &Meta, features: &[String]) -> Option<bool> {
    match condition.path().get_ident()?.to_string().as_str() {
        "test" | "doc" | "doctest" | "docsrs" => Some(false),
        "feature" => {
            let name = condition.require_name_value().ok()?.value.to_token_stream();
            Some(is_enabled(&name.to_string(), features))
        }
        "not" => value(arguments(condition)?.first()?, features).map(|holds| !holds),
        operator @ ("all" | "any") => {
            let parts = arguments(condition)?;
            let values: Vec<Option<bool>> =
                parts.iter().map(|part| value(part, features)).collect();
            let decisive = operator == "any";
            if values.contains(&Some(decisive)) {
                return Some(decisive);
            }
            (!values.contains(&None)).then_some(!decisive)
        }
        _ => None,
    }
}

pub fn is_enabled(quoted_name: &str, features: &[String]) -> bool {
    features
        .iter()
        .any(|feature| feature == quoted_name.trim_matches('"'))
}
