//! Numbers the orders of `0..n`, so that a table needs no keys.

/// The place of `order` in the dictionary of all orders of its items, which must all differ.
pub fn rank(order: &[u8]) -> usize {
    let mut rank = 0;
    for (place, item) in order.iter().enumerate() {
        let smaller_after = order[place + 1..].iter().filter(|&other| other < item).count();
        rank = rank * (order.len() - place) + smaller_after;
    }
    rank
}

/// The inverse of [`rank`]: fills `order` with the order that has this rank.
pub fn unrank(mut rank: usize, order: &mut [u8]) {
    for place in (0..order.len()).rev() {
        let choices = order.len() - place;
        let item = (rank % choices) as u8;
        rank /= choices;
        order[place] = item;
        for later in &mut order[place + 1..] {
            *later += u8::from(*later >= item);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_follow_the_dictionary() {
        let dictionary = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        for (place, expected) in dictionary.iter().enumerate() {
            let mut order = [0; 3];
            unrank(place, &mut order);
            assert_eq!((&order, rank(expected)), (expected, place));
        }
    }
}
