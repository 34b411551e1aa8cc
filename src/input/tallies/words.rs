//! What people call the columns, the choices and a row of totals.

use crate::input::fold;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Column {
    Group,
    Trials,
    Successes,
    Choice,
}

const COLUMNS: [(Column, &str); 4] = [
    (Column::Group, "group groups groupname team name pair student 班 班名 グループ グループ名 チーム 名前 氏名"),
    (Column::Trials, "trials trial games tries attempts plays 試行回数 試行数 試行 回数 ゲーム数 実験回数"),
    (
        Column::Successes,
        "successes success wins won hits 成功回数 成功数 成功 当たり アタリ 当たり回数 当たった回数 勝ち 勝ち数 勝った回数",
    ),
    (Column::Choice, "choice strategy stayorswitch stay/switch 選択 作戦 戦略 変えない/変える 変える/変えない"),
];
const CHOICES: [&str; 2] = [
    "stay stayed stick keep 変えない そのまま 変更しない 変更なし",
    "switch switched swap change 変える 変更 変更する 変更あり",
];
const TOTALS: &str = "total totals sum all overall subtotal grandtotal classtotal average mean 合計 計 総計 小計 総合計 全体 クラス合計 平均";

/// A note in brackets, punctuation and "number of" make no difference.
fn bare(cell: &str) -> String {
    let folded = fold(cell).unwrap_or_default();
    let word = folded.split(['(', '[']).next().unwrap_or_default().replace(['_', ':', '*', '.'], "");
    word.trim_start_matches("numberof").to_owned()
}

fn is_one_of(word: &str, words: &str) -> bool {
    // Folding turns the long vowel mark into a hyphen.
    words.split(' ').any(|known| known.chars().map(|symbol| if symbol == 'ー' { '-' } else { symbol }).eq(word.chars()))
}

pub fn column(cell: &str) -> Option<Column> {
    let word = bare(cell);
    COLUMNS.iter().find(|(_, words)| is_one_of(&word, words)).map(|(column, _)| *column)
}

/// 0 for staying and 1 for switching.
pub fn choice(cell: &str) -> Option<usize> {
    let word = bare(cell);
    CHOICES.iter().position(|words| is_one_of(&word, words))
}

pub fn means_total(cell: &str) -> bool {
    is_one_of(&bare(cell), TOTALS)
}

/// It could also be a group's own name.
pub fn may_mean_total(cell: &str) -> bool {
    let word = bare(cell);
    word.is_empty() || ["total", "sum", "計", "全"].iter().any(|part| word.contains(part))
}
