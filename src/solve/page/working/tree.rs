//! The tree: in chances, and again in whole numbers of games.

use super::Figure;
use super::conclusion::{Conclusion, Sizes};
use super::telling::Telling;
use super::text::{tree as text, words};
use crate::figures::{self, Emphasis};
use crate::language::{Text, labels, say};
use crate::link::ChoiceSetting;
use crate::navigation::Link;
use crate::probability::fraction::Fraction;
use crate::probability::model::value::Value;
use crate::probability::model::working::{Branch, Ending, Fork, ForkKind, Node, Share, Term, meets_event};
use crate::widgets::{self, Reveal, block, option_buttons, status, walk_through};
use dashu_int::UBig;
use leptos::prelude::*;
use std::sync::Arc;

pub const IN_COUNTS: ChoiceSetting<bool> = ChoiceSetting::flag("counts");
/// More games than this would not fit in a node.
const MOST_GAMES: u32 = 100_000_000;

pub struct TreeFigure {
    pub telling: Telling,
    pub root: Node,
}

/// One drawing of the tree.
struct Drawing<'a> {
    figure: &'a TreeFigure,
    stage: u32,
    games: Option<UBig>,
    /// The heading that each level was last given, going down the page.
    headings: Vec<Option<Text>>,
}

impl Drawing<'_> {
    fn amount(&self, share: &Share) -> Text {
        match &self.games {
            Some(games) => Text::from(&share.written_over(games).over).answer(),
            None => self.figure.telling.arithmetic.share(share),
        }
    }

    /// A heading stands over a node only if the one above it in its level has another.
    fn heading(&mut self, way: &[&Branch]) -> Text {
        let Some(branch) = way.last() else { return Text::NONE };
        let heading = self.figure.choice_name(way).filter(|_| branch.outcome.sets.is_none());
        let last = std::mem::replace(&mut self.headings[way.len() - 1], heading.clone());
        heading
            .filter(|heading| last.as_ref() != Some(heading))
            .map_or(Text::NONE, |heading| heading.styled("level-name"))
    }

    fn note(&self, way: &[&Branch], ending: &Ending, is_early: bool) -> Text {
        let telling = &self.figure.telling;
        let factors = Term::product(way.iter().map(|branch| Term::Chance(branch.share.clone())));
        let product =
            (way.len() > 1 && self.games.is_none()).then(|| telling.arithmetic.term(&factors).styled("factors"));
        let is_marked = self.stage >= self.figure.marks_stage() || ending.is_none() && self.stage > self.figure.depth();
        let mark = telling.mark(ending).styled(if is_marked { "mark" } else { "mark pending" });
        let rest = is_early.then(|| say!(text::whatever_follows).styled("caption"));
        Text::joined([mark].into_iter().chain(product).chain(rest))
    }

    fn emphasis(&self, node: &Node) -> Emphasis {
        match node {
            Node::Leaf { ending: None, .. } if self.stage > self.figure.depth() => Emphasis::Faded,
            Node::Leaf { ending, .. }
                if self.stage >= self.figure.marks_stage()
                    && self.figure.telling.is_chance()
                    && meets_event(ending) =>
            {
                Emphasis::Focus
            }
            _ => Emphasis::Plain,
        }
    }

    fn node<'a>(&mut self, node: &'a Node, way: &mut Vec<&'a Branch>) -> figures::Node {
        let telling = &self.figure.telling;
        let own_name = way.last().map_or_else(|| say!(text::start), |branch| telling.outcome(&branch.outcome));
        let name = self.heading(way).then(own_name);
        let share = way.iter().fold(Share::ALL, |share, branch| share.times(&branch.share));
        let mut amount = self.amount(&share);
        if way.is_empty() && self.games.is_none() {
            amount = Text::NONE;
        }
        let mut note = None;
        match node {
            Node::Fork(fork) => {
                amount = amount.then(self.figure.bag(fork).map_or(Text::NONE, |bag| bag.styled("bag-now")))
            }
            Node::Leaf { ending, is_early } => note = Some(self.note(way, ending, *is_early)),
            Node::Unfinished => {}
        }
        let mut branches = Vec::new();
        for branch in node.branches() {
            way.push(branch);
            let chance = telling.arithmetic.share(&branch.share);
            branches.push(figures::Branch {
                chance,
                emphasis: self.emphasis(&branch.node),
                node: self.node(&branch.node, way),
            });
            way.pop();
        }
        figures::Node { name, amount, note, branches }
    }
}

impl TreeFigure {
    fn depth(&self) -> u32 {
        self.root.depth() as u32
    }

    fn marks_stage(&self) -> u32 {
        self.depth() + 1 + u32::from(self.telling.condition().is_some())
    }

    /// Of the last choice on this way.
    fn choice_name(&self, way: &[&Branch]) -> Option<Text> {
        let line = way.last()?.outcome.line;
        let turns = |branches: &[&Branch]| branches.iter().filter(|branch| branch.outcome.line == line).count();
        let is_repeated = self.root.paths().iter().any(|path| turns(&path.branches) > 1);
        Some(self.telling.choice_name(line, if is_repeated { turns(way) } else { way.len() } - 1, is_repeated))
    }

    /// The bag as it stands, unless it holds just one of everything.
    fn bag(&self, fork: &Fork) -> Option<Text> {
        let has_copies = |branch: &Branch| branch.share.under > branch.outcome.among.len().into();
        let is_bag = fork.kind == ForkKind::Counts
            && self
                .root
                .branches()
                .iter()
                .chain(&fork.branches)
                .any(|branch| has_copies(branch) || branch.outcome.items.len() > 1);
        // The faces of a spinner stay as they are, and counts beside its numbers would only confuse.
        let size = |node: &Node| node.branches().first().map(|branch| branch.share.under.clone());
        let shrinks = self
            .root
            .branches()
            .iter()
            .any(|branch| size(&branch.node).is_some_and(|left| Some(left + 1u8) == size(&self.root)));
        let is_bag =
            is_bag && (shrinks || matches!(fork.branches[0].outcome.items[0], Value::Label(_) | Value::Card(_)));
        let part = |branch: &Branch| {
            say!(text::holds, item = self.telling.outcome(&branch.outcome), count = &branch.share.over)
                .styled("summand")
        };
        is_bag.then(|| Text::join(fork.branches.iter().map(part), say!(words::comma)))
    }

    /// The fewest games that every branch divides evenly, or a round number of them if the chances are decimals.
    fn games(&self) -> Option<UBig> {
        let shares: Vec<Share> = self.root.paths().iter().map(|path| path.share()).collect();
        let values: Vec<Fraction> = shares.iter().map(Share::value).collect();
        let fewest = Share::sum(&Share::alike(&values)).under;
        let round = (2..=8).map(|zeros| UBig::from(10u8).pow(zeros)).filter(|_| self.telling.arithmetic.is_decimal);
        let mut choices = round.chain([Share::sum(&shares).under, fewest.clone()]);
        choices.find(|games| (games % &fewest).is_zero() && *games <= MOST_GAMES.into())
    }

    fn is_merged(&self) -> bool {
        let paths = self.root.paths();
        let mut branches = paths.iter().flat_map(|path| &path.branches);
        branches
            .any(|branch| branch.outcome.items.len() > 1 || matches!(branch.node, Node::Leaf { is_early: true, .. }))
    }

    fn narration(&self, stage: u32, games: Option<UBig>) -> Text {
        let telling = &self.telling;
        match stage {
            0 if self.is_merged() => say!(text::opening).then(" ").then(say!(text::merged)),
            0 => say!(text::opening),
            _ if stage <= self.depth() && games.is_some() => say!(text::splitting),
            1 => say!(text::first_level),
            _ if stage <= self.depth() => say!(text::next_level),
            _ if stage < self.marks_stage() => telling.leaving_out().unwrap_or(Text::NONE),
            _ if stage == self.marks_stage() => telling.marking(),
            _ => {
                let size = |share: Share| match &games {
                    Some(games) => Share { over: share.written_over(games).over, ..Share::ALL },
                    None => share,
                };
                let cases = self
                    .root
                    .paths()
                    .iter()
                    .filter_map(|path| Some((path.ending?.clone(), size(path.share()))))
                    .collect();
                let sizes = if games.is_some() { Sizes::Counts } else { Sizes::Chances };
                let preface = match &games {
                    Some(games) => Some(say!(text::in_games, games)),
                    None => self.is_merged().then(|| say!(text::merged)),
                };
                preface
                    .map_or(Text::NONE, |words| words.styled("sentence hint"))
                    .then(Conclusion { telling, sizes, cases }.text())
            }
        }
    }

    fn draw(&self, stage: u32, games: Option<UBig>) -> Text {
        let mut drawing = Drawing { figure: self, stage, games, headings: vec![None; self.root.depth()] };
        // The products are shown as soon as the branches are all there.
        drawing.node(&self.root, &mut Vec::new()).draw(stage + u32::from(stage >= self.depth()))
    }
}

impl Figure for TreeFigure {
    fn last_stage(&self) -> u32 {
        self.marks_stage() + 1
    }

    fn view(self: Arc<Self>, link: Link, reveal: Reveal) -> AnyView {
        let all_games = self.games();
        let switch = all_games.is_some().then(|| {
            walk_through(link, IN_COUNTS);
            option_buttons(
                link,
                IN_COUNTS,
                "segments",
                labels::VIEW.into(),
                vec![say!(text::chances), say!(text::whole_counts)],
            )
        });
        let in_counts = link.get(IN_COUNTS);
        let games = Memo::new(move |_| all_games.clone().filter(|_| in_counts.get()));
        let class = if self.depth() > 2 { "stack model-tree deep" } else { "stack model-tree" };
        let told = Arc::clone(&self);
        let note = status("note", move || told.narration(reveal.stage(), games.get()));
        let drawn = Arc::clone(&self);
        let describe = move || widgets::Drawing {
            name: labels::TREE.into(),
            picture: self.draw(reveal.stage(), games.get()),
            working: self.narration(reveal.stage(), games.get()),
        };
        let picture = Text::live(move || drawn.draw(reveal.stage(), games.get()));
        let tree = widgets::Drawing::scrolling(Arc::new(describe), say!(text::title), picture);
        block(class, [note, tree, block("controls", [switch.into_any()])])
    }

    #[cfg(all(test, not(target_arch = "wasm32")))]
    fn transcript(&self) -> Vec<String> {
        let stage = self.last_stage();
        let drawn = self.draw(stage, None).html().replace("<span", " <span");
        let drawn = Text::picture(drawn).plain().split_whitespace().collect::<Vec<_>>().join(" ");
        vec![drawn, self.narration(stage, self.games()).plain(), self.narration(stage, None).plain()]
    }
}
