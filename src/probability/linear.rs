//! Simultaneous linear equations, solved exactly.

use super::fraction::Fraction;

/// Each row has a factor for every unknown, and then the right-hand side. There is nothing without just one solution.
pub fn solve(mut rows: Vec<Vec<Fraction>>) -> Option<Vec<Fraction>> {
    for pivot in 0..rows.len() {
        let usable = (pivot..rows.len()).find(|row| !rows[*row][pivot].is_zero())?;
        rows.swap(pivot, usable);
        let unit: Vec<Fraction> = rows[pivot].iter().map(|entry| entry / &rows[pivot][pivot]).collect();
        for row in &mut rows {
            let factor = row[pivot].clone();
            for (entry, unit) in row.iter_mut().zip(&unit) {
                *entry -= &factor * unit;
            }
        }
        rows[pivot] = unit;
    }
    rows.into_iter().map(|mut row| row.pop()).collect()
}
