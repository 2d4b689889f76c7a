//! Where the snapshot tests keep their expected results.

/// Returns insta's settings for the snapshots in one folder of `tests/snapshots`.
pub fn snapshot_settings(folder: &str) -> insta::Settings {
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path(format!("{}/tests/snapshots/{folder}", env!("CARGO_MANIFEST_DIR")));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings
}
