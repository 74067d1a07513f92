//! Sources as people save them.

use std::time::Duration;

use runner::{CompileError, Ending, Limits, MEBIBYTE, Program, Toolchain};
use testkit::has;

crate::tests![
    another_standard_is_named,
    flags_reach_the_compiler,
    java_needs_no_matching_name_and_only_live_memory_counts,
    java_takes_the_classes_beside_it_that_it_uses,
    python_is_checked_before_it_runs,
    a_thread_at_work_is_not_asleep,
];

const LIMITS: Limits =
    Limits { time: Duration::from_mins(1), memory_bytes: 64 * MEBIBYTE, output_bytes: 1 << 20 };

fn build(toolchain: &Toolchain, name: &str, text: impl AsRef<[u8]>) -> anyhow::Result<Program> {
    let folder = runner::scratch_path("source")?;
    std::fs::create_dir(&folder)?;
    std::fs::write(folder.join(name), text)?;
    toolchain.build(&folder.join(name))
}

fn another_standard_is_named() {
    if !has("g++") {
        return;
    }
    let source =
        "#include <array>\nusing namespace std;\nint size[9];\nint main() { return size[0]; }";
    let under = |std: &str| Toolchain { std: Some(std.into()), ..Toolchain::default() };
    let error: CompileError = build(&under("17"), "A.Cpp", source).unwrap_err().downcast().unwrap();
    assert_eq!(error.summary, "g++ cannot compile A.Cpp (it compiles with --std c++14)");
    assert!(build(&under("c++14"), "A.Cpp", source).unwrap().run(b"", LIMITS).unwrap().succeeded());
}

fn flags_reach_the_compiler() {
    if !has("gcc") {
        return;
    }
    let toolchain = Toolchain { flags: Some("-DCODE='3 + 4'".into()), ..Toolchain::default() };
    let program = build(&toolchain, "-x.c", "int main(void) { return CODE; }").unwrap();
    assert_eq!(program.run(b"", LIMITS).unwrap().status_code(), Some(7));
}

fn java_needs_no_matching_name_and_only_live_memory_counts() {
    if !has("javac") {
        return;
    }
    let source = b"\xef\xbb\xbfpackage work; // \xc3\xd4\xb9\xac
        public final class Deep {
            static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
            public static void main(String[] args) throws Exception {
                int[][] kept = new int[System.in.read() == 'y' ? 400 : 1][];
                for (int i = 0; i < 400; i++) kept[i % kept.length] = new int[1 << 18];
                System.out.print(depth(300000));
            }
        }";
    let program = build(&Toolchain::default(), "my answer.JAVA", source).unwrap();
    let run = program.run(b"n", LIMITS).unwrap();
    assert_eq!((run.ending, &run.stdout[..]), (Ending::Exited(0), &b"300000"[..]));
    assert_eq!(program.run(b"y", LIMITS).unwrap().ending, Ending::OutOfMemory);
}

fn java_takes_the_classes_beside_it_that_it_uses() {
    if !has("javac") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("a.java", "class Main { public static void main(String[] a) { System.exit(B.code); } }"),
        ("B.java", "\u{feff}public class B { static int code = 7; }"),
        ("Main.java", "another program, which does not compile"),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let program = Toolchain::default().build(&folder.path().join("a.java")).unwrap();
    assert_eq!(program.run(b"", LIMITS).unwrap().status_code(), Some(7));
}

fn python_is_checked_before_it_runs() {
    if !has("python3") {
        return;
    }
    let toolchain = Toolchain::default();
    assert!(build(&toolchain, "a.py", "print(").unwrap_err().is::<CompileError>());
    let program = build(&toolchain, "a.PY", "print(input()[::-1], end='')").unwrap();
    assert_eq!(program.output(b"abc").unwrap(), b"cba");
}

/// Its first thread only waits, so counting that as sleep would count the work twice over.
fn a_thread_at_work_is_not_asleep() {
    let source = "fn main() {
        let work = || { let start = std::time::Instant::now(); while start.elapsed().as_millis() < 600 {} };
        std::thread::spawn(work).join().unwrap();
    }";
    let program = build(&Toolchain::default(), "a.rs", source).unwrap();
    let runs: Vec<_> = std::thread::scope(|scope| {
        let start = |_| scope.spawn(|| program.run(b"", LIMITS).unwrap());
        (0..4).map(start).collect::<Vec<_>>().into_iter().map(|it| it.join().unwrap()).collect()
    });
    for run in runs {
        assert!(run.succeeded() && run.own_time <= run.cpu_time + run.time / 4, "{run:?}");
    }
}
