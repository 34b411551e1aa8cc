//! Each table as it was read, with a menu over each column.

use super::{Preview, open_menu, text};
use crate::browser::lifetime::while_shown;
use crate::classroom::pool::import::wording;
use crate::input::tallies::{Column, MAX_GROUP_TRIALS, Outcome, Record, Role, Table};
use crate::input::{self, InputError};
use crate::language::{Text, escape, say};
use crate::widgets::{block, live_block, menu, scroller, status};
use leptos::prelude::*;

/// Past these, only the rows that do not simply count are shown, and no more than as many again.
const FIRST_ROWS: usize = 50;
const LONGEST_CELL: usize = 80;

fn shortened(text: &str) -> String {
    let mut short: String = text.chars().take(LONGEST_CELL).collect();
    short.extend((short.len() < text.len()).then_some('…'));
    short
}

impl Preview {
    fn column(self, table: usize, place: usize) -> Column {
        self.plan.read().columns[table][place]
    }

    fn column_menus(self, table: usize, place: usize) -> AnyView {
        let draft = self.draft.read_value();
        let choices = draft.experiment.choice_names();
        let header = shortened(&draft.sheet.tables[table].headers[place].text());
        let name = if header.is_empty() { say!(text::column, number = place as u64 + 1) } else { header.into() };
        let roles: Vec<Role> = Role::all().filter(|role| *role != Role::Choice || !choices.is_empty()).collect();
        let labels = roles.iter().copied().map(wording::role).collect();
        let roles = StoredValue::new(roles);
        let role = Signal::derive(move || {
            roles.read_value().iter().position(|role| self.column(table, place).role == Some(*role))
        });
        let set_role = Callback::new(move |chosen: Option<usize>| {
            self.plan.update(|plan| plan.columns[table][place].role = chosen.map(|chosen| roles.read_value()[chosen]));
        });
        let arm_name = say!(text::arm_of, column = name.clone()).styled("unseen");
        let arm_menu = move || {
            let for_each = choices.iter().map(|choice| say!(text::for_choice, choice = choice.clone()));
            let arm = Signal::derive(move || self.column(table, place).arm.map_or(0, |arm| arm + 1));
            let set_arm = Callback::new(move |chosen: usize| {
                self.plan.update(|plan| plan.columns[table][place].arm = chosen.checked_sub(1))
            });
            let has_arms = !choices.is_empty();
            has_arms.then(|| {
                menu(arm_name.clone(), [say!(text::for_either)].into_iter().chain(for_each).collect(), arm, set_arm)
            })
        };
        let is_counted = move || self.column(table, place).role.is_some_and(Role::is_counted);
        let arm_menu = live_block(is_counted, move |is_counted| is_counted.then(&arm_menu).into_any());
        view! { <th scope="col">{open_menu(name, labels, role, set_role)}{arm_menu}</th> }.into_any()
    }

    fn rows_html(self, place: usize) -> String {
        let draft = self.draft.read_value();
        let table: &Table = &draft.sheet.tables[place];
        let reading = self.reading.get();
        let mut records: Vec<Vec<&Record>> = vec![Vec::new(); table.rows.len()];
        for record in reading.records.iter().filter(|record| record.table == place) {
            records[record.row].push(record);
        }
        let columns = self.plan.read().columns[place].clone();
        let is_notable =
            |row: &usize| *row < FIRST_ROWS || records[*row].iter().any(|it| it.outcome != Outcome::Counted);
        let shown: Vec<usize> = (0..table.rows.len()).filter(is_notable).take(2 * FIRST_ROWS).collect();
        let across =
            |words: &str| format!("<tr class=\"heading\"><td colspan=\"{}\">{words}</td></tr>", columns.len() + 2);
        let mut html = String::new();
        let mut heading_above = None;
        for index in &shown {
            let (row, heading) = &table.rows[*index];
            if let Some(heading) = heading.filter(|heading| heading_above.replace(*heading) != Some(*heading)) {
                html += &across(&escape(&shortened(&draft.sheet.headings[heading].text)));
            }
            let verdicts =
                records[*index].iter().filter(|it| it.outcome != Outcome::Blank || records[*index].len() == 1);
            let verdicts = Text::joined(verdicts.map(|record| verdict(record, &draft.experiment.choice_names())));
            html +=
                &format!("<tr><th scope=\"row\">{}</th><td class=\"verdicts\">{}</td>", row.number, verdicts.html());
            for (cell, column) in row.cells.iter().zip(&columns) {
                let class = if column.role == Some(Role::Ignore) { " class=\"ignored\"" } else { "" };
                html += &format!("<td translate=\"no\"{class}>{}</td>", escape(&shortened(&cell.text)));
            }
            html += "</tr>";
        }
        if shown.len() < table.rows.len() {
            html += &across(&say!(text::more_rows, count = (table.rows.len() - shown.len()) as u64).html());
        }
        html
    }

    fn games_field(self, table: usize) -> AnyView {
        let typed = self.plan.read_untracked().games_each[table].map(|games| games.to_string()).unwrap_or_default();
        let error = RwSignal::new(Text::NONE);
        let edit = move |event: web_sys::Event| {
            let games = input::count(&event_target_value(&event), 1..=MAX_GROUP_TRIALS);
            error.set(
                games.as_ref().err().filter(|error| **error != InputError::Empty).map_or(Text::NONE, InputError::text),
            );
            self.plan.update(|plan| plan.games_each[table] = games.ok());
        };
        let field = view! {
            <label class="games-each" class:is-open=move || self.plan.read().games_each[table].is_none()>
                {say!(text::games_each).view()}
                <input type="text" inputmode="numeric" autocomplete="off" value=typed on:input=while_shown(edit) />
            </label>
        };
        block("stack tight", [field.into_any(), status("error", move || error.get())])
    }

    fn table(self, place: usize) -> AnyView {
        let width = self.draft.read_value().sheet.tables[place].headers.len();
        let menus: Vec<AnyView> = (0..width).map(|column| self.column_menus(place, column)).collect();
        let table = view! {
            <table class="sheet">
                <thead>
                    <tr>
                        <th scope="col">{say!(text::line).view()}</th>
                        <th scope="col">{say!(text::read_as).view()}</th>
                        {menus}
                    </tr>
                </thead>
                <tbody inner_html=move || self.rows_html(place)></tbody>
            </table>
        };
        let name = Signal::derive(move || say!(text::table, number = place as u64 + 1).plain());
        let needs_games = move || self.reading.read().needing_games.contains(&place);
        let games = live_block(needs_games, move |needs_games| needs_games.then(|| self.games_field(place)).into_any());
        [scroller(name, table.into_any()), games].into_any()
    }
}

/// `choices` name the arms, if there are two.
fn verdict(record: &Record, choices: &[Text]) -> Text {
    match record.outcome {
        Outcome::Counted => {
            let played = record.arrival().counts.into_iter().enumerate().filter(|(_, counts)| counts.trials > 0);
            Text::joined(played.map(|(arm, counts)| {
                let choice = choices.get(arm).map_or(Text::NONE, |choice| choice.clone().then(" "));
                choice.then(wording::counts(counts)).styled("counted")
            }))
        }
        Outcome::Blank => say!(text::blank).styled("uncounted"),
        Outcome::Total => say!(text::total).styled("uncounted"),
        Outcome::LeftOut => say!(text::left_out).styled("uncounted"),
        Outcome::Waiting => say!(text::waiting).styled("waiting"),
        Outcome::Bad(_) => say!(text::faulty).styled("error"),
    }
}

pub fn view(preview: Preview) -> AnyView {
    let count = preview.draft.read_value().sheet.tables.len();
    (0..count).map(|place| preview.table(place)).collect::<Vec<_>>().into_any()
}
