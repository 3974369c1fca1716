//! Names the shared library, so that programs look for it by name and not where it was built. Android insists on that.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let target_is = |key, value| env::var(format!("CARGO_CFG_TARGET_{key}")).is_ok_and(|found| found == value);
    if target_is("VENDOR", "apple") {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-install_name,@rpath/libtileway_ffi.dylib");
    } else if target_is("FAMILY", "unix") {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-soname,libtileway_ffi.so");
    }
}
