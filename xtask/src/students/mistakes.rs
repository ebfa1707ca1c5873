//! The usual mistakes, as edits to the right programs.

pub struct Mistake {
    pub name: &'static str,
    /// What to replace, and with what.
    pub edits: &'static [(&'static str, &'static str)],
    /// Words that the report must hold.
    pub says: &'static str,
    /// The most glyphs that the shrunk input may have. An input of numbers has none.
    pub most_cells: usize,
}

const fn mistake(
    name: &'static str,
    says: &'static str,
    most_cells: usize,
    edits: &'static [(&'static str, &'static str)],
) -> Mistake {
    Mistake { name, edits, says, most_cells }
}

const STACK: &[(&str, &str)] =
    &[("<queue>", "<stack>"), ("std::queue", "std::stack"), ("front()", "top()")];

#[rustfmt::skip]
pub const MISTAKES: &[(&str, &[Mistake])] = &[
    ("path-maze.cpp", &[
        mistake("state kept", "state is not reset", 12, &[
            ("memset(dist", "static int calls;\nif (!calls++) memset(dist"),
        ]),
        mistake("depth-first", "Wrong answer", 12, STACK),
        mistake("marked on leaving the queue", "limit exceeded", 5000, &[
            ("int answer = -1;", "int answer = -1;\nstd::vector<char> done(10000);"),
            ("todo.pop();", "todo.pop(), done[r * 100 + c] = 1;"),
            ("dist[nr][nc] >= 0", "done[nr * 100 + nc]"),
        ]),
        mistake("no route not handled", "when there is no route", 12, &[
            ("int answer = -1", "int answer = 0"),
        ]),
        mistake("counts cells", "always one too many", 12, &[("dist[r][c] = 0", "dist[r][c] = 1")]),
        mistake("level raised for each cell", "too large", 12, &[
            ("int answer = -1;", "int answer = -1, level = -1;"),
            ("todo.pop();", "todo.pop(), level++;"),
            ("answer = dist[r][c]", "answer = level"),
        ]),
        mistake("bounds swapped", "not square", 12, &[
            ("nr >= rows", "nr >= cols"),
            ("nc >= cols", "nc >= rows"),
        ]),
        mistake("bound off by one", "Wrong answer", 12, &[("nc >= cols", "nc > cols")]),
        mistake("wraps across rows", "Wrong answer", 12, &[
            ("if (nr < 0 ||", "if (nc == cols) nr++, nc = 0;\nif (nr < 0 ||"),
        ]),
        mistake("no north", "must go north", 12, &[("d < 4", "d < 3")]),
        mistake("array too small", "too small", 1000, &[
            ("int dist[100][100]", "unsigned char dist[100][100]"),
            ("dist[nr][nc] >= 0", "dist[nr][nc] != 255"),
        ]),
        mistake("no line break", "only the spacing", 12, &[("%d\\n", "%d")]),
        mistake("first case only", "only the first is answered", 12, &[("cases-- &&", "cases && (cases = 0, 1) &&")]),
        mistake("reads a file", "prints nothing", 12, &[
            ("int cases,", "if (!freopen(\"in.txt\", \"r\", stdin)) return 0;\nint cases,"),
        ]),
        mistake("cases counted in a byte", "state is not reset", 1000, &[
            ("memset(dist", "static signed char stamp;\nif (++stamp > 0) memset(dist"),
        ]),
        mistake("endless output", "Endless output", 12, &[
            ("printf(\"%d", "while (answer < 0) puts(\"-1\");\nprintf(\"%d"),
        ]),
        mistake("never ends", "Time limit", 12, &[
            ("printf(\"%d", "for (volatile int spin = answer; spin < 0;) {}\nprintf(\"%d"),
        ]),
    ]),
    ("path-maze.py", &[
        mistake("route backwards", "printed backwards", 12, &[("reversed(route)", "route")]),
        mistake("no route crashes", "KeyError", 12, &[("if end not in parent:", "if False:")]),
    ]),
    ("dungeon.cpp", &[
        mistake("state kept", "state is not reset", 12, &[
            ("memset(seen", "static int calls;\nif (!calls++) memset(seen"),
        ]),
        mistake("depth-first", "Wrong answer", 12, STACK),
        mistake("marked on leaving the queue", "limit exceeded", 5000, &[
            ("seen[l][r][c] = true;\n                todo", "seen[at.l][at.r][at.c] = true;\ntodo"),
        ]),
        mistake("no route not handled", "when there is no route", 12, &[("answer < 0", "false")]),
        mistake("counts cells", "always one too many", 12, &[("{l, r, c, 0}", "{l, r, c, 1}")]),
        mistake("level raised for each cell", "too large", 12, &[
            ("int answer = -1;", "int answer = -1, level = -1;"),
            ("todo.pop();", "todo.pop(), level++;"),
            ("answer = at.minutes", "answer = level"),
        ]),
        mistake("bounds swapped", "not square", 12, &[
            ("r >= rows", "r >= cols"),
            ("c >= cols", "c >= rows"),
        ]),
        mistake("bound off by one", "Wrong answer", 12, &[("l < 0", "l <= 0")]),
        mistake("stops at one level", "a side of the maze is 1", 12, &[("&& levels)", "&& levels > 1)")]),
        mistake("levels bounded by rows", "not a cube", 12, &[("l >= levels", "l >= rows")]),
        mistake("queue never emptied", "state is not reset", 162_000, &[
            ("todo.pop();", "todo.pop();\nstatic int used;\nif (++used > 100005) return 1;"),
        ]),
        mistake("no way down", "previous level", 12, &[("d < 6", "d < 5")]),
        mistake("queue too small", "SIGSEGV", 27000, &[
            ("todo.pop();", "todo.pop();\nstatic int *queue_end;\nif (todo.size() > 500) *(volatile int *)queue_end = 0;"),
        ]),
        mistake("misspelt", "letter by letter", 12, &[("minute(s).", "minutes.")]),
    ]),
    ("wall-maze.cpp", &[
        mistake("state kept", "state is not reset", 0, &[
            ("memset(barred", "static int calls;\nif (!calls++) memset(barred"),
        ]),
        mistake("depth-first", "valid but not the shortest", 0, STACK),
        mistake("wall blocks one way", "crosses the wall", 0, &[
            ("barred[x1][y][1] = barred", "barred"),
        ]),
        mistake("wall one short", "crosses the wall", 0, &[("x <= x2", "x < x2")]),
        mistake("wall one long", "Wrong answer", 0, &[
            ("int y = y1 + 1; y <= y2", "int y = y1; y <= y2 && x1 == x2"),
        ]),
        mistake("rows and columns swapped", "Wrong answer", 0, &[
            (">> sx >> sy >> ex >> ey", ">> sy >> sx >> ey >> ex"),
        ]),
        mistake("bound off by one", "leaves the maze", 0, &[("x > 6", "x > 7")]),
        mistake("no west", "must go west", 0, &[("d < 4", "d < 3")]),
        mistake("route backwards", "printed backwards", 0, &[
            ("at.route + \"NESW\"[d]", "\"NESW\"[d] + at.route"),
        ]),
        mistake("route array too small", "the route ends at", 0, &[
            ("<< at.route", "<< at.route.substr(0, 19)"),
        ]),
        mistake("misspelt", "letter by letter", 0, &[("\"NESW\"", "\"URDL\"")]),
    ]),
    ("grid7.c", &[
        mistake("depth-first", "Wrong answer", 0, &[("todo[head++]", "todo[--tail]")]),
        mistake("no route not handled", "when there is no route", 0, &[
            ("dist[48] ? dist[48] : -1", "dist[48]"),
        ]),
        mistake("counts cells", "always one too many", 0, &[
            ("dist[48] ? dist[48] :", "dist[48] ? dist[48] + 1 :"),
        ]),
        mistake("level raised for each cell", "too large", 0, &[("dist[at] + 1", "head")]),
        mistake("bound off by one", "Wrong answer", 0, &[("r < 0", "r < (at > 6)")]),
        mistake("wraps across rows", "Wrong answer", 0, &[
            ("r < 0 || r >= 7 || c < 0 || c >= 7", "next < 0 || next >= 49"),
        ]),
        mistake("no north", "must go north", 0, &[("d < 4", "d < 3")]),
        mistake("queue too small", "Wrong answer", 0, &[
            ("todo[tail++] = next", "if (tail < 48) todo[tail++] = next; else dist[next] = 0"),
        ]),
    ]),
];
