//! C4 views of the architecture, as SVG and as source for other tools. `docs/diagrams.md` describes them.

mod code;
mod export;
mod layout;
mod selection;
mod sequence;
mod shapes;
mod structurizr;
mod svg;
mod text;
mod view;
mod views;

pub use code::code_view;
pub use sequence::{Message, Sequence};
pub use structurizr::workspace;
pub use text::slug;
pub use view::{Arrow, Level, Shape, Style, Subject, View};
pub use views::views;
