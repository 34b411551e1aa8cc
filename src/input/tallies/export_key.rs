//! The last cell of an exported row, such as `v2-257-703710`: the format's version, the experiment, and a code's id.

pub const EXPORT_KEY_HEADER: &str = "Kakuritsu";
/// The first format had no such cell.
const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct ExportKey {
    version: u32,
    pub experiment: String,
    pub player: Option<u32>,
}

impl ExportKey {
    pub fn new(experiment: &str, player: Option<u32>) -> Self {
        Self { version: VERSION, experiment: experiment.to_owned(), player }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.strip_prefix('v')?.split('-');
        let version = parts.next()?.parse().ok().filter(|version| *version >= VERSION)?;
        let experiment = parts.next()?.to_owned();
        let player = parts.next().and_then(|player| player.parse().ok());
        Some(Self { version, experiment, player })
    }

    pub fn is_newer(&self) -> bool {
        self.version > VERSION
    }
}

impl std::fmt::Display for ExportKey {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "v{}-{}", self.version, self.experiment)?;
        self.player.map_or(Ok(()), |player| write!(formatter, "-{player}"))
    }
}
