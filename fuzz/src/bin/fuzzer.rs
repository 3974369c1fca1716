//! libFuzzer, over the target that `TILEWAY_FUZZ` names.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| drop((tileway_fuzz::CHOSEN.run)(input)));
