fn main() {
    // The translations are embedded by a macro, and Cargo cannot see what a macro reads.
    println!("cargo::rerun-if-changed=locales");
}
