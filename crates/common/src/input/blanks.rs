//! Finds the spaces and line ends in decoded text.

#[inline]
pub fn is_blank(byte: &u8) -> bool {
    (*byte == b' ') | (*byte == b'\n')
}

/// Where the first blank is, or the length if there is none.
pub fn first_blank(bytes: &[u8]) -> usize {
    // A maze row is one long token, so pass over it in blocks that are tested all at once.
    let is_solid = |block: &&[u8]| !block.iter().fold(false, |any, byte| any | is_blank(byte));
    let solid = 32 * bytes.chunks_exact(32).take_while(is_solid).count();
    let blank = bytes[solid..].iter().position(is_blank);
    blank.map_or(bytes.len(), |offset| solid + offset)
}

pub fn count_lines(text: &[u8]) -> usize {
    // Sums that fit a byte let the compiler count many bytes at once.
    let count = |block: &[u8]| {
        block
            .iter()
            .map(|&byte| u8::from(byte == b'\n'))
            .sum::<u8>()
    };
    text.chunks(128)
        .map(|block| usize::from(count(block)))
        .sum()
}
