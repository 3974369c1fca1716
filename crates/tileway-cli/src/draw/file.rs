//! The file that `--picture` names.

use std::{path::PathBuf, str::FromStr};

use anyhow::{Context, Result, bail};

use super::{Scene, canvas::Canvas, picture, signature::is_own_picture};
use crate::{import::Import, output, overwrite};

#[derive(Clone)]
pub struct PictureFile {
    path: PathBuf,
    encode: fn(&Canvas) -> Result<Vec<u8>>,
}

impl FromStr for PictureFile {
    type Err = anyhow::Error;

    fn from_str(name: &str) -> Result<Self> {
        let encode = match name.to_ascii_lowercase().rsplit_once('.') {
            Some((_, "svg")) => Canvas::svg,
            Some((_, "png")) => Canvas::png,
            _ => bail!("a picture's name must end in .svg or .png"),
        };
        Ok(Self { path: name.into(), encode })
    }
}

impl PictureFile {
    pub fn can_move(&self) -> bool {
        self.path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("svg"))
    }

    pub fn save(&self, scene: &Scene, import: &Import) -> Result<()> {
        let failure = || format!("cannot write {}", self.path.display());
        overwrite::check(&self.path, import, "a picture that Tileway drew", is_own_picture).with_context(failure)?;
        let view = picture::view(scene);
        let bytes = (self.encode)(&picture::paint(scene, &view))?;
        output::save(&self.path, &bytes).with_context(failure)?;
        if let Some(caption) = view.caption(scene) {
            output::note(&format!("{} shows {caption}", self.path.display()));
        }
        Ok(())
    }
}
