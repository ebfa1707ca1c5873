//! `--ask`: a question in the terminal for each guess of the draft.

use std::io::{IsTerminal, stderr, stdin};

use anyhow::{Result, ensure};
use dialoguer::Input;
use maze_console::console::tell;
use maze_inputs::MOST_GENERATED_CELLS;
use maze_text::{command_line, printable};

use super::{Facts, PromiseAnswer};
use crate::draft::{ALL_CELLS, Amount, Draft, Role, Samples, Terms};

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
    let mut interview = Interview { facts, samples };
    interview.draft()?;
    tell(
        "Look in the problem's statement, where it describes the input. Press Enter to skip a question.",
    );
    tell(
        "Type a limit as LEAST..MOST, such as 1..100 or 0..10^9. It may name another number, as 1..rows-1 does.",
    );
    for role in ORDER {
        let draft = &interview.draft()?;
        for amount in draft.amounts.iter().filter(|amount| amount.role == role) {
            interview.ask_about(amount, draft)?;
        }
    }
    interview.ask_about_promises()?;
    let words = interview.facts.words();
    tell(if words.is_empty() {
        String::new()
    } else {
        format!("\nYour answers, as options: {}\n", command_line(&words))
    });
    Ok(interview.facts)
}

struct Interview<'a> {
    facts: Facts,
    samples: &'a Samples,
}

impl Interview<'_> {
    fn draft(&self) -> Result<Draft> {
        self.samples.draft(&self.facts.terms(self.samples)?)
    }

    fn ask_about(&mut self, amount: &Amount, draft: &Draft) -> Result<()> {
        let name = &amount.name;
        let Some(question) = question(amount, draft) else { return Ok(()) };
        if Terms(&self.facts.terms(self.samples)?).settles_an_end(name) {
            return Ok(());
        }
        let pointer = draft.named_lines.pointing_at(name).unwrap_or_default();
        self.ask(&format!("{pointer}{question}"), |facts, answer| {
            let range =
                if amount.role == Role::Coordinate { format!("{answer}..") } else { answer.into() };
            if amount.role == Role::Coordinate && !["0", "1"].contains(&answer) {
                return Err("type 0 or 1".into());
            }
            facts.limits.push(format!("{name}={range}").parse()?);
            Ok(())
        })
    }

    fn ask_about_promises(&mut self) -> Result<()> {
        let terms = self.facts.terms(self.samples)?;
        for promise in self.draft()?.promises {
            if promise.words.is_empty() || Terms(&terms).holds(&promise.name).is_some() {
                continue;
            }
            let question = format!(
                "In the samples, {}. Does the statement promise that? Type y or n.",
                promise.words
            );
            self.ask(&question, |facts, answer| {
                let holds = match &answer.to_lowercase()[..] {
                    "y" | "yes" => true,
                    "n" | "no" => false,
                    _ => return Err("type y or n".into()),
                };
                facts.promises.push(PromiseAnswer { name: promise.name.clone(), holds });
                Ok(())
            })?;
        }
        Ok(())
    }

    /// Asks until the question is skipped, or `add` takes the answer and the samples agree with it.
    fn ask(
        &mut self,
        question: &str,
        add: impl Fn(&mut Facts, &str) -> Result<(), String>,
    ) -> Result<()> {
        tell("");
        question.lines().for_each(|line| tell(line.chars().map(printable).collect::<String>()));
        loop {
            let answer: String =
                Input::new().with_prompt("Your answer").allow_empty(true).interact_text()?;
            if answer.trim().is_empty() {
                return Ok(());
            }
            let mut facts = self.facts.clone();
            let check = |facts: &Facts| {
                facts.terms(self.samples).map_err(|error| error.root_cause().to_string())
            };
            match add(&mut facts, answer.trim()).and_then(|()| check(&facts)) {
                Ok(_) => {
                    self.facts = facts;
                    return Ok(());
                }
                Err(why) => {
                    tell(format!("That does not fit: {why}\nTry again, or press Enter to skip."))
                }
            }
        }
    }
}

/// What to ask about an amount, if anything.
fn question(amount: &Amount, draft: &Draft) -> Option<String> {
    let Amount { name, role, seen: [least, most], .. } = amount;
    let seen = if least == most { least.to_string() } else { format!("{least} to {most}") };
    let first_coordinate = draft.amounts.iter().find(|it| it.role == Role::Coordinate);
    let sides = draft.amounts.iter().filter(|it| it.role == Role::Side);
    let has_long_side =
        sides.into_iter().any(|side| side.bounds[1] > MOST_GENERATED_CELLS.isqrt() as i64);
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
