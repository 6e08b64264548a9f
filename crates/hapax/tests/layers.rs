//! The rules of the architecture that the compiler does not keep.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

/// The crates that a package is built from.
fn built_from(package: &str) -> BTreeSet<String> {
    let tree = Command::new(env!("CARGO"))
        .args([
            "tree",
            "--offline",
            "--no-default-features",
            "--edges=normal,build",
            "--prefix=none",
        ])
        .args(["--package", package])
        .output()
        .unwrap();
    assert!(tree.status.success(), "{}", String::from_utf8_lossy(&tree.stderr));
    let lines = String::from_utf8(tree.stdout).unwrap();
    lines.lines().filter_map(|line| line.split(' ').next()).map(str::to_owned).collect()
}

#[test]
fn the_checker_and_the_engine_share_only_the_model() {
    let (checker, engine) = (built_from("hapax-check"), built_from("hapax-engine"));
    assert!(checker.contains("hapax-check") && engine.contains("hapax-engine"));
    let shared: Vec<_> = checker.intersection(&engine).filter(|n| n.starts_with("hapax")).collect();
    assert_eq!(shared, ["hapax-model"]);
}

#[test]
fn the_library_alone_has_no_server_pdf_or_command_line() {
    let library = built_from("hapax");
    assert!(library.contains("hapax-engine"));
    for heavy in ["hapax-server", "hapax-draw", "axum", "tokio", "sqlx", "krilla", "clap"] {
        assert!(!library.contains(heavy), "{heavy}");
    }
}

#[test]
fn the_engine_has_no_files_clock_or_threads() {
    fn scan(path: &Path) -> usize {
        if path.is_dir() {
            return path.read_dir().unwrap().map(|entry| scan(&entry.unwrap().path())).sum();
        }
        if path.ends_with("tests.rs") {
            return 0;
        }
        let source = std::fs::read_to_string(path).unwrap();
        for module in ["std::fs", "std::time", "std::thread", "std::net", "std::env", "println!"] {
            assert!(!source.contains(module), "{module} in {}", path.display());
        }
        1
    }
    assert!(scan(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../hapax-engine/src")) > 20);
}
