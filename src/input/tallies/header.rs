//! What a column's header says of it.

use super::phrase::Phrase;
use super::words::{TIES, Vocabulary};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    /// A rate, a prediction or a mark: it may hold numbers, and they are no counts of games.
    Aside,
    Successes,
    Failures,
    Ties,
    Seat,
    Trials,
    /// Which game or round a row is.
    Index,
    Code,
    Choice,
    Result,
    Name,
    Class,
    /// The words in which an export names its experiment.
    Experiment,
    /// A time, an address or a note.
    Remark,
}

/// Whole headers that leave no doubt.
const EXACT: [(Topic, &str); 11] = [
    (Topic::Name, "group groups groupname team name pair student 班 班名 グループ グループ名 チーム 名前 氏名"),
    (Topic::Seat, "seat seatnumber 出席番号"),
    (Topic::Trials, "trials games tries attempts plays outof 試行回数 試行数 回数 ゲーム数 実験回数"),
    (
        Topic::Successes,
        "successes success wins won hits 成功回数 成功数 成功 当たり アタリ 当たり回数 当たった回数 勝ち 勝ち数 勝った回数",
    ),
    (Topic::Choice, "choice strategy 選択 作戦 戦略"),
    (Topic::Result, "result outcome 結果 勝敗"),
    (Topic::Code, "code resultcode kakuritsu コード 結果コード"),
    (Topic::Class, "class クラス 組"),
    (Topic::Experiment, "experiment 実験"),
    (Topic::Aside, "rate percent percentage % 割合 勝率 相対度数"),
    (Topic::Remark, "notes note comments comment timestamp date メモ 備考 感想 タイムスタンプ 日付"),
];

/// Words that a longer header may hold, in the order in which they decide.
const MENTIONED: [(Topic, &str); 9] = [
    (Topic::Seat, "seat roll_n student_n student_id register 番号 出席 学籍 座席"),
    (
        Topic::Trials,
        "games trials tries attempts plays play played rolls rolled throws spins turns rounds duels \
         試行数 ゲーム数 試合数 対戦数 ターン数 何ターン 何ゲーム 何試合 総数",
    ),
    (Topic::Index, "game trial round turn attempt try set 回目 回戦 試合 ゲーム 試行 ラウンド セット"),
    (Topic::Code, "code コード"),
    (Topic::Choice, "choice strategy decision 選択 作戦 戦略 どちら"),
    (Topic::Result, "result results outcome score record winner 結果 勝敗 成績 記録 勝者"),
    (Topic::Name, "name names group team pair table student pupil player partner 班 グループ チーム ペア 名 生徒"),
    (Topic::Class, "class period year grade クラス 組 学年"),
    (
        Topic::Remark,
        "id time timestamp date day email e-mail username die タイムスタンプ 日 時刻 時間 メール 出目 の目",
    ),
];

const NEVER_COUNTS: &str = "% percent percentage expected expect predict predicted prediction guess think theory \
                            theoretical points pts feedback size members people streak in_a_row difference enjoy \
                            予想 予測 理論 期待 思い 思う 点数 合計点 フィードバック 人数 連勝 連続 差";
/// A question that asks "how many" may speak of these in passing.
const RATES: &str = "rate ratio proportion share relative probability chance average mean 率 割合 相対度数 平均";
const HOW_MANY: &str = "how_many 何回 回数";
/// These count trials only beside a word for playing: `0枚になった回数` counts something else.
const TIMES: &str = "times 何回 回数";
const PLAYING: &str = "roll throw spin try repeat total all 全 総 計 累 やり やっ 行っ 行い 行な 遊 試 振 ふっ ふり 投げ 回し \
                       プレイ プレー ゲーム 挑戦 対戦 対決 勝負 実験 実施 ターン ずつ ここまで";
const NOTES: &str = "note notes comment comments remarks why メモ 備考 感想 理由 気づ コメント";
const RIVALS: &str = "rival rivals opponent opponents their they computer cpu 相手 コンピュー";
const TOTALS: &str = "total totals sum overall altogether combined 合計 総計 全体 小計";
const RUNNING: &str = "cumulative running so_far 累計 累積 通算 のべ ここまで";
const EACH: &str = "each per ずつ 各 それぞれ";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Header {
    /// From a row above, where one cell stands over several columns.
    pub upper: String,
    pub lower: String,
}

impl Header {
    pub fn text(&self) -> String {
        format!("{} {}", self.upper, self.lower).trim().to_owned()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Cues {
    /// The topic that the whole header names.
    pub exact: Option<Topic>,
    /// All that it speaks of, the most telling first.
    pub topics: Vec<Topic>,
    pub arm: Option<usize>,
    /// It heads free text, whose words decide nothing.
    pub is_note: bool,
    /// It speaks of success and of failure.
    pub has_both_results: bool,
    pub is_total: bool,
    pub is_running: bool,
    pub says_each: bool,
    /// It has a number, as `Round 2` has.
    pub is_numbered: bool,
    /// It speaks of several games, as `Wins` does and `Won` need not.
    pub is_plural: bool,
    /// From `Wins out of 20`.
    pub games_each: Option<u64>,
}

fn exact_topic(phrase: &Phrase, vocabulary: &Vocabulary) -> Option<Topic> {
    let bare = phrase.bare();
    let usual = EXACT.iter().find(|(_, list)| list.split_whitespace().any(|name| name == bare));
    let added = || vocabulary.headers.iter().find(|(name, _)| *name == bare).map(|(_, topic)| *topic);
    usual.map(|(topic, _)| *topic).or_else(added)
}

fn topics(phrase: &Phrase, vocabulary: &Vocabulary) -> Vec<Topic> {
    let mut topics = Vec::from_iter(exact_topic(phrase, vocabulary));
    if phrase.mentions(NEVER_COUNTS) || phrase.mentions(RATES) && !phrase.mentions(HOW_MANY) {
        topics.push(Topic::Aside);
    }
    match vocabulary.results(phrase) {
        [true, false] => topics.push(Topic::Successes),
        [false, true] => topics.push(Topic::Failures),
        [true, true] if !phrase.mentions(HOW_MANY) => topics.push(Topic::Result),
        _ if phrase.is("○ 〇") || phrase.ends_with_word("w") => topics.push(Topic::Successes),
        _ if phrase.is("×") || phrase.ends_with_word("l") && !phrase.mentions("w") => topics.push(Topic::Failures),
        _ if phrase.mentions(TIES) || phrase.is("d 分 △") => topics.push(Topic::Ties),
        _ if phrase.is("n p runs") => topics.push(Topic::Trials),
        _ if phrase.is("no # number 番") => topics.push(Topic::Seat),
        _ if phrase.is("年") => topics.push(Topic::Class),
        _ if phrase.is("回 ターン 挑戦") => topics.push(Topic::Index),
        _ => {}
    }
    // The rival's wins are one's own losses, and so is `Fewer than 3 alike`.
    if topics.last() == Some(&Topic::Successes) && (phrase.mentions(RIVALS) || phrase.mentions("fewer 未満 以下")) {
        topics.pop();
        topics.push(Topic::Failures);
    }
    let counts_games = phrase.mentions(TIMES) && phrase.mentions(PLAYING);
    let mentioned =
        MENTIONED.iter().filter(|(topic, list)| phrase.mentions(list) || counts_games && *topic == Topic::Trials);
    topics.extend(mentioned.map(|(topic, _)| *topic));
    topics.extend(phrase.mentions(NOTES).then_some(Topic::Remark));
    topics.extend(vocabulary.mentions_both_choices(phrase).then_some(Topic::Choice));
    topics
}

/// The number in `out of 20`, `/20`, `20 games` or `20回中`.
pub fn games_in(text: &str) -> Option<u64> {
    let plain = Phrase::new(text).plain;
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let after = |mark: &str| plain.split_once(mark)?.1.split(|symbol| !is_digit(symbol)).next()?.parse().ok();
    let before = |mark: &str| {
        let start = plain.split_once(mark)?.0;
        let lead = start.trim_end_matches(is_digit);
        // In `Round 2 games` the number is the round's.
        let is_count = !lead.ends_with(|symbol: char| symbol.is_ascii_alphabetic())
            || ["in", "of", "play", "plays", "played", "your", "the", "after"].iter().any(|word| lead.ends_with(word));
        start[lead.len()..].parse().ok().filter(|_| is_count)
    };
    let games = ["outof", "(of", "(/"].into_iter().find_map(after);
    let marks = [
        "回中",
        "回のうち",
        "回ずつ",
        "回やっ",
        "回行",
        "回プレイ",
        "回遊",
        "回対戦",
        "games",
        "trials",
        "turns",
        "rounds",
    ];
    games.or_else(|| marks.into_iter().find_map(before)).filter(|games| *games > 1)
}

/// The same for a title. There is none if it may give each choice its own, as `10 games staying, 20 switching` does.
pub fn games_in_title(title: &str, vocabulary: &Vocabulary) -> Option<u64> {
    let phrase = Phrase::new(title);
    let games = games_in(title)?;
    let mut numbers = phrase.plain.split(|symbol: char| !symbol.is_ascii_digit()).flat_map(str::parse::<u64>);
    (!vocabulary.mentions_both_choices(&phrase) || numbers.all(|number| number == games)).then_some(games)
}

impl Cues {
    pub fn of(header: &Header, vocabulary: &Vocabulary) -> Self {
        let [upper, lower, whole] = [&header.upper, &header.lower, &header.text()].map(|text| Phrase::new(text));
        let mut all = topics(&lower, vocabulary);
        let from_above = topics(&upper, vocabulary);
        if from_above.contains(&Topic::Aside) {
            all.insert(0, Topic::Aside);
        }
        // Under `Wins`, a column may be headed only `Stay` or `Round 1`.
        if all.iter().all(|topic| *topic == Topic::Index) {
            all.splice(0..0, from_above);
        }
        let games_each = games_in(&header.text());
        // `Stay (10 games)` gives its trials in the header, and holds something else.
        all.retain(|topic| *topic != Topic::Trials || games_each.is_none());
        Self {
            exact: exact_topic(&whole, vocabulary),
            topics: all,
            arm: vocabulary.choice(&lower).or_else(|| vocabulary.choice(&upper)),
            is_note: lower.mentions(NOTES),
            has_both_results: vocabulary.results(&lower) == [true; 2],
            is_total: whole.mentions(TOTALS) || upper.is("all 計") || lower.is("all 計"),
            is_running: whole.mentions(RUNNING),
            says_each: whole.mentions(EACH),
            is_numbered: games_each.is_none() && whole.has_number(),
            is_plural: whole.mentions("wins successes hits losses failures how_many number 数 何回"),
            games_each,
        }
    }

    pub fn of_cell(text: &str, vocabulary: &Vocabulary) -> Self {
        Self::of(&Header { upper: String::new(), lower: text.to_owned() }, vocabulary)
    }

    pub fn has(&self, topic: Topic) -> bool {
        self.topics.contains(&topic)
    }

    /// The most telling of these topics that it has.
    pub fn first_of(&self, wanted: &[Topic]) -> Option<Topic> {
        self.topics.iter().copied().find(|topic| wanted.contains(topic))
    }

    pub fn speaks_of_counts(&self) -> bool {
        self.first_of(&[Topic::Successes, Topic::Failures, Topic::Trials]).is_some()
    }
}
