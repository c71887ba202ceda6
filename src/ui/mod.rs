pub fn run(_: Vec<std::path::PathBuf>) -> Result<(), String> {
    Ok(())
}
