//! What people write in cells for a choice, and for the result of a game.

use super::header::Topic;
use super::phrase::Phrase;

const SUCCESS_STEMS: &str = "win wins won success successes successful succeed succeeded hit hits correct happened \
                             勝 成功 当た 当り あたり アタリ 的中 起こ でき 出来 かち クリア";
const FAILURE_STEMS: &str = "lose loses loss losses lost loose fail fails failed failure failures miss misses missed \
                             wrong 負 敗 はずれ ハズレ 外れ まけ ゲームオーバー";
pub(super) const TIES: &str = "tie ties tied draw draws drawn drew 引き分け 引分 ひきわけ あいこ";
const YES: &str = "yes y true 1 o ○ 〇 ◯ ◎ ✓ ✔ ☑ ✅ ⭕ はい まる した する あり 有";
const NO: &str = "no n false 0 x × ✕ ✗ ✖ ❌ ☓ いいえ ばつ しない しなかった なし 無";
/// Under `Winner`.
const WINNERS: [&str; 2] = ["w me us 自分 私", "l △ them rival opponent computer cpu 相手"];
/// Longer cells are remarks, even if they speak of a choice or a result.
const LONGEST_VALUE: usize = 40;

/// The first of the two sides, for the result of a game.
pub const SUCCESS: usize = 0;
pub const FAILURE: usize = 1;

/// The words that a sheet may use for one experiment.
#[derive(Clone, Debug, PartialEq)]
pub struct Vocabulary {
    /// Names of columns besides the usual ones.
    pub(super) headers: Vec<(String, Topic)>,
    /// If it has none, the choices below are other experiments', and tell that a sheet is in the wrong place.
    pub has_choices: bool,
    choice_names: [String; 2],
    choice_stems: [String; 2],
    result_stems: [String; 2],
}

impl Vocabulary {
    /// `results` are lists of the experiment's own words for a success and a failure.
    pub fn new(has_choices: bool, results: [&str; 2]) -> Self {
        Self {
            headers: Vec::new(),
            has_choices,
            choice_names: Default::default(),
            choice_stems: Default::default(),
            result_stems: [format!("{SUCCESS_STEMS} {}", results[0]), format!("{FAILURE_STEMS} {}", results[1])],
        }
    }

    pub fn add_header(&mut self, name: &str, topic: Topic) {
        self.headers.push((Phrase::new(name).bare(), topic));
    }

    /// A whole cell that means this choice beyond doubt.
    pub fn add_choice_name(&mut self, arm: usize, name: &str) {
        self.choice_names[arm] += &format!(" {}", Phrase::new(name).bare());
    }

    /// A list of words, or Japanese stems, by which a longer phrase speaks of this choice.
    pub fn add_choice_stems(&mut self, arm: usize, stems: &str) {
        self.choice_stems[arm] += &format!(" {stems}");
    }

    pub(super) fn named_choice(&self, phrase: &Phrase) -> Option<usize> {
        self.choice_names.iter().position(|names| phrase.is(names))
    }

    /// The one choice that a phrase speaks of.
    pub(super) fn choice(&self, phrase: &Phrase) -> Option<usize> {
        self.named_choice(phrase).or_else(|| phrase.side(&self.choice_stems))
    }

    pub(super) fn mentions_both_choices(&self, phrase: &Phrase) -> bool {
        phrase.sides(&self.choice_stems) == [true; 2]
    }

    /// Whether a phrase speaks of success, and whether of failure.
    pub(super) fn results(&self, phrase: &Phrase) -> [bool; 2] {
        // These mean "for each", and hold the stem of "to win".
        let mut phrase = phrase.clone();
        for each in ["人当たり", "人あたり", "班当たり", "班あたり"] {
            phrase.plain = phrase.plain.replace(each, "");
        }
        phrase.sides(&self.result_stems)
    }

    /// What a cell says of one game, in words. A tie is no success.
    pub(super) fn result(&self, phrase: &Phrase) -> Option<usize> {
        match self.results(phrase) {
            // `Won 3 times` is not one game, though `Reached $6` is.
            _ if !is_short(phrase) || phrase.has_number() && !phrase.mentions("$ ドル 円 枚") => None,
            [true, false] => Some(SUCCESS),
            [false, true] => Some(FAILURE),
            _ if phrase.is(TIES) => Some(FAILURE),
            _ => WINNERS.iter().position(|words| phrase.is(words)),
        }
    }
}

pub(super) fn is_short(phrase: &Phrase) -> bool {
    phrase.plain.chars().nth(LONGEST_VALUE).is_none()
}

/// A tick or a cross, in any of their forms.
pub(super) fn yes_or_no(phrase: &Phrase) -> Option<bool> {
    [(YES, true), (NO, false)].into_iter().find(|(list, _)| phrase.is(list)).map(|(_, is_yes)| is_yes)
}
