//! Collecting with little code. Each use of std's `collect` adds about 150 bytes to the wasm.

pub trait Listed: Iterator + Sized {
    /// The items in a `Vec`, which grows as they come. Use `collect` where they are many.
    #[inline(always)]
    fn listed(self) -> Vec<Self::Item> {
        let mut list = Vec::new();
        for item in self {
            list.push(item);
        }
        list
    }
}

impl<I: Iterator> Listed for I {}
