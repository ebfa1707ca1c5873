//! Mistakes that can be seen only in the source. Many right programs have such a line too, so it is
//! named only when the failure is of the kind that the line would cause.

use maze_core::Maze;
use maze_judge::FaultKind;
use maze_model::{Case, UNREACHED};
use maze_run::Program;

use super::code::{Code, holds};
use super::{ENOUGH, Evidence, MaybeHint, PROBES};

/// What must be seen before an idiom is named.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sign {
    /// It fails on most small mazes.
    Misreads,
    /// Its output cannot be read.
    Garbles,
    /// It is wrong on some small mazes, or never ends on them.
    Errs,
    /// It is right on small mazes, and too slow on a large one.
    IsSlow,
    /// The same, and the large one has long routes.
    IsSlowOnLongRoutes,
    /// The same, and the large one fills the queue.
    IsSlowOnLongQueues,
    /// The same, and the large one has so many cells that a slow step for each of them counts.
    IsSlowOnManyCells,
}

struct Idiom {
    sign: Sign,
    line: fn(&Code) -> Option<usize>,
    /// Whole sentences that follow "Line N".
    says: &'static str,
}

const TEXT: &[&str] = &["string @", "string…,@", "String @", "@=\"\"", "@=''"];
const FILLED: &[&str] = &["@.push(", "@.append(", "@.add(", "@.push_back(", "@.emplace_back("];
const EMPTIED: &[&str] = &["while @", "while len(@)", "while(@.", "while(!@."];

/// The first that fits is named, so among the slow idioms the slowest come first.
#[rustfmt::skip]
const IDIOMS: &[Idiom] = &[
    Idiom {
        sign: Sign::Misreads,
        line: |it| it.line_with(&["scanf(", "getchar(", "fgets("]).filter(|_| is_unsynced(it) && it.has(&["cin>>", "getline(cin"])),
        says: "reads with C's functions, and the program also reads with cin after sync_with_stdio(false). Then cin takes input that they never see. Use only one of the two, or remove sync_with_stdio.",
    },
    Idiom {
        sign: Sign::Garbles,
        line: |it| it.line_with(&["printf(", "puts(", "putchar("]).filter(|_| is_unsynced(it) && it.has(&["cout<<"])),
        says: "prints with C's functions, and the program also prints with cout after sync_with_stdio(false). Then the output can come in another order. Use only one of the two.",
    },
    Idiom {
        sign: Sign::Errs,
        line: |it| {
            let texts = ["char @[", "string @[", "<string>@", "char[][]@", "@=[input()", "@=[list(input()", "@=[sys.stdin.readline()", "@.append(input()", "@.append(list(input()", "@[…]=….charAt(…);", "@[…]=….toCharArray()", "@=….split('')", "@=….split(\"\")", "@.push(….split('')", "@.push(….split(\"\")"];
            let is_converted = it.has(&["-'0'", "-48", "-='0'", "-=48", "int(…[…][", "int,…[", "getNumericValue(", "split('').map(", "split(\"\").map("]);
            it.line_with_name(&["@[…]==1", "@[…]!=1", "@[…]==0", "@[…]!=0", "@[…]===1", "@[…]!==1", "@[…]===0", "@[…]!==0"], &texts).filter(|_| !is_converted && !it.has(&["'0'", "'1'", "\"0\"", "\"1\"", "'#'", "'.'", "\"#\"", "\".\""]))
        },
        says: "compares a cell with a number, but the maze was read as text. The character '1' is not the number 1. Compare with '0' and '1', or turn each digit into a number.",
    },
    Idiom {
        sign: Sign::Errs,
        line: |it| it.line_with(&["==\"", "!=\""]).filter(|_| it.has(&["static void main("])),
        says: "compares strings with == or !=. In Java that asks whether they are one object. Use equals, or compare a char with a char.",
    },
    Idiom {
        sign: Sign::Errs,
        line: |it| it.line(&|line| ["True", "true", "1"].iter().any(|value| is_idle_comparison(line, value))),
        says: "compares with == and does nothing with the result. To set a value, write =.",
    },
    Idiom {
        sign: Sign::Errs,
        line: |it| {
            // It does no harm to a maze whose rows are each replaced as they are read.
            let is_replaced = it.has(&["]=list(", "]=input(", "]=sys.stdin", "]=….split("]);
            it.line_with(&["=[[…]*…]*", "=[[[…]]*", ".fill(new Array(", ".fill(Array(", ".fill(["]).filter(|_| !is_replaced)
        },
        says: "makes one row and uses it for every row, so a change to one changes all. Make a new row each time, as [[0] * m for _ in range(n)] does in Python.",
    },
    Idiom {
        sign: Sign::Errs,
        line: |it| it.line_with(&[".has([", ".includes([", ".indexOf([", ".contains(new int["]),
        says: "looks for an array that it has only just made, and so never finds it. Mark cells in a table of rows and columns.",
    },
    Idiom {
        sign: Sign::Errs,
        line: |it| it.line_with_name(&["max(max(@))", "min(min(@))"], &["@="]),
        says: "compares whole rows, and Python compares those as it does words, by their first items. So it can miss the greatest or least cell. Write max(max(row) for row in table).",
    },
    Idiom {
        sign: Sign::IsSlow,
        line: |it| it.line_with_name(&[")not in @", "]not in @", "if…)in @", "if…]in @", "@.includes(", "find(@.begin()"], FILLED).filter(|_| !it.has(&["=set(", "new Set("])),
        says: "looks through a whole list each time. Mark cells in a table of rows and columns, or in a set.",
    },
    Idiom {
        sign: Sign::IsSlow,
        line: |it| it.line_with(&["deepcopy("]),
        says: "copies the whole maze each time that it runs. One search over one maze is enough.",
    },
    Idiom {
        sign: Sign::IsSlow,
        line: |it| it.line(&takes_a_copy),
        says: "takes a vector by value, so each call copies all of it. Put & before the parameter's name.",
    },
    Idiom {
        sign: Sign::IsSlowOnLongRoutes,
        line: |it| it.line(&copies_the_route),
        says: "copies the whole route for each cell. Keep only the move that reached each cell, and read the route back at the end.",
    },
    Idiom {
        sign: Sign::IsSlowOnLongRoutes,
        line: |it| {
            let inserts = it.line_with(&[".insert(0,", ".insert(….begin(),", ".unshift(", ".add(0,"]);
            inserts.or(it.line_with_name(&["@=…+@;", "@=…+@$", "@=…+@,"], TEXT))
        },
        says: "inserts at the front, which moves all that is there already. Add to the end, and reverse the whole once.",
    },
    Idiom {
        sign: Sign::IsSlowOnLongRoutes,
        line: |it| it.line_with_name(&["@=@+"], &["string @", "String @"]).or(it.line_with_name(&["@+="], &["String @"])),
        says: "makes a new copy of the whole string for each letter. Use += in C++, or a StringBuilder in Java.",
    },
    Idiom {
        sign: Sign::IsSlowOnLongQueues,
        line: |it| it.line_with_name(&["@.shift()", "@.pop(0)", "@.remove(0)", "@.erase(@.begin())", "del @[0]", "@=@[1:]", "@.splice(0,1)"], &[FILLED, EMPTIED].concat()).filter(|_| !it.has(&["shift(){", "new LinkedList"])),
        says: "takes the first item of a list, which moves the whole queue each time. Keep the index of the next item, or use a real queue, such as Python's deque.",
    },
    Idiom {
        sign: Sign::IsSlowOnManyCells,
        line: |it| it.line_with(&["=Queue()", "=queue.Queue()"]).filter(|_| it.has(&["import queue", "from queue import"])),
        says: "makes a queue.Queue, which is meant for threads and is many times slower than collections.deque.",
    },
];

fn is_unsynced(code: &Code) -> bool {
    code.has(&["sync_with_stdio(false)", "sync_with_stdio(0)"])
}

/// Whether the whole line is such as `seen[r][c] == True`.
fn is_idle_comparison(line: &str, value: &str) -> bool {
    let item = line.trim_end_matches(';').strip_suffix(value).and_then(|it| it.strip_suffix("]=="));
    item.is_some_and(|item| !item.contains([' ', '=', '(', '&', '|', ':']))
}

/// Whether the line begins a function that has a whole maze as a parameter, with no `&`.
fn takes_a_copy(line: &str) -> bool {
    let parameters = line.split_once('(').filter(|_| !line.contains("main(")).map(|it| it.1);
    let parameters = parameters.and_then(|rest| rest.split(')').next()).unwrap_or_default();
    let is_maze = |it: &str| it.contains("vector<vector<") || it.contains("vector<string>");
    parameters
        .split(',')
        .any(|it| is_maze(it) && !it.contains(['&', '*', '(', ':']) && !it.ends_with('>'))
}

/// Whether the line puts a longer copy of a route in a queue or a table.
fn copies_the_route(line: &str) -> bool {
    let calls = [".push(", ".append(", ".add(", ".offer(", ".emplace(", ".push_back(", "]="];
    let routes = [
        "path+",
        "route+",
        "way+",
        "path[…]+",
        "route[…]+",
        "...path",
        "...route",
        "+\"",
        "+'",
        "+[",
        "+dir[",
        "+dirs[",
        "+letters[",
    ];
    // A key such as `row + "," + col` is no route.
    let is_key = line.contains("\",\"") || line.contains("','");
    let copies = [".clone()", ".copy()", ".concat(", ".slice()", "[:]", "+"];
    let is_copy = |name: &&str| {
        copies.iter().any(|it| holds(line, &format!("={name}{it}")))
            && !holds(line, &format!("{name}={name}"))
            || holds(line, &format!("<>({name})"))
    };
    ["path", "route"].iter().any(is_copy)
        || !is_key
            && calls.iter().any(|call| routes.iter().any(|it| holds(line, &format!("{call}…{it}"))))
}

fn first_idiom(code: &Code, fits: &dyn Fn(Sign) -> bool) -> Option<String> {
    let named = |idiom: &Idiom| Some(format!("Line {} {}", (idiom.line)(code)?, idiom.says));
    IDIOMS.iter().filter(|idiom| fits(idiom.sign)).find_map(named)
}

pub fn misreads(evidence: &Evidence) -> MaybeHint {
    let fits = evidence.failed.len() >= ENOUGH.max(evidence.probes.len() / 2);
    Ok(first_idiom(&evidence.code, &|sign| sign == Sign::Misreads && fits))
}

pub fn wrong(evidence: &Evidence) -> MaybeHint {
    let fits = evidence.failed.len() >= ENOUGH;
    let is_unreadable = evidence.failure.fault().is_some_and(|it| it.kind == FaultKind::Unreadable);
    let fits = |sign| fits && (sign == Sign::Errs || sign == Sign::Garbles && is_unreadable);
    Ok(first_idiom(&evidence.code, &fits))
}

pub fn slow(evidence: &Evidence) -> MaybeHint {
    let is_slow = evidence.failure.is_too_costly()
        && evidence.passed.len() >= PROBES / 3
        && evidence.failed.len() <= 1;
    Ok(if is_slow { slow_line(evidence.subject.program, &evidence.failure.cases) } else { None })
}

/// The line that may be why a right program is slow on `cases`.
pub fn slow_line(program: &Program, cases: &[Case]) -> Option<String> {
    let (mut cells, mut route_work, mut queue_work) = (0, 0, 0);
    for case in cases {
        let (routes, queues) = work(case);
        (cells, route_work, queue_work) =
            (cells + case.board.cell_count(), route_work + routes, queue_work + queues);
    }
    first_idiom(&Code::of(program), &|sign| match sign {
        Sign::IsSlow => cells >= 1000,
        Sign::IsSlowOnLongRoutes => route_work >= 10_000_000,
        Sign::IsSlowOnLongQueues => queue_work >= 100_000_000,
        Sign::IsSlowOnManyCells => cells >= 200_000,
        Sign::Misreads | Sign::Garbles | Sign::Errs => false,
    })
}

/// How many items a search would move if it copied the route to each cell, and how many if it moved
/// its queue for each cell. Where the starts are not known, both are as many as they can be.
fn work(case: &Case) -> (u64, u64) {
    if case.starts().is_empty() {
        let most = (case.board.cell_count() as u64).pow(2) / 4;
        return (most, most);
    }
    let mut rings = Vec::new();
    for moves in case.distances().into_iter().filter(|&moves| moves != UNREACHED) {
        rings.resize(rings.len().max(moves as usize + 1), 0_u64);
        rings[moves as usize] += 1;
    }
    (
        (0..).zip(&rings).map(|(moves, cells)| moves * cells).sum(),
        rings.iter().map(|cells| cells * cells).sum(),
    )
}

#[cfg(test)]
mod tests {
    use maze_run::Language;

    use super::{Code, IDIOMS, first_idiom};

    fn code(source: &str) -> Code {
        Code::new(source, if source.contains(';') { Language::Cpp } else { Language::Python })
    }

    /// For each idiom in turn, sources whose last line has it.
    const GUILTY: &[&[&str]] = &[
        &["ios::sync_with_stdio(false);\ncin >> n;\nscanf(\"%1d\", &a[i][j]);"],
        &["ios_base::sync_with_stdio(0);\ncout << \"YES\";\nprintf(\"%d\", n);"],
        &[
            "g = [input() for _ in range(n)]\nif g[x][y] == 1:",
            "char g[9][9];\nif (g[x][y] != 1) continue;",
            "g[i][j] = s.charAt(j);\nif (g[x][y] == 1) {",
        ],
        &["public static void main(String[] a) {\nif (g[x][y] == \"#\") continue;"],
        &["    seen[x][y] == True"],
        &["seen = [[False] * m] * n", "const d = Array(n).fill(Array(m).fill(0));"],
        &["if (!seen.has([x, y])) {"],
        &["box = []\nprint(max(max(box)) - 1)"],
        &["seen.append((x, y))\nif (a, b) not in seen:"],
        &["h = copy.deepcopy(g)"],
        &["void fill(int r, vector<vector<char>> g) {"],
        &[
            "q.append((a, b, path + c))",
            "q.push({a, b, s + \"LRUD\"[d]});",
            "path[a][b] = path[x][y] + c;",
            "let mut next = path.clone();",
        ],
        &["w.insert(w.begin(), c);", "string s;\ns = c + s;", "s = ''\ns = step[x][y] + s"],
        &["String s = \"\";\ns += c;", "string s;\ns = s + c;"],
        &[
            "const n = lines.shift();\nq.push(0);\nconst at = q.shift();",
            "q.append(0)\nx = q.pop(0)",
            "def spread(todo):\n    while todo:\n        x = todo.pop(0)",
            "q.append(0)\nrow = 7 // q.pop(0)",
        ],
        &["from queue import Queue\nq = Queue()"],
    ];

    #[test]
    fn each_idiom_is_found_at_its_line() {
        assert_eq!(GUILTY.len(), IDIOMS.len());
        for (idiom, sources) in IDIOMS.iter().zip(GUILTY) {
            for source in *sources {
                let hint = format!("Line {} {}", source.lines().count(), idiom.says);
                assert_eq!(first_idiom(&code(source), &|_| true), Some(hint), "{source}");
            }
        }
    }

    #[test]
    fn lines_that_only_look_like_an_idiom_are_left_alone() {
        for source in [
            "// ios::sync_with_stdio(false);\ncin >> n;\nscanf(\"%d\", &m);",
            "ios::sync_with_stdio(false);\ncin >> n; /* scanf(\"%d\", &m);\nscanf(\"%d\", &m); */",
            "q.append(0)\nx = q.popleft()  # not q.pop(0)",
            "seen = [[False] * m for _ in range(n)]",
            "seen = [[[0] * 2 for _ in range(m)] for _ in range(n)]",
            "g = [input() for _ in range(n)]\nif g[x][y] == '1' and seen[x][y] == 0:",
            "g = [list(map(int, input())) for _ in range(n)]\nif g[x][y] == 1:",
            "g[i][j] = s.charAt(j) - '0';\nif (g[x][y] == 1) {",
            "void fill(int r, vector<vector<char>> &g) {",
            "vector<vector<int>> d(n, vector<int>(m));",
            "d[a][b] = d[x][y] + 1; q.push({x + dx[i], y + dy[i]});",
            "int s = 0;\ns = n + s;",
            "box = []\nprint(max(max(row) for row in box))",
            "g = [[0] * m] * n\ng[i] = list(input())",
            "return seen[x][y] == 1",
            "seen.add(x + \",\" + y);",
        ] {
            assert_eq!(first_idiom(&code(source), &|_| true), None, "{source}");
        }
    }
}
