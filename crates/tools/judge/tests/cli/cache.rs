//! The cache of builds is used, and is never stale.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use crate::sandbox::{Sandbox, has, judge};

/// Whether `a.cpp` prints 1.
fn passes(sandbox: &Sandbox, flags: &str) -> bool {
    let mut judge = judge();
    judge.env("XDG_CACHE_HOME", sandbox.path("cache")).current_dir(sandbox.path(""));
    judge.args(["test", "--source", "a.cpp", "--no-cause", "--time-limit", "60", "--flags", flags]);
    let output = judge.output().unwrap();
    assert!(output.status.code() < Some(2), "{output:?}");
    output.status.success()
}

/// Changes a file, and gives it the same old time as before.
fn change(sandbox: &Sandbox, name: &str, text: &str) {
    sandbox.write(name, text);
    let old = SystemTime::UNIX_EPOCH + Duration::from_hours(99_999);
    File::options().write(true).open(sandbox.path(name)).unwrap().set_modified(old).unwrap();
}

#[test]
fn any_change_to_a_source_a_header_or_the_flags_is_built() {
    if !has("g++") {
        return;
    }
    let sandbox = Sandbox::with(&[("1.in", ""), ("1.out", "1")]);
    change(&sandbox, "far/far.h", "#define FAR 0\n");
    let far = sandbox.path("far/far.h");
    let source = format!(
        "#include <cstdio>\n#include \"near.h\"\n#include \"{}\"\nint main() {{ printf(\"%d\", NEAR + FAR + FLAG); }}",
        far.display()
    );
    change(&sandbox, "a.cpp", &source);
    change(&sandbox, "near.h", "#define NEAR 1\n");
    assert!(passes(&sandbox, "-DFLAG=0") && passes(&sandbox, "-DFLAG=0"));
    if cfg!(target_os = "linux") {
        assert_eq!(fs::read_dir(sandbox.path("cache/search-problems/builds")).unwrap().count(), 1);
    }
    assert!(!passes(&sandbox, "-DFLAG=1"));
    change(&sandbox, "far/far.h", "#define FAR 1\n");
    assert!(!passes(&sandbox, "-DFLAG=0"));
    change(&sandbox, "near.h", "#define NEAR 0\n");
    assert!(passes(&sandbox, "-DFLAG=0"));
    change(&sandbox, "a.cpp", &source.replace("+ FAR", "- FAR"));
    assert!(!passes(&sandbox, "-DFLAG=0"));
}

/// GCC passes over a precompiled header that does not fit, in silence unless it has these flags.
#[test]
fn the_precompiled_header_fits_the_programs_that_get_it() {
    if !has("g++") || !cfg!(target_os = "linux") {
        return;
    }
    let sandbox = Sandbox::with(&[("1.in", ""), ("1.out", "1")]);
    for number in 0..3 {
        let main = format!("int main() {{ std::cout << 1; }} // {number}");
        sandbox.write("a.cpp", format!("#include <bits/stdc++.h>\n{main}"));
        assert!(passes(&sandbox, "-Winvalid-pch -Werror"));
    }
    let builds = fs::read_dir(sandbox.path("cache/search-problems/builds")).unwrap();
    assert!(builds.flatten().any(|it| it.path().join("made/judge-all.h.gch").is_file()));
}
