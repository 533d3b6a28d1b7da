use std::ops::{BitAnd, Sub};

/// The cells of a set that has a bit for each, in rising order.
#[inline]
pub(crate) fn members<Set>(mut set: Set) -> impl Iterator<Item = usize>
where
    Set: Copy + PartialEq + From<u8> + Into<u128> + BitAnd<Output = Set> + Sub<Output = Set>,
{
    std::iter::from_fn(move || {
        let cell = (set != Set::from(0)).then(|| set.into().trailing_zeros() as usize)?;
        set = set & (set - Set::from(1));
        Some(cell)
    })
}
