fn main() {
    // The pages are embedded by a macro, and Cargo would not notice a file that is added.
    println!("cargo::rerun-if-changed=web");
}
