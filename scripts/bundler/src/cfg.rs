//! Decides the `cfg` conditions that Cargo settles. The rest are left to the judge's compiler.

use quote::ToTokens;
use syn::punctuated::Punctuated;
use syn::{Attribute, Meta, Token};

/// The value of the condition in `#[cfg(..)]` or `#[cfg_attr(..)]`, if it is known here.
pub fn decide(attribute: &Attribute, features: &[String]) -> Option<bool> {
    value(arguments(&attribute.meta)?.first()?, features)
}

/// The attributes named `name`, with those inside each `cfg_attr` that is known to hold.
pub fn in_effect(attributes: &[Attribute], name: &str, features: &[String]) -> Vec<Meta> {
    let unwrap = |attribute: &Attribute| match attribute.path().is_ident("cfg_attr") {
        true if decide(attribute, features) == Some(true) => arguments(&attribute.meta)
            .into_iter()
            .flatten()
            .skip(1)
            .collect(),
        _ => vec![attribute.meta.clone()],
    };
    let all = attributes.iter().flat_map(unwrap);
    all.filter(|meta| meta.path().is_ident(name)).collect()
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
