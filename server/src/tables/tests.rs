use gridhall_games::puzzle::{Budget, Size};

use super::*;

/// Solves a board with this cache, and tells whether tables had to be built for it.
fn solving_builds(cache: &TableCache) -> bool {
    let mut built = false;
    let progress = |_, _| {
        built = true;
        ControlFlow::Continue(())
    };
    let solver = cache.solver(Board::default_goal(Size::Four), progress).unwrap();
    let start = "1 2 3 4 5 6 7 8 9 0 10 11 13 14 15 12".parse().unwrap();
    assert_eq!(solver.solve(start, &mut Budget::nodes(1000)).unwrap().to_string(), "RRD");
    built
}

#[test]
fn tables_are_built_once_and_again_only_when_damaged() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path().join("not/yet/there");
    let new_cache = || TableCache::new(Some(folder.clone()));
    assert!(solving_builds(&new_cache()));
    assert!(!solving_builds(&new_cache()));

    let path = folder.join(file_name(Home::Corner));
    let sound = fs::read(&path).unwrap();
    fs::write(folder.join(file_name(Home::Centre)), &sound).unwrap();
    assert!(load(&folder, Home::Centre).is_none(), "another home's tables");

    let flipped = |place: usize| {
        let mut bytes = sound.clone();
        bytes[place] ^= 1;
        bytes
    };
    let (short, long) = (sound[1..].to_vec(), [&sound[..], &[0]].concat());
    for damaged in [vec![], short, long, flipped(0), flipped(sound.len() - 1), flipped(1_000_000)] {
        fs::write(&path, damaged).unwrap();
        assert!(load(&folder, Home::Corner).is_none());
    }
    assert!(solving_builds(&new_cache()));
    assert!(fs::read(&path).unwrap() == sound);
}

#[test]
fn a_folder_that_cannot_be_written_still_solves() {
    let file = NamedTempFile::new().unwrap();
    let cache = TableCache::new(Some(file.path().join("inside a file")));
    assert!(solving_builds(&cache));
    assert!(cache.save_error().is_some());
    assert!(!solving_builds(&cache));
}

#[test]
fn a_cancelled_build_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    let cache = TableCache::new(Some(folder.path().to_owned()));
    let cancelled = cache.solver(Board::default_goal(Size::Four), |_, _| ControlFlow::Break(()));
    assert_eq!(cancelled.err(), Some(GaveUp::Cancelled));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}
