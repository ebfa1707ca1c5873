//! Kinds of text file, each with its flags and an answer counted from the drawing.

fn run(text: &str, flags: &str) -> (Option<i64>, String) {
    crate::common::maze(&flags.split_whitespace().collect::<Vec<_>>(), text.as_bytes())
}

/// Each case gives its answer, with these words on standard error, or nothing there.
fn answers(cases: &[(&str, &str, i64, &str)]) {
    for &(text, flags, moves, words) in cases {
        let (answer, said) = run(text, flags);
        assert_eq!(answer, Some(moves), "{text}\n{said}");
        assert!(said.contains(words) && said.is_empty() == words.is_empty(), "{text}\n{said}");
    }
}

/// Each case is refused with these words, and with no command.
fn refusals(cases: &[(&str, &str, &str)]) {
    for &(text, flags, words) in cases {
        let (answer, said) = run(text, flags);
        assert!(
            answer.is_none() && said.contains(words) && !said.contains("run:"),
            "{text}\n{said}"
        );
    }
}

#[test]
fn flags_name_the_glyphs() {
    answers(&[
        ("*X*\n***", "--wall X --to 0,2", 4, "open cells: `*` ×5"),
        ("SXE\n*o*\n***", "--open *", 6, "walls: `X` ×1, `o` ×1"),
        (".T.\n...", "--open . --from 0,0 --to 0,2", 2, "add --wall T"),
        (".T.\n...", "--open . --wall T --from 0,0 --to 0,2", 4, ""),
        ("S.T", "--open . --to 0,2", 2, ""),
        ("p.#\n#.f", "--start P --goal F", 3, ""),
        ("S.x.y", "--goal yx", 2, ""),
        ("E..S", "--start E --goal S", 3, ""),
        ("S.E.G", "--goal G", 4, "open cells: `E` ×1"),
        ("SBE\n.B.", "--goal E", 2, "open cells: `B` ×2"),
        ("a.#\n#.b", "", 3, ""),
        ("s00\n110\ne00", "", 6, "--wall 0"),
        ("1 -1 1\n1 255 1\n1 1 1", "--wall -1 --wall 255 --to 0,2", 6, ""),
        ("0,2,1\n1,0,0", "--open 2,0", 3, "walls: `1`"),
        ("S,W,E\n.,X,.\n.,.,.", "--wall W,X", 6, ""),
        ("S,E\n...", "--wall ,", 4, ""),
        ("S⬛\u{fe0f}E\n⬜\u{fe0f}⬜⬜", "--open ⬜", 4, "walls: `⬛` (U+2B1B) ×1"),
        ("S👩\u{200d}🌾E\n...", "--wall 👩\u{200d}🌾", 4, ""),
        ("type octile\nheight 2\nwidth 3\nmap\nS@E\n...", "--start S --goal E", 4, ""),
    ]);
    refusals(&[
        ("abcde\nabcde", "--wall x", "pick one with"),
        ("S.E", "--start P", "no cell that --start names"),
        ("S.XE", "--wall X --open X", "both name `X`"),
        ("S.E", "--threshold 9", "--threshold is for pictures"),
        ("S.E", "--invert", "--invert is for pictures"),
        ("S.E", "--cell 2", "--cell is for pictures"),
    ]);
}

#[test]
fn the_command_for_unknown_glyphs_reads_the_file() {
    for (text, listed, moves) in [
        ("XXXXX\nXA.BX\nXXXXX", "`X` ×12", 2),
        ("S.#\n#.F", "`F` ×1", 3),
        ("1111\n1201\n1031\n1111", "`2` ×1, `3` ×1", 2),
        ("%%%%%\n%P  %\n%% .%\n%%%%%", "`%` ×15, `P` ×1", 3),
        ("+--+--+\n|P   F|\n+--+--+", "`F` ×1, `P` ×1", 1),
        ("0.0 0.0 0.0\nS inf E", "`inf` ×1", 4),
        ("🟢⬛🏁\n...", "`⬛` (U+2B1B) ×1", 4),
    ] {
        let (answer, said) = run(text, "");
        assert!(answer.is_none() && said.contains(listed), "{text}\n{said}");
        let (_, flags) = said.split_once("run: cargo run -p maze --").expect(&said);
        assert_eq!(run(text, &flags.replace(['\'', '"'], "")).0, Some(moves), "{text}\n{said}");
    }
}

#[cfg(unix)]
#[test]
fn the_command_runs_as_printed_whatever_the_file_is_called() {
    let folder = tempfile::tempdir().unwrap();
    let shell = |command: &str| {
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", command]).env("MAZE", env!("CARGO_BIN_EXE_maze"));
        shell
            .current_dir(&folder)
            .env_remove("CARGO_PKG_NAME")
            .env("NO_COLOR", "1")
            .output()
            .unwrap()
    };
    for name in ["-x.txt", "show", "my maze"] {
        std::fs::write(folder.path().join(name), "%%%%\n%P.F\n%%%%").unwrap();
        let said = String::from_utf8(shell(&format!("\"$MAZE\" -- '{name}'")).stderr).unwrap();
        assert_eq!(shell(said.split_once("run: ").expect(&said).1).stdout, b"2\n", "{said}");
    }
}

#[test]
fn a_file_with_two_sensible_readings_gets_flags_with_blanks_and_no_command() {
    for (text, listed) in [
        // Either glyph could be the wall.
        ("XXXXX\nXAOBX\nXXXXX", "`X` ×12, `O` ×1"),
        ("SFFF\nFHFH\nFFFH\nHFFG", "`F` ×10, `H` ×4"),
        // The odd glyph could be a wall or an open cell.
        ("S.~\n#.E", "`~` ×1"),
        ("S,X,E\n,,\nX,,X", "an empty cell ×4"),
        // The ends are not marked.
        ("XXXX\nX..X\nXXXX", "`X` ×10"),
        ("#######\n#..F..#\n#.###.#\n#####.#", "`F` ×1"),
        ("S.k\n#..", "`k` ×1"),
        // An end is marked more than once.
        ("S.a.#\n###.#\n..A.X", "`X` ×1"),
        ("S.%S\n%..G", "`%` ×2"),
        ("S.%G\n%..G", "`%` ×2"),
        ("S.F\n#.X", "`F` ×1, `X` ×1"),
        // There is no route if 1 is a wall, so it may well be open.
        ("0110\n2113\n0110", "`2` ×1, `3` ×1"),
    ] {
        refusals(&[
            (text, "", listed),
            (text, "", "--wall <GLYPHS> --start <GLYPH> --goal <GLYPHS>"),
        ]);
    }
    refusals(&[("+--+--+\n|Sk  E|\n+--+--+", "", "--open <GLYPHS>")]);
}

#[test]
fn no_flag_is_suggested_where_none_helps() {
    refusals(&[
        ("b9153\nac3e2\n87d46", "", "four walls"),
        ("0 the quick brown fox\n1 jumps over my lazy dog", "", "not seem to be a grid"),
        ("0 is open,1 is not\n0,0", "", "not seem to be a grid"),
        ("2 3\n - - - \n|S . .|\n - -   \n|F . .|\n - - - ", "", "`|` ×4"),
        ("S.\u{7}\n..E", "", "plain text"),
        ("RIFF\u{1}\0\u{1}\0\0\0", "", "binary file"),
        ("version 1\n0 a.map 1 1 0 0 0 0 0", "", "maze scen"),
    ]);
}

#[test]
fn gaps_in_the_border_are_the_ends() {
    answers(&[
        ("#.###\n#...#\n###.#", "", 4, "(0,1) and (2,3)"),
        ("11111\n00000\n11111", "", 4, "--wall 0"),
        ("..###\n#...#\n#.#.#\n###.#", "", 5, "gaps"),
        ("#...#\n#...#\n###.#", "", 2, "gaps"),
        ("+  +--+\n|     |\n+--+  +\n|      \n+--+--+", "", 2, "(0,0) and (1,1)"),
        ("   _ _\n|_  | |\n|  _  |\n|_|_  |", "", 4, "(0,0) and (2,2)"),
        ("...\n##.\n..#", "", -1, "the goal (2,2) is a wall"),
        ("0011\n1001\n1100\n1111", "", -1, "the goal (3,3) is a wall"),
        ("#...###\n#.....#\n#.....#\n####..#", "", 4, "(0,3) and (3,4)"),
        ("#...###\n#.#####\n#.....#\n####..#", "", 6, "(0,1) and (3,4)"),
        ("#..#\n####\n#..#", "", -1, "gaps"),
    ]);
    refusals(&[
        ("#.#.#\n#...#\n###.#", "", "the corner (0,0) is a wall"),
        ("1100\n0100\n0111\n0001", "", "add --wall 0"),
    ]);
}

#[test]
fn a_mark_in_a_drawings_border_belongs_to_the_cell_beside_it() {
    answers(&[
        ("+-S-+---+\n|       |\n+   +   +\n|   |   E\n+---+---+", "", 2, ""),
        ("+---+---+\ns   |   |\n+   +   +\n|       |\n+---+ g +", "", 2, ""),
        (" _ _ _\nS_  | |\n|  _  |\n|_|_ E|", "", 4, ""),
    ]);
    refusals(&[("+--+--+\n|  S E|\n+--+--+", "", "expected `|` or a space")]);
}

#[test]
fn a_heading_is_no_row_and_a_row_is_no_heading() {
    answers(&[
        ("Maze 1\n------\nS#E...\n.#....", "", -1, "lines 1 to 2"),
        ("Maze 1\n------\nS#E---\n-#----", "", 4, "line 1 is no part"),
        ("Maze\nS#E.\n....", "", 4, "skipped"),
        ("MAZE\n2 4\nS#E.\n....", "", 4, "skipped"),
        ("Case #1:\ns#e.\n....", "", 4, "skipped"),
        ("Room 1\nsxe\nooo", "--wall x", 4, "skipped"),
        ("door\nsxe\nooo", "--wall x", 4, "skipped"),
        ("*** Maze ***\nS*E\n...", "--wall *", 4, "skipped"),
        ("--- Map ---\nS#E\n...", "", 4, "skipped"),
        ("Test\nFalse,False\nTrue,False", "", 2, "skipped"),
        ("Maze 1,,\n0,0,1\n1,0,0", "", 3, "skipped"),
        ("Title\n---\n001\n100", "", 3, "lines 1 to 2"),
        ("// my maze\n[[0,0],\n [1,0]]\n// the end of my maze", "", 2, "skipped"),
        ("My maze\n```\nS#E\n...\n```\nMy maze is easy", "", 4, "skipped"),
        ("mud,rock,mud\nmud,mud,mud", "--wall rock --to 0,2", 4, "open cells"),
        ("#pqr##\n#S#E##", "--wall #", 4, "open cells: `p`"),
        ("opqrs\n.....", "--wall x --format text --from 0,0 --to 1,4", 5, "open cells"),
        ("# nop\n.....", "--wall x --format text", 5, "open cells"),
        ("My maze\nhijkl\n.....", "--wall x --format text", 5, "skipped"),
        ("mud,hill,mud\n0,0,0", "--wall hill --format digits", 3, "open cells"),
        ("XX XXX\nXS  EX\nXXXXXX", "--wall X", 3, ""),
        ("4 2\nS..#\n#..E", "", 4, "width and height"),
        ("inf inf\n0.0 0.0", "--wall inf --from 1,0", 1, ""),
        ("2\nS.\n#E", "", 2, ""),
        ("10\n00", "--from 0,1", 1, ""),
        ("2 3\n0 1", "--start 2 --goal 3", 1, "`1` is read as a wall"),
        ("a,b,c\nS,.,#\n#,.,E", "", 3, "header"),
        ("S,X,E\n0,0,0", "--wall X", 4, ""),
        (",0,1\n0,0,0\n1,1,0", "", 2, "row numbers"),
        ("\"\",\"V1\",\"V2\"\n\"1\",0,0\n\"2\",1,0", "", 2, "row numbers"),
        ("   0  1  2\n0  0  0  1\n1  1  0  0", "", 3, "row numbers"),
        ("0,1,2\n0,0,0", "--goal 2 --from 0,0", 4, "`1` is read as a wall"),
    ]);
}

#[test]
fn the_grid_is_the_longest_block_of_like_lines() {
    answers(&[
        ("S.#..\n..#.E\n..#..\nno exit found", "", -1, "line 4 is no part"),
        ("S.#..\n..#.E\n..#..\nno exit found", "--wall #", -1, "line 4 is no part"),
        ("S.#..\n..#.E\n..#..\nno go", "--wall #", -1, "line 4 is no part"),
        ("S.#..\n..#.E\n\nFigure 1. A maze\n(by me, 2020)", "", -1, "lines 4 to 5"),
        ("3 3\n0 0 1\n1 0 0\n1 1 0\n0 0 2 2", "", 4, "line 5 is no part"),
        ("0 0 1\n1 0 0\n1 1 0\n0 0\n2 2", "", 4, "lines 4 to 5"),
        ("3 3\n0 0\n2 2\n0 0 1\n1 0 0\n1 1 0", "", 4, "lines 2 to 3"),
        ("S.#\n#.E\n0 0\n1 2", "", 3, "lines 3 to 4"),
        ("start = (0, 0)\n001\n100\ngoal = (1, 2)", "", 3, "line 4"),
        ("My maze\n+--+--+\n|S   E|\n+--+--+\nMade by hand", "", 1, "line 5"),
        ("My maze\n_____\n|S E|\n|_ _|", "", 1, "line 1 is"),
        ("var m = [[0, 0, 1], [1, 0, 0]];\nvar grid = new Grid(m);", "", 3, "line 2"),
        ("import sys\nstart = [0, 0]\nm = [[0, 0],\n [1, 0]]\nprint(m)", "", 2, "lines 1 to 2"),
        ("int main() {\n int m[2][2] = {\n {0,0},\n {1,0}};\n return 0;\n}", "", 2, "lines 5 to 6"),
        ("A pond\ntype octile\nheight 1\nwidth 2\nmap\n..", "--from 0,0 --to 0,1", 1, "line 1"),
        ("[[0, 0, 0]]", "", 2, ""),
        ("1 3\n0 0 0", "", 2, ""),
    ]);
    refusals(&[
        ("S.\n.E\nSolved:\nS.\n.E", "", "the grid could begin here"),
        ("```\nS.E\n```\n```\nS#E\n```", "", "the grid could begin here"),
        ("a = [[0,0],[0,0]]\nb = [[0,1],[1,0]]", "", "the grid could begin here"),
        ("....\nwall\nS...\n....\n...E", "--wall #", "the grid could begin here"),
        ("0 0 1\n1 0 0\n1 0", "", "expected 3 cells"),
        ("[0, 0, 1, 1, 0, 0, 1, 1, 0]", "", "cannot tell the rows"),
        ("0 0 1 1 0 0 1 1 0", "", "cannot tell the rows"),
        ("m = np.array(['S', '#', '.', 'E'])", "", "cannot tell the rows"),
        ("{\"width\": 2, \"data\": [0, 0, 1, 0]}", "", "put each row"),
    ]);
}

#[test]
fn a_list_is_read_as_its_language_has_it() {
    answers(&[
        ("[[0,0], // row 0\n [1,0]] // row 1", "", 2, ""),
        ("m = [  # it's [2]\n #0 1\n [0,0],  # row 0\n # [1,1],\n [1,0],\n]", "", 2, ""),
        ("m = [\n 'S.#', # top\n '#.E',\n]", "", 3, ""),
        ("[[0,1],[1,0]]  # open = 0", "", -1, ""),
        ("np.array([[0,1],[1,0]])  # start = (0, 0)", "", -1, ""),
        ("{{0,0},{1,0}}  // wall = 1", "", 2, ""),
        ("{{0,0},{1,0}}  /* wall = 1 */", "", 2, ""),
        ("int /* rows */ m[2][2] = {{0,0},{1,0}};", "", 2, ""),
        ("m = [0 0; % top\n 1 0];", "", 2, ""),
        ("int m[2][2] = {0,/* a,\n b */0,1,// (c)\n0/**/};", "", 2, ""),
        ("// 0 is open, 1 a wall\nint m[2][2] = {{0,0},{1,0}};", "", 2, "skipped"),
        ("# 0 = open, 1 = wall\n0 0\n1 0", "", 2, "skipped"),
        ("Maze (#1)\n0 0\n1 0", "", 2, "skipped"),
        ("{\n0,0,#\n0,0,#\n}", "--wall # --to 1,2", -1, "is a wall"),
        ("[[S . #]\n [# . E]]", "", 3, ""),
        ("{\n#, #, #\nS, ., E\n}", "--to 0,0", -1, "is a wall"),
        ("vector<vector<int>> m{{0,0},{1,0}};", "", 2, ""),
        ("int[,] m = new int[2,2] {{0,0},{1,0}};", "", 2, ""),
        ("[list('S.#'),\n list('#.E')]", "", 3, ""),
        ("maze = \"\"\"\nS.#\n#.E\"\"\"", "", 3, "skipped"),
    ]);
}

#[test]
fn nothing_is_dropped_or_joined_in_silence() {
    answers(&[
        ("S.\n\n#.\n.E", "", 3, "empty line"),
        ("4 2\nS.\n#.\n\n..\n.E", "", 4, ""),
        ("int m[3][3] = {{0,0},{1,0}};", "", 2, "does not fit"),
        ("S\t\t.\n#\t.\t\n\t.\tE", "--wall #", 4, "an empty cell ×3"),
        ("#####\n#S .#\n## E#\n#####", "", 3, ""),
        ("S .#\n#. E", "", 4, "read as cells"),
        ("⬛⬛⬛\nS   ⬛\n⬛E⬛", "--wall ⬛", 2, "wide glyph"),
    ]);
    refusals(&[
        ("#S###\n\n###E#", "", "empty line"),
        ("#####\n#####\n\n#####\n#####", "--from 2,0 --to 2,4", "fill the line"),
        ("S.\n##\n\n.E\n##", "", "parts two grids"),
        ("[0,0]\n[0,0]\n\n[0,0]\n[0,0]", "", "parts two grids"),
        ("+--+\n|S |\n+--+\n\n+--+\n|E |\n+--+", "", "parts two drawings"),
        (" _\n|S|\n\n _\n|E|", "", "an empty line parts"),
        ("{\"a\": [[0]], \"b\": [[0]]}", "", "a second"),
        ("{\"grid\": [[0,0]], \"start\": [0,1]}", "", "give --from"),
        ("3\nS..\n..E", "", "does not fit"),
        ("2\n4\nS..\n..E", "", "does not fit"),
        ("int m[2][3] = {0,0,1,0};", "", "cannot tell the rows"),
        ("[[0 0 ... 0]\n [0 0 ... 0]]", "", "left out"),
        ("S . #\n# .\n. . E", "", "expected 3 cells"),
    ]);
}

#[test]
fn a_size_past_the_limit_is_refused_before_the_rows_are_filled() {
    let text = format!("#{}#\n{}", " ".repeat(100_000), "#\n".repeat(25_000));
    let (_, said) = run(&text, "");
    // An error found while filling would point at a later line.
    assert!(said.contains("2147483648") && said.contains(":1:1"), "{said}");
}

#[test]
fn quotes_in_csv_and_tsv_work() {
    answers(&[
        ("\"a, x\",\"b, y\",\"c, z\"\n0,0,0\n1,1,0\n0,0,0", "", 4, "skipped"),
        ("\"a; x\", \"b; y\"\n0, 0\n1, 0", "", 2, "skipped"),
        ("\"a,x\"\t\"b,y\"\n0\t0\n1\t0", "", 2, "skipped"),
        ("S,\",\",E\n.,.,.", "--wall ,", 4, ""),
        ("S;\";\";E\n.;.;.", "--wall ;", 4, ""),
        ("S,\"\"\"\",E\n.,.,.", "--wall \"", 4, ""),
        (".,.,S\nE,.,\"\"\"\"", "--wall \" --to 1,2", -1, "is a wall"),
        ("\"S\",\"#\",\"E\"\n\" \",\" \",\" \"", "", 4, ""),
        ("\"S#E\",\n\"   \",", "", 4, ""),
    ]);
    refusals(&[
        ("0,\"0\n0,0\n0,0", "", "expected"),
        ("  cell  ,E,W\n\"(1, 1)\",1,0\n\"(2, 1)\",0,1", "", "a record for each cell"),
    ]);
}
