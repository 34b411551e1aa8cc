//! What the app's signs are called elsewhere.

const LEVEL: &str = "0123456789−+n";
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺ⁿ";
const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉₋₊ₙ";

/// Signs that stand between two things, each with its LaTeX.
const OPERATORS: &str = r"== ++ −- << >> ×\times ÷\div ≈\approx ≒\fallingdotseq ≠\neq ≤\le ≥\ge ≦\leqq ≧\geqq ±\pm →\to ⇒\Rightarrow ⇔\Leftrightarrow ∩\cap ∪\cup ⋅\cdot ∣\mid";
/// Other signs that LaTeX has only in mathematics.
const SIGNS: &str = r"∑\sum Σ\Sigma ∞\infty √\surd ⋯\cdots ⋮\vdots ✓\checkmark ✕\times ✗\times ←\leftarrow ↑\uparrow ↓\downarrow ○\bigcirc ◎\circledcirc △\triangle ●\bullet ♠\spadesuit ♥\heartsuit ♦\diamondsuit ♣\clubsuit α\alpha β\beta γ\gamma λ\lambda μ\mu π\pi σ\sigma ′' ||";
/// What means something else to LaTeX.
const RESERVED: &str =
    r#"\\textbackslash{} {\{ }\} $\$ &\& #\# %\% _\_ ~\textasciitilde{} ^\textasciicircum{} [{[} ]{]} *{*}"#;

fn look_up(table: &'static str, sign: char) -> Option<&'static str> {
    table.split(' ').find_map(|entry| entry.strip_prefix(sign))
}

pub fn operator(sign: char) -> Option<&'static str> {
    look_up(OPERATORS, sign)
}

pub fn math_sign(sign: char) -> Option<&'static str> {
    look_up(SIGNS, sign)
}

pub fn escaped(sign: char) -> Option<&'static str> {
    look_up(RESERVED, sign)
}

fn translate(sign: char, from: &str, to: &str) -> Option<char> {
    from.chars().zip(to.chars()).find(|(known, _)| *known == sign).map(|(_, other)| other)
}

/// There is none unless Unicode has a raised form of every character.
pub fn raised(text: &str) -> Option<String> {
    text.chars().map(|sign| translate(sign, LEVEL, RAISED)).collect()
}

pub fn lowered(text: &str) -> Option<String> {
    text.chars().map(|sign| translate(sign, LEVEL, LOWERED)).collect()
}

/// For a raised or lowered character: `^` or `_`, and its ordinary form.
pub fn script(sign: char) -> Option<(char, char)> {
    let raised = translate(sign, RAISED, LEVEL).map(|level| ('^', level));
    raised.or_else(|| translate(sign, LOWERED, LEVEL).map(|level| ('_', level)))
}
