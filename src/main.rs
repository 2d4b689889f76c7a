fn main() -> std::process::ExitCode {
    ghostword::run()
}
