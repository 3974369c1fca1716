//! The web page. Its linting and tests run with those of the npm package.

use anyhow::Result;
use xshell::cmd;

use crate::js;
use crate::workspace::{root, shell};

/// Serves it on loopback until interrupted, and shows each change to its source at once.
pub fn serve() -> Result<()> {
    npm(&["start"])
}

pub fn dist() -> Result<()> {
    npm(&["build", "--", "--emptyOutDir", "--outDir", &root().join("dist/playground").to_string_lossy()])
}

/// Takes the README's picture.
pub fn picture() -> Result<()> {
    js::browser()?;
    npm(&["picture", "--", &root().join("docs/town.gif").to_string_lossy()])
}

/// Runs one of its scripts over a fresh build of the package.
fn npm(script: &[&str]) -> Result<()> {
    js::build()?;
    let sh = shell()?;
    Ok(cmd!(sh, "npm run --silent --workspace tileway-playground {script...}").run()?)
}
