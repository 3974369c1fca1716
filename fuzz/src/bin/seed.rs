//! Writes each target's first inputs and its dictionary into the folder that is the argument.

use std::{env, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    let top = PathBuf::from(env::args_os().nth(1).ok_or(io::Error::other("run `cargo xtask fuzz` instead"))?);
    for target in tileway_fuzz::TARGETS {
        let folder = top.join(target.name);
        fs::create_dir_all(folder.join("inputs"))?;
        for (number, seed) in (target.seeds)().iter().enumerate() {
            fs::write(folder.join(format!("inputs/seed-{number}")), seed)?;
        }
        fs::write(folder.join("dictionary"), tileway_fuzz::dictionary(target.sources))?;
    }
    Ok(())
}
