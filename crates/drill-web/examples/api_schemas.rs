//! Prints the JSON Schemas of the routes. `cargo xtask api-types` saves them.

fn main() {
    println!("{}", drill_web::api_schemas());
}
