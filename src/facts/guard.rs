//! Who may use an entry point, as far as declarations say.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Guard {
    Unknown,
    Anyone,
    SignedIn,
    Roles(Vec<String>),
    /// This class asks for a login, but its code chooses the addresses for which it does.
    CheckedBy(String),
}

impl Guard {
    /// Whether something is known to check the visitor.
    pub fn checks(&self) -> bool {
        !matches!(self, Self::Unknown | Self::Anyone)
    }

    /// As it is stored and shown.
    pub fn text(&self) -> Option<String> {
        match self {
            Self::Unknown => None,
            Self::Anyone => Some("anyone".into()),
            Self::SignedIn => Some("signed in".into()),
            Self::Roles(roles) => Some(format!("roles: {}", roles.join(", "))),
            Self::CheckedBy(class) => Some(format!("checked by {class}")),
        }
    }

    /// Undoes [`Self::text`].
    pub(super) fn from_text(text: Option<&str>) -> Self {
        match text {
            None => Self::Unknown,
            Some("anyone") => Self::Anyone,
            Some(text) if let Some(roles) = text.strip_prefix("roles: ") => {
                Self::Roles(roles.split_terminator(", ").map(str::to_owned).collect())
            }
            Some(text) if let Some(class) = text.strip_prefix("checked by ") => {
                Self::CheckedBy(class.to_owned())
            }
            Some(_) => Self::SignedIn,
        }
    }
}
