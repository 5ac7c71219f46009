use std::hash::{DefaultHasher, Hash, Hasher};
use std::{fs, io};

fn main() -> io::Result<()> {
    // The translations are embedded by a macro, and Cargo cannot see what a macro reads.
    println!("cargo::rerun-if-changed=locales");

    // Two builds speak bincode only if this number is the same, and otherwise JSON. So it may change
    // without need, but must change with any type. `wire.d.ts` covers the types of the games crate.
    let mut files = vec!["wire.d.ts".into()];
    for entry in fs::read_dir("src")? {
        files.push(entry?.path());
    }
    files.sort();
    let mut hasher = DefaultHasher::new();
    for file in files {
        // By lines, so that a checkout with Windows line ends gives the same number.
        fs::read_to_string(file)?.lines().for_each(|line| line.hash(&mut hasher));
    }
    println!("cargo::rerun-if-changed=src");
    println!("cargo::rerun-if-changed=wire.d.ts");
    println!("cargo::rustc-env=WIRE_TYPES_HASH={}", hasher.finish());
    Ok(())
}
