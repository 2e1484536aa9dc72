use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

/// A toolchain's program, which a scan never needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Program {
    Java,
    Javac,
    Maven,
    Dotnet,
    Mono,
    Nginx,
}

impl Program {
    pub fn name(self) -> &'static str {
        match self {
            Self::Java => "java",
            Self::Javac => "javac",
            Self::Maven => "mvn",
            Self::Dotnet => "dotnet",
            Self::Mono => "mono",
            Self::Nginx => "nginx",
        }
    }

    /// What to install.
    pub fn package(self) -> &'static str {
        match self {
            Self::Java | Self::Javac => "a JDK, version 17 or later",
            Self::Maven => "Apache Maven",
            Self::Dotnet => "the .NET 10 SDK",
            Self::Mono => "Mono",
            Self::Nginx => "nginx",
        }
    }

    /// The folder that the toolchain's own variable names.
    fn home(self) -> Option<PathBuf> {
        match self {
            Self::Java | Self::Javac => Some(Path::new(&env::var_os("JAVA_HOME")?).join("bin")),
            Self::Dotnet => env::var_os("DOTNET_ROOT").map(PathBuf::from),
            // Debian keeps it off an ordinary user's PATH.
            Self::Nginx => Some(PathBuf::from("/usr/sbin")),
            Self::Maven | Self::Mono => None,
        }
    }

    /// The error says what to install.
    pub fn find(self) -> Result<PathBuf> {
        let (name, package) = (self.name(), self.package());
        (self.home())
            .and_then(|home| which::which(home.join(name)).ok())
            .or_else(|| which::which(name).ok())
            .with_context(|| format!("{name} is not on the PATH; install {package}"))
    }

    pub fn command(self) -> Result<Command> {
        let mut command = Command::new(self.find()?);
        if self == Self::Dotnet {
            // The SDK would otherwise use the network unasked.
            command.env("DOTNET_CLI_TELEMETRY_OPTOUT", "1");
            command.env("DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE", "1");
            command.env("DOTNET_GENERATE_ASPNET_CERTIFICATE", "false");
            command.env("DOTNET_NOLOGO", "1");
        }
        Ok(command)
    }
}
