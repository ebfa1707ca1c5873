//! `--ask`: a question in the terminal for each guess of the draft. Each answer becomes a `--limit`
//! or a `--promise`, so that the command can be repeated without the questions.

use std::io::{IsTerminal, stderr, stdin};

use anyhow::{Result, bail, ensure};
use dialoguer::Input;
use maze_console::console::tell;
use maze_inputs::MOST_GENERATED_CELLS;
use maze_text::{command_line, printable_text};

use super::{Facts, PromiseAnswer};
use crate::draft::{ALL_CELLS, Amount, Draft, Promise, Role, Samples};

/// The order of the questions. Each answer may change the later ones.
const ORDER: [Role; 9] = [
    Role::Cases,
    Role::Side,
    Role::Size,
    Role::Length,
    Role::Number,
    Role::Coordinate,
    Role::Marks,
    Role::Values,
    Role::FewValues,
];

/// `facts`, with the user's answers about all that they leave open.
pub fn ask_for_more(facts: Facts, samples: &Samples) -> Result<Facts> {
    ensure!(
        stdin().is_terminal() && stderr().is_terminal(),
        "--ask needs a terminal. Give the limits with --limit, as in --limit rows=1..100"
    );
    let mut interview = Interview { draft: facts.draft(samples)?, facts, samples };
    tell(
        "Look in the problem's statement, where it describes the input. Press Enter to skip a question.\n\
         Type a limit as LEAST..MOST, such as 1..100 or 0..10^9. It may name another number, as 1..rows-1 does.",
    );
    for role in ORDER {
        for amount in interview.draft.amounts.clone().iter().filter(|amount| amount.role == role) {
            interview.ask_about_amount(amount)?;
        }
    }
    for promise in interview.draft.promises.clone() {
        interview.ask_about_promise(&promise)?;
    }
    tell("");
    let words = interview.facts.words();
    if !words.is_empty() {
        tell(format!("Your answers, as options: {}\n", command_line(&words)));
    }
    Ok(interview.facts)
}

struct Interview<'a> {
    samples: &'a Samples,
    /// What the user has said so far, and the draft that keeps to it.
    facts: Facts,
    draft: Draft,
}

impl Interview<'_> {
    fn ask_about_amount(&mut self, amount: &Amount) -> Result<()> {
        let name = &amount.name;
        let Some(mut question) = question(amount, &self.draft) else { return Ok(()) };
        if self.draft.terms.settles_an_end(name) {
            return Ok(());
        }
        if let Some(line) = self.draft.named_lines.iter().find(|line| line.has(name)) {
            question.insert_str(0, &line.labelled(|own| if own == name { "^" } else { "" }));
        }
        self.ask(&question, |facts, answer| {
            let limit = match (amount.role, answer) {
                (Role::Coordinate, "0" | "1") => format!("{name}={answer}.."),
                (Role::Coordinate, _) => bail!("type 0 or 1"),
                _ => format!("{name}={answer}"),
            };
            facts.limits.push(limit.parse()?);
            Ok(())
        })
    }

    fn ask_about_promise(&mut self, Promise { name, words, .. }: &Promise) -> Result<()> {
        if words.is_empty() || self.draft.terms.holds(name).is_some() {
            return Ok(());
        }
        let question =
            format!("In the samples, {words}. Does the statement promise that? Type y or n.");
        self.ask(&question, |facts, answer| {
            let holds = match &answer.to_lowercase()[..] {
                "y" | "yes" => true,
                "n" | "no" => false,
                _ => bail!("type y or n"),
            };
            facts.promises.push(PromiseAnswer { name: name.clone(), holds });
            Ok(())
        })
    }

    /// Asks until the question is skipped, or `add` takes the answer and the samples agree with it.
    fn ask(&mut self, question: &str, add: impl Fn(&mut Facts, &str) -> Result<()>) -> Result<()> {
        tell("");
        question.lines().for_each(|line| tell(printable_text(line)));
        loop {
            let answer: String =
                Input::new().with_prompt("Your answer").allow_empty(true).interact_text()?;
            if answer.trim().is_empty() {
                return Ok(());
            }
            let mut facts = self.facts.clone();
            match add(&mut facts, answer.trim()).and_then(|()| facts.draft(self.samples)) {
                Ok(draft) => {
                    self.facts = facts;
                    self.draft = draft;
                    return Ok(());
                }
                Err(error) => tell(format!(
                    "That does not fit: {}\nTry again, or press Enter to skip.",
                    error.root_cause()
                )),
            }
        }
    }
}

/// What to ask about an amount, if anything.
fn question(amount: &Amount, draft: &Draft) -> Option<String> {
    let Amount { name, role, seen: [least, most], .. } = amount;
    let seen = if least == most { least.to_string() } else { format!("{least} to {most}") };
    let first_coordinate = draft.amounts.iter().find(|it| it.role == Role::Coordinate);
    let long = MOST_GENERATED_CELLS.isqrt() as i64;
    let has_long_side = draft.amounts.iter().any(|it| it.role == Role::Side && it.bounds[1] > long);
    Some(match role {
        Role::Cases => "How many test cases can one input have, at most?".into(),
        Role::Size if name == ALL_CELLS && has_long_side => {
            "What are the limits of rows × columns, if there are any?".into()
        }
        Role::Side | Role::Length | Role::Number => {
            format!("What are the limits of this number? Here it is called `{name}`.")
        }
        Role::Coordinate if first_coordinate?.name == *name && draft.text_from_0.is_some() => {
            "This number looks like a row or a column. Is the first row called 0, or 1?".into()
        }
        Role::Marks => format!(
            "How many `{name}` can one grid have? The samples have {seen}.\nType 1 for exactly one, 1.. for at least one, or 0.. for any number."
        ),
        Role::Values | Role::FewValues => {
            format!(
                "What are the limits of the numbers in the grid (`{name}`)? The samples have {seen}."
            )
        }
        _ => return None,
    })
}
