//! What is kept of a reply: its status, the types of its fields, and the values that a release promises.
//!
//! A path such as `/options/*/ev` names a field, where `*` is each item of an array. The empty path is the whole.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::requests::{Reply, Request};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Type {
    Absent,
    Null,
    Boolean,
    Integer,
    Number,
    String,
    Array,
    Object,
}

impl Type {
    fn of(value: Option<&Value>) -> Self {
        match value {
            None => Self::Absent,
            Some(Value::Null) => Self::Null,
            Some(Value::Bool(_)) => Self::Boolean,
            Some(Value::Number(number)) if number.is_f64() => Self::Number,
            Some(Value::Number(_)) => Self::Integer,
            Some(Value::String(_)) => Self::String,
            Some(Value::Array(_)) => Self::Array,
            Some(Value::Object(_)) => Self::Object,
        }
    }

    /// A field that was only ever null has no known type, and must only be there.
    fn fits(self, recorded: &BTreeSet<Self>) -> bool {
        let was_only_null = recorded.iter().eq(&[Self::Null]);
        recorded.contains(&self)
            || self == Self::Integer && recorded.contains(&Self::Number)
            || self != Self::Absent && was_only_null
    }
}

/// Each value at the path, with `None` for an object that lacks the last key.
fn values_at<'a>(documents: &'a [Value], path: &str) -> Vec<Option<&'a Value>> {
    let mut found: Vec<_> = documents.iter().map(Some).collect();
    if found.is_empty() {
        found.push(None);
    }
    for key in path.split('/').skip(1) {
        let parents = found.into_iter().flatten();
        found = match key {
            "*" => parents.filter_map(Value::as_array).flatten().map(Some).collect(),
            _ => parents.filter_map(Value::as_object).map(|object| object.get(key)).collect(),
        };
    }
    found
}

fn add_paths(value: &Value, path: &str, paths: &mut BTreeSet<String>) {
    paths.insert(path.to_owned());
    for item in value.as_array().into_iter().flatten() {
        add_paths(item, &format!("{path}/*"), paths);
    }
    for (key, field) in value.as_object().into_iter().flatten() {
        add_paths(field, &format!("{path}/{key}"), paths);
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Recorded {
    request: String,
    status: i32,
    types: BTreeMap<String, BTreeSet<Type>>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    values: BTreeMap<String, Value>,
}

impl Recorded {
    /// From several replies to the same request.
    pub(super) fn new(request: &Request, replies: &[&Reply]) -> Self {
        let first = replies[0];
        assert!(replies.iter().all(|reply| reply.status == first.status), "{} varies", request.name());
        let documents: Vec<_> = replies.iter().flat_map(|reply| reply.documents.clone()).collect();
        let mut paths = BTreeSet::new();
        for document in &documents {
            add_paths(document, "", &mut paths);
        }
        let types_at = |path: &str| values_at(&documents, path).into_iter().map(Type::of).collect();
        let promised = request.promised().iter();
        Self {
            request: request.name().to_owned(),
            status: first.status,
            types: paths.iter().map(|path| (path.clone(), types_at(path))).collect(),
            values: promised.map(|path| (path.clone(), json!(values_at(&first.documents, path)))).collect(),
        }
    }

    /// Each way in which the reply would break a program that was written for the recorded one.
    pub(super) fn faults(&self, reply: &Reply) -> Vec<String> {
        if reply.status != self.status {
            return vec![format!(
                "the status was {} and is {}: {}",
                self.status, reply.status, reply.message
            )];
        }
        let mut faults = Vec::new();
        let is_kept = |path: &str| !path.split('/').any(|field| super::CHANGED_FIELDS.contains(&field));
        // The values of a phrase within a phrase depend on the cards. `xtask` checks them key by key.
        let is_fixed = |path: &str| !path.contains("/value/values/");
        for (path, recorded) in self.types.iter().filter(|(path, _)| is_kept(path) && is_fixed(path)) {
            let mut types = values_at(&reply.documents, path).into_iter().map(Type::of);
            if let Some(wrong) = types.find(|found| !found.fits(recorded)) {
                faults.push(format!("{path:?} was {recorded:?} and is {wrong:?}"));
            }
        }
        for (path, recorded) in &self.values {
            let found = json!(values_at(&reply.documents, path));
            // A later release may add topics, which `--topic all` deals last.
            if !found.as_array().unwrap().starts_with(recorded.as_array().unwrap()) {
                faults.push(format!("{path:?} was {recorded} and is {found}"));
            }
        }
        faults
    }
}

#[test]
fn a_reply_may_gain_fields_but_not_lose_or_change_them() {
    let request = serde_json::from_value(json!({ "run": "gen", "promised": ["/id"] })).unwrap();
    let reply = |status, document| Reply { status, documents: vec![document], message: String::new() };
    let recorded = Recorded::new(&request, &[&reply(0, json!({ "id": 7, "options": [{ "ev": 0.5 }] }))]);
    let faults = |status, document| recorded.faults(&reply(status, document)).len();
    assert_eq!(faults(0, json!({ "id": 7, "new": true, "options": [{ "ev": 2 }, { "ev": 0.1 }] })), 0);
    assert_eq!(faults(2, json!({ "id": 7, "options": [{ "ev": 0.5 }] })), 1);
    assert_eq!(faults(0, json!({ "id": 8, "options": [{ "ev": 0.5 }] })), 1);
    assert_eq!(faults(0, json!({ "id": 7, "options": [{ "ev": 0.5 }, {}] })), 1);
    assert_eq!(faults(0, json!({ "id": 7, "options": [{ "ev": "0.5" }] })), 1);
    assert_eq!(faults(0, json!({ "id": 7 })), 1);
}
