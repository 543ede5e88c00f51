//! `bytes()` against what the allocator sees.

use super::bars::bars;
use crp_viz::model::topics::{Banquet, Sampler, WordDice};
use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
};

thread_local!(static HELD: Cell<isize> = const { Cell::new(0) });

struct Counting;

// Safety: every call is passed on to the system's allocator as it came.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        HELD.set(HELD.get() + layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        HELD.set(HELD.get() - layout.size() as isize);
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn assert_clone_costs(value: &impl Clone, bytes: usize) {
    let before = HELD.get();
    let _clone = Box::new(value.clone());
    let ratio = bytes as f64 / (HELD.get() - before) as f64;
    assert!((0.95..1.1).contains(&ratio), "{bytes} bytes is {ratio} of the truth");
}

#[test]
fn a_sampler_knows_its_size_and_does_not_grow_with_its_sweeps() {
    let lda = Sampler::lda(bars(30, 5), 100, 1.0, 0.1, 1);
    for sampler in [lda, Sampler::franchise(bars(30, 5), 5.0, 1.0, 0.1, 1)] {
        let mut sampler = sampler.unwrap();
        sampler.sweep(200);
        let held = HELD.get();
        sampler.sweep(3000);
        assert!(HELD.get() - held < 1000, "{} bytes more", HELD.get() - held);
        assert_clone_costs(&sampler, sampler.bytes());
    }
}

#[test]
fn a_banquet_knows_its_size() {
    for concentration in [2.0, 1000.0] {
        let dice = WordDice::new(6, 10, 0.1, 1);
        let mut banquet = Banquet::new(3, concentration, concentration, dice, 1);
        (0..3000).for_each(|_| _ = banquet.step());
        assert_clone_costs(&banquet, banquet.bytes());
    }
}
