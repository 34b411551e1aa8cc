//! Which columns belong together: each column of successes with its trials, its choice and its group's name.

use super::plan::{Column, Role};

#[derive(Clone, Debug, PartialEq)]
pub enum Trials {
    Column(usize),
    /// One column for so many pairs.
    Shared {
        column: usize,
        among: u64,
    },
    /// The successes and the failures together.
    Sum,
    /// No column says: a cell may, as `7/20` does, or else the teacher.
    Unstated,
    /// The cell of successes holds the result of one game.
    OneGame,
    /// It holds the result of as many games as this column says.
    Alike(usize),
}

/// Columns that together give one count of successes and one of trials.
#[derive(Clone, Debug, PartialEq)]
pub struct Pair {
    /// With none, they are the trials that are not failures.
    pub successes: Option<usize>,
    pub failures: Vec<usize>,
    pub trials: Trials,
    pub arm: Option<usize>,
    pub choice: Option<usize>,
}

/// The pairs that share the columns of a name. A table has several where blocks stand side by side.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Block {
    pub names: Vec<usize>,
    pub pairs: Vec<Pair>,
    pub codes: Vec<usize>,
}

impl Pair {
    fn new(successes: Option<usize>, failures: &[usize], trials: Trials, arm: Option<usize>) -> Self {
        Self { successes, failures: failures.to_vec(), trials, arm, choice: None }
    }

    fn place(&self) -> usize {
        self.successes.or(self.failures.first().copied()).unwrap_or_default()
    }
}

fn places(columns: &[Column], role: Role) -> Vec<usize> {
    (0..columns.len()).filter(|place| columns[*place].role == Some(role)).collect()
}

/// The pairs among columns that are all for one arm. `shared` is a column of trials for every arm.
fn pairs_of_arm(columns: &[Column], arm: Option<usize>, shared: Option<&Trials>) -> Option<Vec<Pair>> {
    let own =
        |role: Role| places(columns, role).into_iter().filter(|place| columns[*place].arm == arm).collect::<Vec<_>>();
    let [trials, successes, failures] = [Role::Trials, Role::Successes, Role::Failures].map(own);
    let count = if successes.is_empty() { trials.len().min(failures.len()) } else { successes.len() };
    if count == 0 {
        return (failures.is_empty() && (trials.is_empty() || shared.is_some())).then(Vec::new);
    }
    if !failures.len().is_multiple_of(count) {
        return None;
    }
    let failures_each = failures.len() / count;
    let pair = |index: usize| {
        let trials = match (&trials[..], shared) {
            (all, _) if all.len() == count => Trials::Column(all[index]),
            (&[column], _) => Trials::Shared { column, among: count as u64 },
            ([], Some(shared)) => shared.clone(),
            ([], None) if failures_each > 0 => Trials::Sum,
            ([], None) => Trials::Unstated,
            _ => return None,
        };
        Some(Pair::new(successes.get(index).copied(), &failures[index * failures_each..][..failures_each], trials, arm))
    };
    (0..count).map(pair).collect()
}

fn pairs(columns: &[Column]) -> Option<Vec<Pair>> {
    let [trials, successes] = [Role::Trials, Role::Successes].map(|role| places(columns, role));
    let mut columns = columns.to_vec();
    let mut of_results = Trials::OneGame;
    let has_one_result = places(&columns, Role::Result).len() == 1 && places(&columns, Role::Failures).is_empty();
    if let ([column], [], true) = (&trials[..], &successes[..], has_one_result) {
        of_results = Trials::Alike(*column);
        columns[*column].role = Some(Role::Ignore);
    }
    let is_for_no_arm = |place: &usize| columns[*place].arm.is_none();
    let mut shared = None;
    if trials.iter().all(is_for_no_arm) && !successes.iter().any(is_for_no_arm) {
        if trials.len() == successes.len() {
            // Only the columns of successes name their arms, and each has trials of its own.
            for (trials, successes) in trials.iter().zip(&successes) {
                columns[*trials].arm = columns[*successes].arm;
            }
        } else if let [column] = trials[..] {
            shared = Some(Trials::Shared { column, among: successes.len() as u64 });
        }
    }
    // `How many of those did you win?` is for the arm of the trials before it.
    if trials.len() == successes.len() && successes.iter().all(|place| columns[*place].arm.is_none()) {
        for (trials, successes) in trials.iter().zip(&successes) {
            columns[*successes].arm = columns[*trials].arm;
        }
    }
    let mut all = Vec::new();
    for arm in [None, Some(0), Some(1)] {
        all.extend(pairs_of_arm(&columns, arm, shared.as_ref())?);
    }
    for place in places(&columns, Role::Result) {
        all.push(Pair::new(Some(place), &[], of_results.clone(), columns[place].arm));
    }
    all.sort_by_key(Pair::place);
    let choices = places(&columns, Role::Choice);
    let has_a_choice_each = choices.len() == all.len();
    for (index, pair) in all.iter_mut().enumerate() {
        let nearest_before = choices.iter().rfind(|choice| **choice < pair.place()).or(choices.first());
        pair.choice = if has_a_choice_each { Some(choices[index]) } else { nearest_before.copied() };
    }
    Some(all)
}

/// There are none if the columns of counts do not pair up.
pub fn blocks(columns: &[Column]) -> Option<Vec<Block>> {
    let mut pairs = pairs(columns)?.into_iter().peekable();
    let mut blocks = vec![Block::default()];
    let has_counts = |block: &Block| !block.pairs.is_empty() || !block.codes.is_empty();
    for (place, column) in columns.iter().enumerate() {
        // A name after a block's counts starts the next block, unless the block has had no name yet.
        if column.role == Some(Role::Group)
            && blocks.last().is_some_and(|last| has_counts(last) && !last.names.is_empty())
        {
            blocks.push(Block::default());
        }
        let block = blocks.last_mut()?;
        match column.role {
            Some(Role::Group) => block.names.push(place),
            Some(Role::Code) => block.codes.push(place),
            _ => block.pairs.extend(pairs.next_if(|pair| pair.place() == place)),
        }
    }
    if let [.., before, last] = &mut blocks[..]
        && !has_counts(last)
    {
        before.names.append(&mut last.names);
    }
    blocks.retain(has_counts);
    Some(blocks)
}
