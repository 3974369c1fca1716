//! How a call ends: a status, and a message for the calling thread.

use std::any::Any;
use std::cell::RefCell;
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

use tileway::{Error, ErrorKind};

use super::TilewayText;

/// How a call ended. "There is no route" is no failure, but a `TilewayOutcome`.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum TilewayStatus {
    /// It did what was asked.
    Ok,
    /// An argument is missing or out of range, or has no meaning with the others.
    BadArgument,
    /// A handle is null, has been freed, or is of another kind.
    BadHandle,
    /// A map's text or file cannot be read.
    BadFile,
    /// A cell is outside the map.
    Outside,
    /// Another unit holds the cell.
    Occupied,
    /// A fault in Tileway. What the call was changing refuses further use, but can be freed.
    InternalError,
    /// There is no memory for this on a map of this size. Nothing has changed, and smaller calls still work.
    OutOfMemory,
}

pub type Result<T> = std::result::Result<T, Failure>;

/// Boxed, so that results stay small.
pub struct Failure(Box<(TilewayStatus, String)>);

impl Failure {
    #[cold]
    pub fn new(status: TilewayStatus, message: &dyn Display) -> Self {
        Self(Box::new((status, message.to_string())))
    }

    pub fn argument(message: impl Display) -> Self {
        Self::new(TilewayStatus::BadArgument, &message)
    }

    pub fn file(message: impl Display) -> Self {
        Self::new(TilewayStatus::BadFile, &message)
    }

    /// The engine's error from reading a map, which is the file's fault unless memory ran out.
    pub fn reading(error: Error) -> Self {
        if matches!(error.kind(), ErrorKind::OutOfMemory { .. }) { error.into() } else { Self::file(error) }
    }

    pub fn parts(&self) -> (TilewayStatus, &str) {
        (self.0.0, &self.0.1)
    }

    fn of_panic(payload: &(dyn Any + Send)) -> Self {
        let cause = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref().copied());
        Self::new(TilewayStatus::InternalError, &format_args!("a fault in Tileway: {}", cause.unwrap_or("unknown")))
    }

    #[cold]
    fn report(self) -> TilewayStatus {
        let (status, message) = *self.0;
        // Destructors may call in after the thread's storage has gone.
        let _ = MESSAGE.try_with(|slot| slot.replace(message + "\0"));
        status
    }
}

impl From<Error> for Failure {
    #[cold]
    fn from(error: Error) -> Self {
        let status = match error.kind() {
            ErrorKind::Outside { .. } | ErrorKind::UnknownFloor { .. } => TilewayStatus::Outside,
            ErrorKind::Occupied { .. } => TilewayStatus::Occupied,
            ErrorKind::OutOfMemory { .. } => TilewayStatus::OutOfMemory,
            _ => TilewayStatus::BadArgument,
        };
        Self::new(status, &error)
    }
}

thread_local! {
    /// It ends in a zero byte.
    static MESSAGE: RefCell<String> = RefCell::new("\0".into());
}

/// Runs the body of a call.
pub fn attempt(job: impl FnOnce() -> Result<()>) -> TilewayStatus {
    // What a panic leaves half changed is behind a lock, which it poisons.
    let result = catch_unwind(AssertUnwindSafe(job)).unwrap_or_else(|payload| Err(Failure::of_panic(&*payload)));
    result.map_or_else(Failure::report, |()| TilewayStatus::Ok)
}

/// Runs the body of a call that has an answer, if there is a place for that.
pub fn answer<T: Copy>(out: Option<&mut T>, job: impl FnOnce() -> Result<T>) -> TilewayStatus {
    attempt(|| {
        let out = required(out, "out")?;
        *out = job()?;
        Ok(())
    })
}

pub fn required<T>(value: Option<T>, name: &str) -> Result<T> {
    #[cold]
    fn missing(name: &str) -> Failure {
        Failure::argument(format_args!("{name} is missing"))
    }
    value.ok_or_else(|| missing(name))
}

/// Why this thread's latest failed call failed, in words for people. Never null; it lasts until the next failure.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_last_error() -> TilewayText {
    MESSAGE.try_with(|message| TilewayText::terminated(&message.borrow())).unwrap_or(TilewayText::terminated("\0"))
}

/// The library's version, such as "0.1.0". `TILEWAY_VERSION` is the header's.
#[unsafe(no_mangle)]
pub extern "C" fn tileway_version() -> TilewayText {
    TilewayText::terminated(concat!(env!("CARGO_PKG_VERSION"), "\0"))
}
