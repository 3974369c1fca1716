//! Installing without root, on a pretended machine that has nothing but `id` and `env`.

#![cfg(unix)]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

/// What a task says, with each command that it gave to `env`.
fn install(user: u32, setting: Option<&str>) -> String {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("sudo");
    fs::create_dir_all(&folder).unwrap();
    for (name, script) in [("id", format!("echo {user}")), ("env", "echo \"ran: $*\" >&2; exit 1".into())] {
        fs::write(folder.join(name), format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(folder.join(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let mut task = Command::new(env!("CARGO_BIN_EXE_xtask"));
    task.args(["dist", "cpp"]).env_clear().env("PATH", folder).envs(setting.map(|value| ("TILEWAY_SUDO", value)));
    String::from_utf8(task.output().unwrap().stderr).unwrap()
}

#[test]
fn sudo_runs_only_when_it_is_allowed() {
    for setting in [None, Some("0")] {
        let said = install(1000, setting);
        assert!(said.contains("please install cmake") && !said.contains("ran:"), "{said}");
    }
    assert!(install(1000, Some("1")).contains("ran: sudo apt-get"));
    assert!(install(0, None).contains("ran: apt-get"));
}
