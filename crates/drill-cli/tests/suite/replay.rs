use crate::*;

pub(crate) const HAND: &str = "variant = 'NT'\nantes = [0, 0]\nblinds_or_straddles = [0.5, 1]\nmin_bet = 1\nstarting_stacks = [100, 100]\n\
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

#[test]
fn western_names_are_read_from_a_windows_file() {
    for name in ["José", "Müller", "Søren", "Åsa", "François", "Peña", "£uck", "Þór", "João"] {
        let windows: Vec<_> = HAND.replace("Zoë", name).chars().map(|letter| letter as u8).collect();
        assert!(stdout(replay(&windows, "")).contains(name), "{name}");
    }
}

#[test]
fn a_replay_gives_the_pot_played_for_and_says_what_it_cannot_know() {
    let replayed =
        |text: &str| serde_json::from_str::<Value>(&stdout(replay(text.as_bytes(), "-f jsonl"))).unwrap();
    let folded = replayed(&HAND.replace("[100, 100]", "[100, inf]"));
    assert_eq!((&folded["pot"], &folded["total_pot"]), (&0.into(), &1.into()));
    assert_eq!(folded["finishing_stacks"], serde_json::json!([100.5, null]));
    assert_eq!(folded["net"], serde_json::json!([0.5, -0.5]));

    let hidden =
        HAND.replace("'p2 f'", "'p2 cbr 100', 'p1 cc', 'p2 sm ????', 'd db 2c7d9h', 'd db 3s', 'd db 4d'");
    assert_eq!(replayed(&hidden)["finished"], false);
    assert!(
        stdout(replay(hidden.as_bytes(), "")).contains("The winner cannot be known without the cards of B")
    );
}

#[test]
fn a_very_long_name_is_printed() {
    let name = "x".repeat(70_000);
    assert!(stdout(replay(HAND.replace("Zoë", &name).as_bytes(), "")).contains(&name));
}

#[test]
fn a_player_named_you_is_told_in_the_second_person() {
    let hand = HAND.replace("Zoë", "You").replace("'p2 f'", "'p2 cbr 3', 'p1 cbr 100', 'p2 f'");
    let told = stdout(replay(hand.as_bytes(), ""));
    for line in [
        "You post the big blind",
        "B raises to 3",
        "You raise to 100 and are all-in",
        "You take back 97",
        "You win 6",
    ] {
        assert!(told.contains(line), "{told}");
    }
}
