use std::io::Write;
use std::path::Path;
use std::process::Stdio;

use crate::*;

pub(crate) fn typing(keys: &str, data: &Path) -> String {
    let mut command = drill("train --topic squeeze-play,solved-flop --data");
    let mut child = command.arg(data).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(keys.as_bytes()).unwrap();
    stdout(child.wait_with_output().unwrap())
}

#[test]
fn a_bad_key_is_asked_again_and_the_end_of_input_ends_the_session() {
    let folder = tempfile::tempdir().unwrap();
    let session = typing("z\n b \r\n3\n", folder.path());
    assert_eq!(
        ["not an option", "You chose B", "You chose C", "of 2 right"]
            .map(|text| session.matches(text).count()),
        [1; 4]
    );
    assert!(typing("q\na\n", folder.path()).contains("0 of 0 right"));
    let stats =
        |flags: &str| stdout(drill(&format!("stats {flags} --data")).arg(folder.path()).output().unwrap());
    assert!(stats("").contains("of 2 right"));
    assert_eq!(serde_json::from_str::<Value>(&stats("--export")).unwrap()["answers"][1]["choice"], 2);
}

#[test]
fn a_chosen_matchup_is_dealt_and_an_impossible_one_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let train = |flags: &str| {
        drill(&format!("train {flags} --data")).arg(folder.path()).stdin(Stdio::null()).output().unwrap()
    };
    let shown =
        stdout(train("--seat co --versus sb --pot-type 4bet --stack 80 --board Js8s3s --street flop"));
    for part in ["Solved flop", "Cutoff", "Small Blind", "80 BB", "4-bet"] {
        assert!(shown.contains(part), "{part}: {shown}");
    }
    for (flags, cause) in [
        ("--seat co --versus co", "the same seat"),
        ("--seat co --topic squeeze-play", "only to solved spots"),
    ] {
        let refused = train(flags);
        assert!(!refused.status.success());
        assert!(String::from_utf8_lossy(&refused.stderr).contains(cause), "{flags}");
    }
}
