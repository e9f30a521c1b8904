//! The calls, from JSON to JSON.

use drill_bindings::{Refusal, Stop};
use drill_gen::Request;
use serde_json::{Value, json};

fn try_call(name: &str, arguments: &Value) -> Result<Value, Refusal> {
    drill_bindings::call(name, &arguments.to_string(), &Stop::default()).map(|json| json.parse().unwrap())
}

fn call(name: &str, arguments: Value) -> Value {
    try_call(name, &arguments).unwrap()
}

#[test]
fn a_drill_comes_back_from_json_to_be_graded_and_dealt_again() {
    let drill = call("deal", json!({ "request": { "topic": "RV", "seed": "7" } }));
    let feedback = call("grade", json!({ "drill": drill, "choice": "b" }));
    assert_eq!(feedback["explanation"], drill["scenario"]["answers"][1]["explanation"]);
    assert_eq!(call("redeal", json!({ "ticket": call("ticket", json!({ "drill": drill })) })), drill);
}

#[test]
fn a_refusal_has_the_librarys_message_or_names_the_field() {
    let refusal = |name, arguments| try_call(name, &arguments).unwrap_err().0;
    let of_the_library = Request::new().topic("RV".parse().unwrap()).branch("Bingo").deal().unwrap_err();
    assert_eq!(
        refusal("deal", json!({ "request": { "topic": "RV", "branch": "Bingo" } })),
        of_the_library.to_string()
    );
    let unknown = "Bingo".parse::<drill_gen::Street>().unwrap_err();
    assert_eq!(refusal("deal", json!({ "request": { "street": "Bingo" } })), unknown.to_string());
    assert!(refusal("batch", json!({ "request": {}, "count": -1 })).starts_with("count: invalid value"));
    assert!(refusal("question", json!({ "drill": {} })).starts_with("this is not a drill: missing field"));
}

/// Every place in a value, as a JSON pointer.
fn places(value: &Value, path: String) -> Vec<String> {
    let within: Vec<_> = match value {
        Value::Object(fields) => {
            fields.iter().flat_map(|(name, it)| places(it, format!("{path}/{name}"))).collect()
        }
        Value::Array(items) => {
            items.iter().zip(0..).flat_map(|(it, at)| places(it, format!("{path}/{at}"))).collect()
        }
        _ => Vec::new(),
    };
    [vec![path], within].concat()
}

#[test]
fn no_wrong_value_in_any_place_is_a_panic() {
    let drill = call("deal", json!({ "request": { "topic": "PO", "seed": 1 } }));
    let request = json!({ "topics": ["RV"], "street": "river", "branch": "Medium:Check", "seed": 1 });
    let wrong = [
        json!(null),
        json!(0),
        json!(u32::MAX),
        json!(-1.5),
        json!(1e300),
        json!(""),
        json!("é{"),
        json!([]),
    ];
    let mut refused = 0;
    for (name, arguments) in [
        ("batch", json!({ "request": request, "count": 2 })),
        ("question", json!({ "drill": drill })),
        ("grade", json!({ "drill": drill, "choice": "A" })),
        (
            "equity",
            json!({ "ranges": ["AA", "KQs"], "options": { "board": "Kd7s2c", "samples": 9, "seed": 1 } }),
        ),
        ("icm", json!({ "stacks": [5, 3, 2], "payouts": [7, 3], "options": { "table": 3 } })),
    ] {
        try_call(name, &arguments).unwrap();
        for (place, value) in
            places(&arguments, String::new()).iter().flat_map(|at| wrong.iter().map(move |it| (at, it)))
        {
            let mut changed = arguments.clone();
            *changed.pointer_mut(place).unwrap() = value.clone();
            refused += usize::from(try_call(name, &changed).is_err());
        }
    }
    assert!(refused > 1000, "{refused}");
}
