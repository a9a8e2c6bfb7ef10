//! Random inputs against a brute force.

#[path = "../../common/tests/support/mod.rs"]
mod support;

use proptest::prelude::*;

/// Sweeps the whole grid, shortening walks, until nothing changes.
fn brute_force(free: &[Vec<bool>]) -> Option<usize> {
    let (rows, columns) = (free.len(), free[0].len());
    let mut cells = vec![vec![None; columns + 2]; rows + 2];
    cells[0][1] = Some(0);
    loop {
        let before = cells.clone();
        for r in 1..=rows {
            for c in (1..=columns).filter(|c| free[r - 1][c - 1]) {
                let around = [
                    cells[r - 1][c],
                    cells[r + 1][c],
                    cells[r][c - 1],
                    cells[r][c + 1],
                ];
                cells[r][c] = around.into_iter().flatten().min().map(|best| best + 1);
            }
        }
        if cells == before {
            return cells[rows][columns];
        }
    }
}

proptest! {
    #![proptest_config(support::stress_config())]

    #[test]
    fn agrees_with_brute_force(
        free in prop_oneof![(1..=12usize, 0.7..0.9), (60..=140usize, 0.9..1.0)].prop_flat_map(|(columns, share)| {
            prop::collection::vec(prop::collection::vec(prop::bool::weighted(share), columns), 1..=12)
        }),
        gap in prop::sample::select(vec!["", " "]),
    ) {
        let mut input = format!("{} {}\n", free.len(), free[0].len());
        for row in &free {
            let digits: Vec<_> = row.iter().map(|&free| if free { "1" } else { "0" }).collect();
            input += &(digits.join(gap) + "\n");
        }
        let expected = brute_force(&free).map_or("-1".into(), |cells| cells.to_string());
        support::compare(&input, &(expected + "\n"))?;
    }
}
