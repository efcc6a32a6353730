use std::process::ExitCode;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[tokio::main]
async fn main() -> ExitCode {
    revanche::cli::run().await.unwrap_or_else(|error| {
        eprintln!("revanche: {error:#}");
        ExitCode::FAILURE
    })
}
