//! Runs the real binary, and checks what every subcommand has in common.

use std::process::{Command, Output, Stdio};

/// The binary with these arguments, and none of the caller's settings.
pub fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hinkey"));
    for (name, _) in std::env::vars_os() {
        if name.to_str().is_some_and(|name| name == "DISCORD_TOKEN" || name.starts_with("HINKEY_")) {
            command.env_remove(name);
        }
    }
    command.args(args).stdin(Stdio::null());
    command
}

pub fn run(args: &[&str]) -> Output {
    command(args).output().expect("the binary starts")
}

/// The standard output of a command that must succeed.
#[track_caller]
pub fn succeeds(args: &[&str]) -> String {
    let output = run(args);
    assert!(output.status.success(), "{args:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).expect("the output is text")
}

/// The one line with which a command must refuse bad input.
#[track_caller]
pub fn refuses(args: &[&str]) -> String {
    let output = run(args);
    let line = String::from_utf8(output.stderr).expect("the error is text");
    assert_eq!(output.status.code(), Some(2), "{args:?}: {line}");
    assert_eq!((line.lines().count(), output.stdout.len()), (1, 0), "{args:?}: {line}");
    line.trim_end().to_owned()
}

#[test]
fn a_wrong_argument_is_one_line_that_names_it() {
    for (args, cause) in [
        (&["postion"][..], "'position'"),
        (&["position"], "<GAME>"),
        (&["position", "chess"], "expected checkers, hinkey or morris"),
        (&["position", "checkers", "--frmo", "x"], "'--frmo'"),
        (&["position", "two\n\nlines\u{1b}[2J"], "expected checkers"),
        (&["perft", "checkers"], "<DEPTH>"),
        (&["perft", "checkers", "-1"], "'-1'"),
        (&["perft", "checkers", "65"], "64"),
    ] {
        let line = refuses(args);
        assert!(line.contains(cause) && !line.contains(char::is_control), "{line}");
    }
}

#[test]
fn help_and_version_are_results() {
    assert!(succeeds(&["--help"]).contains("perft"));
    assert_eq!(succeeds(&["--version"]).trim(), concat!("hinkey ", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_closed_pipe_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = command(&["position", "hinkey"]).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish"] {
        let script = succeeds(&["completions", shell]);
        assert!(script.contains("doctor") && script.contains("config"), "{shell}");
    }
    assert!(refuses(&["completions", "dos"]).contains("bash"));
}
