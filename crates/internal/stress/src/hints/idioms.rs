//! Mistakes that can be seen only in the source. Many right programs have such a line too, so it is
//! named only when the failure is of the kind that the line would cause.

use maze_core::Maze;
use maze_model::{Case, UNREACHED};
use maze_run::Program;

use super::code::{Code, holds};
use super::{ENOUGH, Evidence, MaybeHint, PROBES};
use crate::trial::cell_count;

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

/// Patterns, as [`holds`] reads them, of which any one will do.
type Patterns = &'static [&'static str];

struct Idiom {
    sign: Sign,
    line: fn(&Code) -> Option<usize>,
    /// Whole sentences that follow "Line N".
    says: &'static str,
    /// The source must have each of these too.
    needs: &'static [Patterns],
    /// The source must not have this.
    unless: Patterns,
}

impl Idiom {
    const fn new(sign: Sign, line: fn(&Code) -> Option<usize>, says: &'static str) -> Self {
        Self { sign, line, says, needs: &[], unless: &[] }
    }

    const fn needs(self, needs: &'static [Patterns]) -> Self {
        Self { needs, ..self }
    }

    const fn unless(self, unless: Patterns) -> Self {
        Self { unless, ..self }
    }

    fn hint(&self, code: &Code) -> Option<String> {
        let line = (self.line)(code)?;
        let applies = self.needs.iter().all(|it| code.has(it)) && !code.has(self.unless);
        applies.then(|| format!("Line {line} {}", self.says))
    }
}

const UNSYNCED: Patterns = &["sync_with_stdio(false)", "sync_with_stdio(0)"];

// These show what the name `@` stands for, or what is done with it.
const MAZE_AS_TEXT: Patterns = &[
    "char @[",
    "string @[",
    "<string>@",
    "char[][]@",
    "@=[input()",
    "@=[list(input()",
    "@=[sys.stdin.readline()",
    "@.append(input()",
    "@.append(list(input()",
    "@[…]=….charAt(…);",
    "@[…]=….toCharArray()",
    "@=….split('')",
    "@=….split(\"\")",
    "@.push(….split('')",
    "@.push(….split(\"\")",
];
const TEXT: Patterns = &["string @", "string…,@", "String @", "@=\"\"", "@=''"];
const FILLED: Patterns = &["@.push(", "@.append(", "@.add(", "@.push_back(", "@.emplace_back("];
const EMPTIED: Patterns = &["while @", "while len(@)", "while(@.", "while(!@."];

/// The first that fits is named, so among the slow idioms the slowest come first.
#[rustfmt::skip]
const IDIOMS: &[Idiom] = &[
    Idiom::new(
        Sign::Misreads,
        |it| it.line_with(&["scanf(", "getchar(", "fgets("]),
        "reads with C's functions, and the program also reads with cin after sync_with_stdio(false). Then cin takes input that they never see. Use only one of the two, or remove sync_with_stdio.",
    ).needs(&[UNSYNCED, &["cin>>", "getline(cin"]]),
    Idiom::new(
        Sign::Garbles,
        |it| it.line_with(&["printf(", "puts(", "putchar("]),
        "prints with C's functions, and the program also prints with cout after sync_with_stdio(false). Then the output can come in another order. Use only one of the two.",
    ).needs(&[UNSYNCED, &["cout<<"]]),
    Idiom::new(
        Sign::Errs,
        |it| it.line_with_name(&["@[…]==1", "@[…]!=1", "@[…]==0", "@[…]!=0", "@[…]===1", "@[…]!==1", "@[…]===0", "@[…]!==0"], MAZE_AS_TEXT),
        "compares a cell with a number, but the maze was read as text. The character '1' is not the number 1. Compare with '0' and '1', or turn each digit into a number.",
    ).unless(&[
        // The digits are turned into numbers.
        "-'0'", "-48", "-='0'", "-=48", "int(…[…][", "int,…[", "getNumericValue(", "split('').map(", "split(\"\").map(",
        // The cells are compared with characters elsewhere.
        "'0'", "'1'", "\"0\"", "\"1\"", "'#'", "'.'", "\"#\"", "\".\"",
    ]),
    Idiom::new(
        Sign::Errs,
        |it| it.line_with(&["==\"", "!=\""]),
        "compares strings with == or !=. In Java that asks whether they are one object. Use equals, or compare a char with a char.",
    ).needs(&[&["static void main("]]),
    Idiom::new(
        Sign::Errs,
        |it| it.line(&is_idle_comparison),
        "compares with == and does nothing with the result. To set a value, write =.",
    ),
    Idiom::new(
        Sign::Errs,
        |it| it.line_with(&["=[[…]*…]*", "=[[[…]]*", ".fill(new Array(", ".fill(Array(", ".fill(["]),
        "makes one row and uses it for every row, so a change to one changes all. Make a new row each time, as [[0] * m for _ in range(n)] does in Python.",
    ).unless(&[
        // It does no harm to a maze whose rows are each replaced as they are read.
        "]=list(", "]=input(", "]=sys.stdin", "]=….split(",
    ]),
    Idiom::new(
        Sign::Errs,
        |it| it.line_with(&[".has([", ".includes([", ".indexOf([", ".contains(new int["]),
        "looks for an array that it has only just made, and so never finds it. Mark cells in a table of rows and columns.",
    ),
    Idiom::new(
        Sign::Errs,
        |it| it.line_with_name(&["max(max(@))", "min(min(@))"], &["@="]),
        "compares whole rows, and Python compares those as it does words, by their first items. So it can miss the greatest or least cell. Write max(max(row) for row in table).",
    ),
    Idiom::new(
        Sign::IsSlow,
        |it| it.line_with_name(&[")not in @", "]not in @", "if…)in @", "if…]in @", "@.includes(", "find(@.begin()"], FILLED),
        "looks through a whole list each time. Mark cells in a table of rows and columns, or in a set.",
    ).unless(&["=set(", "new Set("]),
    Idiom::new(
        Sign::IsSlow,
        |it| it.line_with(&["deepcopy("]),
        "copies the whole maze each time that it runs. One search over one maze is enough.",
    ),
    Idiom::new(
        Sign::IsSlow,
        |it| it.line(&takes_a_copy),
        "takes a vector by value, so each call copies all of it. Put & before the parameter's name.",
    ),
    Idiom::new(
        Sign::IsSlowOnLongRoutes,
        |it| it.line(&copies_the_route),
        "copies the whole route for each cell. Keep only the move that reached each cell, and read the route back at the end.",
    ),
    Idiom::new(
        Sign::IsSlowOnLongRoutes,
        |it| it.line_with(&[".insert(0,", ".insert(….begin(),", ".unshift(", ".add(0,"]).or(it.line_with_name(&["@=…+@;", "@=…+@$", "@=…+@,"], TEXT)),
        "inserts at the front, which moves all that is there already. Add to the end, and reverse the whole once.",
    ),
    Idiom::new(
        Sign::IsSlowOnLongRoutes,
        |it| it.line_with_name(&["@=@+"], &["string @", "String @"]).or(it.line_with_name(&["@+="], &["String @"])),
        "makes a new copy of the whole string for each letter. Use += in C++, or a StringBuilder in Java.",
    ),
    Idiom::new(
        Sign::IsSlowOnLongQueues,
        |it| it.line_with_name(&["@.shift()", "@.pop(0)", "@.remove(0)", "@.erase(@.begin())", "del @[0]", "@=@[1:]", "@.splice(0,1)"], &[FILLED, EMPTIED].concat()),
        "takes the first item of a list, which moves the whole queue each time. Keep the index of the next item, or use a real queue, such as Python's deque.",
    ).unless(&["shift(){", "new LinkedList"]),
    Idiom::new(
        Sign::IsSlowOnManyCells,
        |it| it.line_with(&["=Queue()", "=queue.Queue()"]),
        "makes a queue.Queue, which is meant for threads and is many times slower than collections.deque.",
    ).needs(&[&["import queue", "from queue import"]]),
];

/// Whether the whole line is such as `seen[r][c] == True`.
fn is_idle_comparison(line: &str) -> bool {
    line.trim_end_matches(';').rsplit_once("]==").is_some_and(|(item, value)| {
        ["True", "true", "1"].contains(&value) && !item.contains([' ', '=', '(', '&', '|', ':'])
    })
}

/// Whether the line begins a function that has a whole maze as a parameter, with no `&`.
fn takes_a_copy(line: &str) -> bool {
    let Some((_, rest)) = line.split_once('(') else { return false };
    let parameters = rest.split(')').next().unwrap_or_default();
    let is_maze = |it: &str| it.contains("vector<vector<") || it.contains("vector<string>");
    let is_copied = |it: &str| !it.contains(['&', '*', '(', ':']) && !it.ends_with('>');
    !line.contains("main(") && parameters.split(',').any(|it| is_maze(it) && is_copied(it))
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
    IDIOMS.iter().filter(|idiom| fits(idiom.sign)).find_map(|idiom| idiom.hint(code))
}

pub fn misreads(evidence: &Evidence) -> MaybeHint {
    let fits = evidence.failed.len() >= ENOUGH.max(evidence.probes.len() / 2);
    Ok(first_idiom(&evidence.code, &|sign| sign == Sign::Misreads && fits))
}

pub fn wrong(evidence: &Evidence) -> MaybeHint {
    let fits = |sign| match sign {
        _ if evidence.failed.len() < ENOUGH => false,
        Sign::Garbles => evidence.failure.is_unreadable(),
        _ => sign == Sign::Errs,
    };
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
    let mut route_work = 0;
    let mut queue_work = 0;
    for case in cases {
        // Where the starts are not known, both kinds of work are as great as they can be.
        if case.starts().is_empty() {
            let most = (case.board.cell_count() as u64).pow(2) / 4;
            route_work += most;
            queue_work += most;
            continue;
        }
        // To copy the route to a cell takes a step for each move. To shift the queue takes one for
        // each cell that is as far from the start.
        for (moves, cells) in (0..).zip(cells_by_distance(case)) {
            route_work += moves * cells;
            queue_work += cells * cells;
        }
    }
    let cells = cell_count(cases);
    first_idiom(&Code::of(program), &|sign| match sign {
        Sign::IsSlow => cells >= 1000,
        Sign::IsSlowOnLongRoutes => route_work >= 10_000_000,
        Sign::IsSlowOnLongQueues => queue_work >= 100_000_000,
        Sign::IsSlowOnManyCells => cells >= 200_000,
        Sign::Misreads | Sign::Garbles | Sign::Errs => false,
    })
}

/// How many cells are 0 moves from a start, how many are 1 move away, and so on.
fn cells_by_distance(case: &Case) -> Vec<u64> {
    let mut counts = Vec::new();
    for moves in case.distances().into_iter().filter(|&moves| moves != UNREACHED) {
        counts.resize(counts.len().max(moves as usize + 1), 0);
        counts[moves as usize] += 1;
    }
    counts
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
