//! These folders are embedded in the binary, which Cargo cannot tell by itself.

fn main() {
    println!("cargo::rerun-if-changed=rulesets");
    println!("cargo::rerun-if-changed=templates/agents");
    println!("cargo::rerun-if-changed=templates/migrate/dotnet-to-spring");
    println!("cargo::rerun-if-changed=templates/migrate");
    println!("cargo::rerun-if-changed=templates/translate");
    println!("cargo::rerun-if-changed=templates/migrate/dotnet-to-core");
}
