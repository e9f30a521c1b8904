//! Cargo cannot see which files `include_dir!` reads, so it is told to watch their folder.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
