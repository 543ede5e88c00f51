//! What a chain says that it holds, against what the allocator has given it.

use crate::Data;
use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
};

thread_local!(static HELD: Cell<usize> = const { Cell::new(0) });

/// Counts by thread, as each test has its own.
struct Counting;

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        HELD.set(HELD.get().wrapping_add(layout.size()));
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.set(HELD.get().wrapping_sub(layout.size()));
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn checkpoints_take_what_they_say() {
    for (points, sweeps) in [(30, 700), (5000, 5)] {
        let data = Data::three_blobs(points);
        let before = HELD.get();
        let (mut mixture, mut checkpoints) = (data.swept(0), Vec::with_capacity(8));
        for _ in 0..8 {
            mixture.sweep(sweeps);
            checkpoints.push(mixture.clone());
        }
        drop(mixture);
        let said: usize = checkpoints.iter().map(|checkpoint| checkpoint.bytes()).sum();
        let ratio = HELD.get().wrapping_sub(before) as f64 / said as f64;
        assert!((0.9..1.25).contains(&ratio), "{points} points take {ratio} times what is said");
    }
}

#[test]
fn a_longer_run_takes_no_more() {
    let before = HELD.get();
    let mut mixture = Data::three_blobs(30).swept(0);
    let mut most_over = |sweeps: u32| {
        let held = |_| {
            mixture.sweep(1);
            HELD.get().wrapping_sub(before)
        };
        (0..sweeps).map(held).max().unwrap()
    };
    let (early, late) = (most_over(2000), most_over(14_000));
    assert!(late < early + early / 10, "{early} bytes, then {late}");
}
