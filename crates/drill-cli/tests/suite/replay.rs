use crate::*;

const HAND: &str = "variant = 'NT'\nantes = [0, 0]\nblinds_or_straddles = [0.5, 1]\nmin_bet = 1\nstarting_stacks = [100, 100]\n\
                    actions = ['d dh p1 AsAh', 'd dh p2 ????', 'p2 f']\nplayers = ['Zoë', 'B']\n";

fn replay(bytes: &[u8], flags: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("hands.phhs"), bytes).unwrap();
    drill(&format!("replay hands.phhs {flags}")).current_dir(&folder).output().unwrap()
}

#[test]
fn a_hand_is_told_the_same_in_any_usual_encoding() {
    let told = stdout(replay(HAND.as_bytes(), ""));
    assert!(told.contains("B folds") && told.contains("Zoë 100.50, B 99.50"), "{told}");
    let utf_16: Vec<_> = format!("\u{feff}{HAND}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows: Vec<_> = HAND.chars().map(|letter| letter as u8).collect();
    for bytes in [utf_16, windows, HAND.replace('\n', "\r").into_bytes()] {
        assert_eq!(stdout(replay(&bytes, "")), told);
    }
}

#[test]
fn a_bad_hand_is_reported_and_the_rest_replay() {
    let output = replay(format!("[1]\n{}[2]\n{HAND}", HAND.replace("p2 f", "p1 f")).as_bytes(), "-f jsonl");
    let replayed: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        (output.status.code(), &replayed["finishing_stacks"]),
        (Some(2), &serde_json::json!([100.5, 99.5]))
    );
    assert!(String::from_utf8_lossy(&output.stderr).contains("hand 1: action 3"));
}
