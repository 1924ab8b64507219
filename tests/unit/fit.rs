//! Fitting text and windows on the stage.

use crate::cli::stage::fit::{last_columns, padded, window};

#[test]
fn wide_characters_take_two_columns() {
    assert_eq!(padded("机器人走", 7), "机器…  ");
    assert_eq!(last_columns("机器人", 5), "器人");
}

#[test]
fn a_window_stays_inside_at_both_ends() {
    assert_eq!(
        [window(0, 100, 10), window(50, 100, 10), window(999, 100, 10)],
        [0..10, 45..55, 90..100]
    );
    assert_eq!(window(2, 3, 10), 0..3);
}
