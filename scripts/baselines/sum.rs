//! Input alone: a count, then that many numbers, stored and added up.

fn main() {
    let mut console = common::Console::open();
    proconio::input! { from &mut console, count: usize, values: [i64; count] }
    writeln!(console, "{}", values.iter().sum::<i64>());
}
