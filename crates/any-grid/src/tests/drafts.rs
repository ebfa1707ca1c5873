//! Drafts of the forms that judges use.

use maze_inputs::Generator;
use maze_judge::Format;

use super::witness::witness;
use super::{examples, samples, validate};
use crate::description::Description;

struct Draft {
    text: String,
    description: Description,
}

fn draft(texts: &str) -> anyhow::Result<Draft> {
    let draft = samples(texts)?.draft(&[])?;
    Ok(Draft { description: draft.description()?, text: draft.text })
}

#[test]
fn each_form_is_drafted_and_takes_its_own_samples() {
    for (samples, wanted) in [
        (
            "2 3/S.#/..E|3 2/S#/##/.E",
            "/rows cols/GRID/|rows = [2, 3]|\"E\" = { least = 1, most = 1 }",
        ),
        ("3 2/0 1 -1/0 -1 0", "/cols rows/GRID/|separator = \" \"|\"-1\" = { wall = true }"),
        ("2/3/.../.#.", "/rows/cols/GRID/"),
        (
            "2 2/S./.E|3 3/.S./###/E..",
            "rows cannot be told from columns|cols = [\"rows\", \"rows\"]",
        ),
        ("3/101/111/001|2/11/01", "/side/GRID/|corners = [\"1\", \"1\"]|joined = [\"corners\"]"),
        ("2/1 2/J./2 1/F/J", "cases = \"counted\"|most-cases = 2|\"F\" = { most = 1 }"),
        ("2//1 2/J.//2 1/./J", "\"\"\"//rows cols/GRID/\"\"\""),
        ("1 1/0/3 2/1 0 1/0 1 0/0 0", "/cols rows/|terminator = \"0 0\""),
        ("1 2/.*//2 2/../*.//0 0", "/GRID//\"\"\""),
        ("1 2/.*/2 3/.../*..", "terminator = \"\""),
        ("3 2 1/0 0 1/0 0 0|2 2 2/0 1/0 0/0 0/-1 0", "/cols rows levels/|levels = [1, 2]"),
        ("2 1 3/S..//..E//1 2 2/S#/#E//0 0 0", "/levels rows cols/GRID/\"\"\"|level-gap = true"),
        ("2/../.#/#./..|3/.../.../.../.../.#./.../.../.../...", "levels = [\"side\", \"side\"]"),
        (
            "3 4/#..#/.##./..../1 2 3 4|2 2/../.#/2 1 1 1",
            "/GRID/start-row start-col goal-row goal-col/",
        ),
        ("2 3/0 0/.#./...|3 2/2 1/.#/../#.", "first = 0, on = \".\""),
        ("2 3 7 100/abc/def|1 2 9 5/gh", "/rows cols k1 k2/|k1 = [7, 9]|k2 = [5, 100]"),
        ("2 3 2/K.K/...|2 2 1/K./..", "\"K\" = { count = \"k\" }"),
        ("2 3/5 1 9/2 70 3", "\"1..70\" = {}|can pass for a grid"),
        ("2 3/1 2 3/4 5 9|2 2/9 0/0 0", "\"0..5\" = {}|\"9\" = { least = 1, most = 1 }"),
        ("2 5/abcde/fghij", "\"a..j\" = {}"),
        ("RRGB/RGGB/BBGB", "\"\"\"/GRID/|rows = [3, 3]  # CHECK: no number gives it"),
        ("2/X.O/.../O.X//.../XXX/...", "cases = \"counted\"|cols = [3, 3]"),
        (".../.../.../R../RG./GGR", "rows = [6, 6]"),
        ("4/0110/1001|3/000/111", "/cols/GRID/|rows = [2, 2]"),
        ("2 20 50/50 30/20 40", "/side k1 k2/"),
        ("1 0 3 4/0 4 1 2/2 1 0 3/4 3 2 0", "\"\"\"/GRID/"),
        ("2 3/..X/.../1 3|2 2/../X./2 1", "first = 1, on = \"X\""),
        ("3 3/###/#S#/###", "border = \"#\""),
        ("3 1/0/1/0", "/rows cols/GRID/|cols = [1, 1]"),
        ("0 0 1/0 1 0/0 0 0/1 1", "/GRID/start-row start-col/|rows = [3, 3]"),
        (
            "1/5 3 3/0 2/1 2/4 0",
            "/rows cols k/POINTS/|cases = \"counted\"|distinct = |row = [0, \"rows - 1\"]",
        ),
        (
            "5 7 2/0 2 4 4/1 1 2 5",
            "/rows cols k/RECTANGLES/|col = [0, \"cols - 1\"]/row = |row2 = [\"row + 1\", \"rows\"]",
        ),
        ("4 6 2/2 2 2 6/1 3 4 3", "row2 = [\"row\", \"rows\"]"),
        ("4 6 2/2 2 3 6/1 3 4 4", "row = [1, \"rows - 1\"]|row2 = [\"row + 1\", \"rows\"]"),
        ("1/8/0 0/7 0", "/side/start-row start-col/goal-row goal-col/\"|first = 0"),
        ("2 3/.../.#./1/1 1|2 3/.../.#./2/1 1/2 3", "/GRID/k/POINTS/|on = \".\""),
        ("2 2/../.#/3/UP/LEFT/UP", "/GRID/k/LIST/|words = [\"LEFT\", \"UP\"]"),
        ("2 3 4/S../.#./RRDL|2 2 2/S./../DU", "/GRID/WORD/|letters = \"DLRU\", length = \"k\""),
        ("2 3/0 1 0/1 1 0/0 0 1/0 1 1", "/rows cols/GRID/GRID2/|[parts.GRID2.cells]"),
        (
            "2 3/#../.../7/3 2/o*/**/oo",
            "/rows cols/GRID/k1/k2 k3/GRID2/|rows = \"k2\"/cols = \"k3\"",
        ),
        ("3 3/XXO/OXX/XXO/1/XOO/OXO/OXO", "/rows cols/GRID/k/GRID2/"),
        ("1 0 3/4 2 5/7 8 6", "\"0..8\" = { values = \"permutation\" }"),
        ("3 4/9 1 15 16/3 4 10 6/2 5 7 11", "values = \"distinct\""),
        ("3 4/0 0 1 0/0 2 0 1/0 0 3 0", "\"2\" = { least = 1, most = 1 }"),
        (
            "4 4/##E#/#..#/#S.#/####",
            "border = \"#\"|\"E\" = { least = 1, most = 1, at = \"border\" }",
        ),
        ("3 4/.xx./.x../xxx.|2 3/xx./.x.", "joined = [\"x\"]"),
        ("2 3 1/X 5 4/7 6 8|8 1 3/4 X 2/7 6 5", "\"1..8\" = { values = \"permutation\" }|\"X\" = "),
        ("4 5 3/1 1 4 5/2 2/3 4/1 3", "off = [\"start\", \"goal\""),
        ("1 3/\"\\'", r#""\"" = |"\\" = "#),
    ] {
        let Draft { text, description } =
            draft(samples).unwrap_or_else(|it| panic!("{samples}: {it}"));
        for part in wanted.split('|') {
            assert!(text.contains(&part.replace('/', "\n")), "{samples} lacks {part}\n{text}");
        }
        for sample in samples.replace('/', "\n").split('|') {
            assert_eq!(validate(&description, sample).err(), None, "{text}");
        }
    }
}

#[test]
fn an_order_that_holds_in_every_sample_is_kept() {
    let below_rows = "3 4 2/..../.#../....|5 6 4/....../.#..../....../....../......";
    let draft = draft(below_rows).unwrap().description;
    assert_eq!(draft.objection("4 5 3\n.....\n.#...\n.....\n....."), None);
    assert!(draft.objection("4 5 4\n.....\n.#...\n.....\n.....").is_some());
}

#[test]
fn a_place_is_vouched_for_only_if_it_is_right_both_from_0_and_from_1() {
    let draft = draft("3 4/..../.#../..../2 1|3 3/.../#../.../1 2").unwrap().description;
    let with_place = |place| draft.objection(&format!("3 3\n...\n...\n...\n{place}"));
    assert_eq!(with_place("1 2"), None);
    assert!(with_place("3 1").unwrap().starts_with("if places count from 0"));
    assert!(with_place("0 1").is_some());
}

#[test]
fn what_is_no_grid_is_refused() {
    for samples in [
        "",
        "5",
        "1 2",
        "5/3 1 4 1 5",
        "1/5/hello",
        "3/10/20/30",
        "2/one two/six ten",
        "2 2/0.5 1.5/2.5 3.5",
        "3 3/.../../...",
    ] {
        assert_eq!(draft(samples).ok().map(|it| it.text), None, "{samples}");
    }
}

#[test]
fn a_refusal_names_the_line_that_fits_no_shape() {
    for (samples, line) in [("2 2/0.5 1.5/2.5 3.5", "line 2 of"), ("3 3/.../../...", "line 3 of")] {
        let message = draft(samples).err().unwrap().to_string();
        assert!(message.starts_with(line) && message.contains("These shapes can"), "{message}");
    }
}

#[test]
fn a_sample_is_read_in_every_form_that_people_save() {
    let clean = "2 3\nS.#\n..E\n";
    for form in [
        "2 3\r\nS.#\r\n..E",
        "2 3\rS.#\r..E\r\x1a",
        "\u{feff}\n  2\t3 \n S.#\u{a0}\n ..E\n\n\n",
        "Sample Input 1\n---\n2 3\nS.#\n..E",
        "Sample Input\n2 3\nS.#\n..E\nSample Output\n3\n",
        "Input:\n2 3\nS.#\n..E\n\nOutput:\n1 2\nab\n",
        "```\n2 3\nS.#\n..E\n```\n",
        "２　３\nＳ．＃\n．．Ｅ\n",
    ] {
        assert_eq!(draft(form).unwrap().text, draft(clean).unwrap().text, "{form:?}");
    }
    let double_spaced = draft(&clean.replace('\n', "\n\n")).unwrap();
    assert_eq!(validate(&double_spaced.description, clean), Ok(1));
}

#[test]
fn a_draft_from_generated_inputs_takes_them() {
    let (mut drafted, seeds) = (0, 0..50);
    let texts = examples().into_iter().chain(seeds.clone().map(|seed| witness(seed).description));
    for text in texts {
        let Ok(description) = Description::parse("p", &text) else { continue };
        let format: &dyn Format = &description;
        let mut generator = Generator::new(format.inputs(), 1);
        let samples = [4, 6, 9].map(|side| format.input_text(&generator.file(3, side)));
        let Ok(draft) = draft(&samples.join("|")) else { continue };
        drafted += 1;
        // Empty lines at the start of a sample, and those that follow no rule, are left out.
        let is_tidy =
            |it: &&String| !it.starts_with('\n') && !draft.text.contains("follow no rule");
        for sample in samples.iter().filter(is_tidy) {
            assert_eq!(
                validate(&draft.description, sample).err(),
                None,
                "{}\n{sample}",
                draft.text
            );
        }
    }
    assert!(drafted > seeds.end / 2);
}
