//! Counts all move sequences, second by second, forwards and with room to spare, marking nothing.

fn main() {
    proconio::input! { n: usize, k: usize }
    let size = 3 * n.max(k) + 10;
    let mut ways = vec![0u64; size];
    ways[n] = 1;
    let mut seconds = 0;
    while ways[k] == 0 {
        let mut later = vec![0u64; size];
        for (x, &count) in ways.iter().enumerate().filter(|(_, &count)| count > 0) {
            for next in [x.wrapping_sub(1), x + 1, 2 * x] {
                if next < size {
                    later[next] = later[next].saturating_add(count);
                }
            }
        }
        (ways, seconds) = (later, seconds + 1);
    }
    println!("{seconds}\n{}", ways[k]);
}
