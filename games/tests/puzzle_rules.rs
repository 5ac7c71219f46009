//! Boards, moves, and reading both as people type them.

use gridhall_games::puzzle::{
    BadBoard, BadMoves, Board, Impossible, Move, Moves, Puzzle, Size, WrongTiles,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn board(text: &str) -> Board {
    text.parse().unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

fn moves(text: &str) -> Moves {
    text.parse().unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

fn wrong_tiles(text: &str) -> WrongTiles {
    match text.parse::<Board>() {
        Err(BadBoard::Tiles(wrong)) => wrong,
        other => panic!("{text:?} gave {other:?}"),
    }
}

#[test]
fn a_3x3_board_is_read_as_people_type_it() {
    let expected = Board::new(&[2, 8, 3, 1, 6, 4, 7, 0, 5]).unwrap();
    for typed in [
        "283164705",
        " 2 8 3 1 6 4 7 0 5\n",
        "2，8，3，1，6，4，7，0，5",
        "２８３１６４７０５",
        "2、8、3；1、6、4；7、空、5。",
        "283/164/7_5",
        "283 164 7*5",
        "283-164-705",
        "2831647.5",
        "2 8 3\r\n1 6 4\r\n7 - 5\r\n",
        "\u{feff}2\t8\t3\n1\t6\t4\n7\tx\t5",
        "[[2, 8, 3], [1, 6, 4], [7, 0, 5]]",
        "(('2','8','3'),('1','6','4'),('7','_','5'))",
        "+---+---+---+\n| 2 | 8 | 3 |\n| 1 | 6 | 4 |\n| 7 | 0 | 5 |\n+---+---+---+",
        "┌─────┐\n│2 8 3│\n│1 6 4│\n│7 □ 5│\n└─────┘",
    ] {
        assert_eq!(board(typed), expected, "{typed:?}");
    }
}

#[test]
fn a_4x4_board_is_read_as_people_type_it() {
    for typed in [
        "1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,0",
        "01 02 03 04\n05 06 07 08\n09 10 11 12\n13 14 15 __",
        "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 .",
        "123456789ABCDEF0",
    ] {
        assert_eq!(board(typed), Board::default_goal(Size::Four), "{typed:?}");
    }
}

#[test]
fn wrong_tiles_are_named() {
    let wrong = wrong_tiles("283164755");
    assert_eq!((wrong.repeated, wrong.missing), (vec![5], vec![0]));
    let wrong = wrong_tiles("28316470");
    assert_eq!((wrong.found, wrong.missing), (8, vec![5]));
    let wrong = wrong_tiles("283164709");
    assert_eq!((wrong.too_big, wrong.missing), (vec![9], vec![5]));
    let wrong = wrong_tiles("1 2 3 4 5 6 7 8 9 10 11 12 13 15 0");
    assert_eq!((wrong.size, wrong.missing), (Size::Four, vec![14]));
    // 261 is 5 in a byte.
    assert_eq!(wrong_tiles("2 8 3 1 6 4 7 0 261").too_big, [261]);
    assert_eq!(wrong_tiles("2831647055").repeated, [5]);
    assert_eq!(wrong_tiles("").found, 0);
}

#[test]
fn other_text_is_no_board() {
    assert_eq!("hello".parse::<Board>(), Err(BadBoard::Stray('h')));
    assert_eq!("2 8 3 -1 6 4 7 0 5".parse::<Board>(), Err(BadBoard::Stray('-')));
    assert_eq!("1 ".repeat(Board::MAX_TEXT_BYTES).parse::<Board>(), Err(BadBoard::TooLong));
}

#[test]
fn moves_are_read_as_people_type_them() {
    for typed in [
        "UULDR",
        "u u l d r",
        "ＵＵＬＤＲ",
        "['Up', 'Up', 'Left', 'Down', 'Right']",
        "上、上、左、下、右",
        "↑↑←↓→",
        "U → U → L → D → R",
        "U->U->L->D->R.",
    ] {
        assert_eq!(moves(typed).to_string(), "UULDR", "{typed:?}");
    }
    assert_eq!("UU?D".parse::<Moves>(), Err(BadMoves::Stray { index: 2, found: '?' }));
    assert_eq!(moves(&"U".repeat(Moves::MAX)).len(), Moves::MAX);
    assert_eq!("U".repeat(Moves::MAX + 1).parse::<Moves>(), Err(BadMoves::TooLong));
}

#[test]
fn the_blank_moves_and_stops_at_the_edge() {
    let start = board("283164705");
    assert_eq!(start.play(&moves("UULDR")), Ok(Board::default_goal(Size::Three)));
    let off_board = start.play(&moves("UUUD")).unwrap_err();
    assert_eq!((off_board.index, off_board.board), (2, board("203184765")));
    assert_eq!(board("283064715").slide(Move::Left), None, "rows do not wrap");
    assert_eq!(board("280364715").slide(Move::Right), None, "rows do not wrap");
}

#[test]
fn a_click_slides_only_a_tile_beside_the_blank() {
    let clicks: Vec<_> =
        (0..=u8::MAX).filter_map(|cell| Some((cell, board("283064715").click(cell)?))).collect();
    assert_eq!(clicks, [(0, Move::Up), (4, Move::Right), (6, Move::Down)]);
}

#[test]
fn loyds_puzzle_is_unsolvable_and_the_counts_say_why() {
    let goal = Board::default_goal(Size::Four);
    let start = board("1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0");
    let Err(Impossible::Unsolvable(parity)) = Puzzle::new(start, goal) else { panic!("solvable") };
    assert_eq!((parity.start.inversions, parity.start.blank_row), (1, Some(4)));
    assert_eq!((parity.start.total(), parity.goal.total()), (5, 4));
    assert_eq!(Puzzle::new(board("283164705"), goal), Err(Impossible::SizesDiffer));
}

fn any_board() -> impl Strategy<Value = Board> {
    prop_oneof![Just(9), Just(16)]
        .prop_flat_map(|cells| Just((0..cells).collect::<Vec<u8>>()).prop_shuffle())
        .prop_map(|tiles| Board::new(&tiles).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_written_board_reads_back(start in any_board()) {
        prop_assert_eq!(start.to_string().parse(), Ok(start));
    }

    #[test]
    fn any_text_is_refused_or_holds_every_tile(text in r"[0-9_x ,.\-]{0,30}|\PC{0,20}") {
        if let Ok(read) = text.parse::<Board>() {
            prop_assert!((0..read.size().cells()).all(|tile| read.tiles().any(|t| t == tile)));
        }
    }

    #[test]
    fn sliding_keeps_a_board_solvable_and_a_swap_does_not(
        goal in any_board(),
        walk in prop::collection::vec(prop::sample::select(&Move::ALL[..]), 0..60),
    ) {
        let start = walk.into_iter().fold(goal, |board, step| board.slide(step).unwrap_or(board));
        prop_assert!(Puzzle::new(start, goal).is_ok());
        let swap = |tile| match tile { 1 => 2, 2 => 1, other => other };
        let swapped = Board::new(&start.tiles().map(swap).collect::<Vec<_>>()).unwrap();
        prop_assert!(Puzzle::new(swapped, goal).is_err());
    }
}
