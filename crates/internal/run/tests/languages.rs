//! Real compilers and real crashes. `cargo xtask ci languages` runs these, with GCC and with Clang.

use std::time::Duration;

use maze_run::{Budget, Checks, CompileError, Ending, Options, Program, Run, Runner};

fn build(
    runner: &Runner,
    ending: &str,
    text: &str,
    flags: &[&str],
) -> Result<Program, CompileError> {
    let path = runner.folder().join(format!("my 迷宫.{ending}"));
    std::fs::write(&path, text).unwrap();
    let options = Options { memory: 256 << 20, flags: flags.iter().map(|&it| it.into()).collect() };
    Program::build(&path, &options, runner).unwrap()
}

fn run(runner: &Runner, program: &Program) -> Run {
    let budget = Budget { time: Duration::from_secs(20), output: 1000 };
    program.run(runner, &[], "5 word\n", budget).unwrap()
}

#[test]
#[ignore = "needs C and C++"]
fn c_crashes_are_told_with_their_line() {
    #[rustfmt::skip]
    let crashes = [
        ("c", "int a[5];", "a[n] = 1;", "it uses index 5 in an array whose indexes are 0 to 4"),
        ("c", "char g[4];", "scanf(\"%s\", g);", "it writes outside the array `g`"),
        ("c", "", "char row[4]; scanf(\"%s\", row);", "it writes outside the array `row`"),
        ("c", "", "n += 2147483647;", "a number grows too large"),
        ("c", "", "n /= n - 5;", "it divides by zero"),
        ("c", "int f(int n) { return f(n) + 1; }", "f(n);", "its recursion goes too deep"),
        ("cpp", "#include <vector>", "std::vector<int> v(5); v[n] = 1;", "outside an array|indexes are 0 to 4"),
        ("cpp", "#include <vector>", "std::vector<int> v(5); v.at(n) = 1;", "outside an array"),
        ("cpp", "#include <queue>", "std::queue<int> q; n = q.front();", "empty"),
        ("cpp", "", "struct S { static int f() {} }; S::f();", "ends with no return"),
    ];
    let runner = Runner::new().unwrap();
    for (ending, top, fault, says) in crashes {
        let text = format!(
            "#include <stdio.h>\n{top}\nint main() {{ int n; scanf(\"%d\", &n);\n{fault}\n}}"
        );
        let program = build(&runner, ending, &text, &[]).unwrap();
        let Checks::Full(checked) = program.with_checks(&runner).unwrap() else {
            panic!("{fault}")
        };
        let crash = checked.crash(&run(&runner, &checked)).expect(fault);
        assert!(says.split('|').any(|says| crash.what.contains(says)), "{fault}: {crash:?}");
        assert!(
            crash.line.as_ref().is_some_and(|line| line.text == fault || line.text == top),
            "{crash:?}"
        );
    }
}

#[test]
#[ignore = "needs C and C++"]
fn c_builds_under_the_standard_that_it_needs_and_keeps_the_warnings_that_matter() {
    let runner = Runner::new().unwrap();
    let built = |text, flags| build(&runner, "cpp", text, flags).map(|it| it.how_built().unwrap());
    let old = "#include <vector>\nusing namespace std;\nint size; int main() { size = 1; }";
    assert!(built(old, &[]).unwrap().contains("gnu++14, not the usual gnu++17"));
    assert!(built(old, &["-std=c++17"]).unwrap_err().message.contains("迷宫.cpp:3:"));
    assert!(
        built("consteval int f() { return 0; } int main() {}", &[]).unwrap().contains("gnu++20")
    );
    let all = "#include <bits/stdc++.h>\nint main() { std::queue<int> q; return ZERO; }";
    assert!(built(all, &["-DZERO=0"]).unwrap().ends_with("gnu++17."));

    let text = "#include <stdio.h>\nchar g[9][9]; int f(int n) { if (n) return 1; }\nint main() { int unused, n;\nscanf(\"%s\", &g[0]);\nprintf(\"%s\", 1);\nreturn f(n); }";
    let program = build(&runner, "c", text, &[]).unwrap();
    let mut lines: Vec<_> = program.warnings().iter().map(|it| it.line.number).collect();
    lines.sort();
    assert_eq!(lines, [2, 5, 6], "{:?}", program.warnings());
}

#[test]
#[ignore = "needs C and C++"]
fn c_indexes_are_checked_where_the_sanitizers_cannot_be_built() {
    let runner = Runner::new().unwrap();
    let text = "#include <stdio.h>\nint a[5][7];\nint main() { int n; scanf(\"%d\", &n);\nreturn a[n][0]; }";
    // The address sanitizer cannot be linked statically.
    let program = build(&runner, "c", text, &["-static"]).unwrap();
    let Checks::IndexesOnly(checked) = program.with_checks(&runner).unwrap() else { panic!() };
    let crash = checked.crash(&run(&runner, &checked)).unwrap();
    assert_eq!(
        crash.to_string(),
        "at line 4, it uses index 5 in an array whose indexes are 0 to 4"
    );
}

#[test]
#[ignore = "needs Python, Java and Node"]
fn other_crashes_are_told_with_their_line() {
    let java = |body| {
        format!("class A {{ public static void main(String[] a) throws Exception {{\n{body}\n}} }}")
    };
    #[rustfmt::skip]
    let crashes = [
        ("py", "def f():\n    [][0]\nf()".into(), "it uses an index outside an array", "IndexError"),
        ("py", "input()\ninput()".into(), "it reads more input than there is", "EOFError"),
        ("py", "def f():\n    f()\nf()".into(), "its recursion goes too deep", "RecursionError"),
        ("py", "import sys\nsys.stdin = open('in.txt')".into(), "it opens a file that is not there", "in.txt"),
        ("java", java("a[3] = null;"), "it uses an index outside an array", "Index 3"),
        ("java", java("var s = new java.util.Scanner(System.in); s.nextInt(); s.nextInt();"), "it reads as a number what is not one", "InputMismatch"),
        ("rs", "fn main() {\nlet _ = vec![0][std::env::args().count()]; }".into(), "it uses an index outside an array", "the len is 1"),
        ("js", "const g = [];\ng[0][0];".into(), "it uses a value that is undefined, often by an index outside an array", "TypeError"),
        ("js", "import fs from 'fs';\nfs.readFileSync('in.txt');".into(), "it opens a file that is not there", "in.txt"),
    ];
    let runner = Runner::new().unwrap();
    for (ending, text, what, error) in crashes {
        let program = build(&runner, ending, &text, &[]).unwrap();
        let crash = program.crash(&run(&runner, &program)).unwrap();
        assert_eq!(crash.to_string(), format!("at line 2, {what}"), "{crash:?}");
        assert!(crash.error.unwrap().contains(error));
    }
    for ending in ["py", "java", "js", "rs"] {
        assert!(build(&runner, ending, "def (", &[]).is_err());
    }
}

#[test]
#[ignore = "needs every language"]
fn a_recursion_a_million_deep_fits_the_stack() {
    #[rustfmt::skip]
    let programs = [
        ("c", "int f(int n) { volatile int a[9] = {0}; return n ? f(n - 1) + a[1] : 0; } int main() { return f(1000000); }"),
        ("java", "class A { static int f(int n) { return n > 0 ? f(n - 1) + 1 : 0; } public static void main(String[] a) { f(1000000); } }"),
        ("js", "const f = (n) => (n ? f(n - 1) + 1 : 0); f(1000000);"),
        ("rs", "fn f(n: u32) { if n > 0 { f(n - 1); std::hint::black_box([n; 9]); } } fn main() { f(1000000) }"),
    ];
    let runner = Runner::new().unwrap();
    for (ending, text) in programs {
        let run = run(&runner, &build(&runner, ending, text, &[]).unwrap());
        assert!(run.succeeded(), "{ending}: {run:?}");
    }
}

#[test]
#[ignore = "needs Java and Node"]
fn only_a_program_that_needs_the_larger_stack_is_noted() {
    #[rustfmt::skip]
    let programs = [
        ("java", "class A {\nstatic int f(int n) { return n > 0 ? f(n - 1) + 1 : 0; }\npublic static void main(String[] a) { f(DEPTH); } }"),
        ("js", "\nconst f = (n) => (n ? f(n - 1) + 1 : 0);\nf(DEPTH);"),
    ];
    let runner = Runner::new().unwrap();
    for (ending, text) in programs {
        for (depth, line) in [("1000", None), ("300000", Some(2))] {
            let program = build(&runner, ending, &text.replace("DEPTH", depth), &[]).unwrap();
            assert!(run(&runner, &program).succeeded());
            assert_eq!(program.overflow().map(|it| it.line.as_ref().unwrap().number), line);
        }
    }
}

#[test]
#[ignore = "needs Node"]
fn node_reads_its_input_as_on_linux_whatever_the_system() {
    let runner = Runner::new().unwrap();
    let windows = runner.folder().join("windows.cjs");
    std::fs::write(&windows, "Object.defineProperty(process, 'platform', { value: 'win32' });")
        .unwrap();
    #[rustfmt::skip]
    let programs = [
        "const fs = require('fs'); process.stdout.write(fs.readFileSync(process.platform === 'linux' ? '/dev/stdin' : 'in.txt'));",
        "import { readFileSync } from 'fs'; import { platform } from 'os'; process.stdout.write(readFileSync(platform() === 'linux' ? './dev/stdin' : 'in.txt'));",
        "const fs = require('fs'); process.stdout.write(fs.readFileSync(fs.existsSync('./dev/stdin') ? 0 : 'in.txt'));",
        "require('readline').createInterface({ input: require('fs').createReadStream('./dev/stdin') }).on('line', (line) => console.log(line));",
    ];
    for text in programs {
        let program =
            build(&runner, "js", text, &["--require", windows.to_str().unwrap()]).unwrap();
        let run = run(&runner, &program);
        assert_eq!(run.stdout, "5 word\n", "{text}: {}", run.stderr);
    }
}

#[test]
#[ignore = "needs Python"]
fn python_compiles_only_in_an_encoding_that_it_can_read() {
    let runner = Runner::new().unwrap();
    let (path, options) =
        (runner.folder().join("a.py"), Options { memory: 1 << 28, flags: vec![] });
    let build = |head: &[u8]| {
        // The comment is Korean, in the code page of Korean Windows.
        std::fs::write(&path, [head, b"print(1) # \xb9\xcc\xb7\xce\n"].concat()).unwrap();
        Program::build(&path, &options, &runner).unwrap()
    };
    let reason = build(b"").err().unwrap().reason();
    assert!(reason.contains("Non-UTF-8 code") && reason.ends_with("as UTF-8."), "{reason}");
    assert_eq!(run(&runner, &build(b"# coding: cp949\n").unwrap()).stdout, "1\n");
}

#[test]
#[ignore = "needs C and C++"]
fn c_that_does_not_link_is_told_why() {
    #[rustfmt::skip]
    let programs = [
        ("int solve(int); int main() { return solve(1); }", "undefined reference to `solve'"),
        ("int mian() { return 0; }", "A program begins at the function `main`"),
        ("#include <stdio.h>\nint main() { int n; scanf_s(\"%d\", &n); }", "Visual Studio's"),
    ];
    let runner = Runner::new().unwrap();
    for (text, says) in programs {
        let error = build(&runner, "c", text, &[]).err().unwrap();
        assert!(error.reason().contains(says), "{}", error.reason());
        assert_eq!(error.lacks_main(), text.contains("mian"));
    }
}

#[test]
#[ignore = "needs C and C++"]
fn c_that_passes_the_memory_limit_just_before_it_ends_is_caught() {
    let runner = Runner::new().unwrap();
    let text = "volatile char a[SIZE << 20]; int main() { for (long i = 0; i < sizeof a; i += 4096) a[i] = 1; }";
    for (size, is_within) in [("-DSIZE=250", true), ("-DSIZE=266", false)] {
        let run = run(&runner, &build(&runner, "c", text, &[size]).unwrap());
        assert_eq!((run.succeeded(), run.ending == Ending::OutOfMemory), (is_within, !is_within));
    }
}

#[test]
#[ignore = "needs C and C++"]
fn c_that_older_compilers_take_is_built() {
    let text = "f() { return 1; }\nint main() { char a[4]; int *p = a; long n = p; memset(a, 0, 4); return abs(f()) - 1; }";
    let runner = Runner::new().unwrap();
    assert!(run(&runner, &build(&runner, "c", text, &[]).unwrap()).succeeded());
}

#[test]
#[ignore = "needs Node"]
fn a_module_is_blamed_for_its_own_mistake_and_not_for_being_one() {
    let text = "import fs from 'fs';\nconst q q = 1;";
    let error = build(&Runner::new().unwrap(), "js", text, &[]).err().unwrap();
    assert!(
        error.message.contains("迷宫.js:2") && !error.message.contains("outside a module"),
        "{error}"
    );
}

#[test]
#[ignore = "needs Java"]
fn java_that_needs_no_arguments_is_run_where_the_compiler_knows_that_form() {
    let version = std::process::Command::new("javac").arg("-version").output().unwrap().stdout;
    let version = String::from_utf8(version).unwrap();
    let version: u32 = version.split([' ', '.', '\n']).nth(1).unwrap().parse().unwrap();
    let runner = Runner::new().unwrap();
    for text in
        ["void main() { IO.print(1); }", "class A { static void main() { System.out.print(1); } }"]
    {
        let output = build(&runner, "java", text, &[]).ok().map(|it| run(&runner, &it).stdout);
        assert_eq!(output, (version >= 25).then(|| "1".into()), "{text}");
    }
}
