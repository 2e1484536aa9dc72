//! Regression tests made of HTTP exchanges with the old system. `docs/http-tests.md` is the manual.

pub mod api;
mod carry;
mod compare;
mod cookies;
pub mod export;
mod fields;
pub mod har;
mod ids;
mod junit_xml;
mod message;
mod pattern;
mod pinned;
mod placeholder;
mod player;
mod proxy;
mod recorder;
mod recording;
mod replay;
mod secrets;
mod site;
mod varying;

pub use compare::Difference;
pub use message::{Content, Request, Response};
pub use pinned::{Endpoints, Pinned, PinnedTest};
pub use proxy::{Event, record};
pub use recording::{Exchange, Recording};
pub use replay::{Outcome, Replay, Replayed, Verdict};
pub use site::{Site, base_path, base_url};
pub use varying::Varying;
