//! A model read back in plain words, line by line, so that a misunderstanding shows.

mod phrases;
mod statements;
mod values;

pub use statements::{Statements, ordinal, spaced};
pub use values::{RANK_SIGNS, written};

use super::text::lines as text;
use crate::language::{Text, say};
use crate::probability::model::syntax::{Act, Action, Asks, Expr, Line, Model, Name, Operator, Question};
use phrases::Phrases;

/// Deeper lines are indented no further.
const MOST_INDENTS: usize = 6;

/// A row of a list that goes by the text's line numbers.
pub fn numbered(line: usize, depth: usize, words: Text) -> Text {
    let indents = (0..depth.min(MOST_INDENTS)).fold(words, |words, _| words.styled("indented"));
    Text::number(line.to_string()).then(indents.styled("words")).styled("numbered")
}

pub fn read_back(model: &Model) -> Text {
    let phrases = Phrases { model, source: None };
    let mut rows = Vec::new();
    add_lines(phrases, &model.lines, 0, &mut rows);
    rows.extend(model.questions.iter().map(|asked| numbered(asked.line, 0, question(phrases, asked))));
    Text::joined(rows).styled("lines")
}

/// The same without its questions.
pub fn read_back_game(model: &Model) -> Text {
    let mut rows = Vec::new();
    add_lines(Phrases { model, source: None }, &model.lines, 0, &mut rows);
    Text::joined(rows).styled("lines")
}

/// One line, with its bodies.
pub fn read_back_line(model: &Model, line: &Line) -> Text {
    let mut rows = Vec::new();
    add_line(Phrases { model, source: None }, line, 0, false, &mut rows);
    Text::joined(rows).styled("lines")
}

fn add_lines(phrases: Phrases, lines: &[Line], depth: usize, rows: &mut Vec<Text>) {
    for line in lines {
        add_line(phrases, line, depth, false, rows);
    }
}

fn add_line(phrases: Phrases, line: &Line, depth: usize, follows_else: bool, rows: &mut Vec<Text>) {
    let words = match &line.action {
        Action::Set(name, expr) => setting(phrases, *name, expr),
        Action::Put(bag, expr) => say!(text::put, bag = phrases.name(*bag), item = phrases.value(expr)),
        Action::If(test, ..) if follows_else => say!(text::otherwise_if, test = phrases.clause(test)),
        Action::If(test, ..) => say!(text::only_if, test = phrases.clause(test)),
        Action::Repeat(count, _) => say!(text::repeat, count = phrases.operand(count)),
        Action::For(name, list, _) => say!(text::for_each, name = phrases.name(*name), list = phrases.value(list)),
        Action::While(test, _) => say!(text::as_long_as, test = phrases.clause(test)),
        Action::Until(test, _) => say!(text::until, test = phrases.clause(test)),
    };
    rows.push(numbered(line.number, depth, words));
    let bodies = line.action.bodies();
    add_lines(phrases, bodies.first().copied().unwrap_or_default(), depth + 1, rows);
    match bodies.get(1).copied().unwrap_or_default() {
        [] => {}
        [only @ Line { action: Action::If(..), .. }] => add_line(phrases, only, depth, true, rows),
        otherwise => {
            rows.push(numbered(line.else_number, depth, say!(text::otherwise)));
            add_lines(phrases, otherwise, depth + 1, rows);
        }
    }
}

fn setting(phrases: Phrases, target: Name, expr: &Expr) -> Text {
    let name = phrases.name(target);
    match expr {
        Expr::Act(act, _) => match &**act {
            Act::Pick(bag, None) => say!(text::pick, bag = phrases.value(bag), name),
            Act::Pick(bag, Some(count)) => {
                say!(text::pick_several, bag = phrases.value(bag), count = phrases.operand(count), name)
            }
            Act::Draw(bag, None) => say!(text::draw, bag = phrases.name(*bag), name),
            Act::Draw(bag, Some(count)) => {
                say!(text::draw_several, bag = phrases.name(*bag), count = phrases.operand(count), name)
            }
            Act::Chance(chance, _) => say!(text::chance, chance = phrases.operand(chance), name),
            _ => say!(text::set, name, value = phrases.value(expr)),
        },
        Expr::Apply(Operator::Add, pair) if pair[0] == Expr::Name(target) => {
            say!(text::add, name, amount = phrases.value(&pair[1]))
        }
        Expr::Apply(Operator::Subtract, pair) if pair[0] == Expr::Name(target) => {
            say!(text::subtract, name, amount = phrases.value(&pair[1]))
        }
        _ if phrases::is_clause(expr) => say!(text::set_truth, name, test = phrases.clause(expr)),
        _ => say!(text::set, name, value = phrases.value(expr)),
    }
}

fn question(phrases: Phrases, question: &Question) -> Text {
    let value = phrases.value(&question.subjects[0]);
    let asked = match (question.asks, question.subjects.get(1)) {
        (Asks::Chance, _) => say!(text::ask_chance, test = phrases.clause(&question.subjects[0])),
        (Asks::Mean, _) => say!(text::ask_mean, value),
        (Asks::Variance, _) => say!(text::ask_variance, value),
        (Asks::Table, None) => say!(text::ask_table, value),
        (Asks::Table, Some(other)) => say!(text::ask_joint, value, other = phrases.value(other)),
    };
    question
        .given
        .as_ref()
        .map_or(asked.clone(), |given| say!(text::ask_given, question = asked, test = phrases.clause(given)))
}
