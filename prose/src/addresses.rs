//! Copies of the app's page at real addresses, such as `monty/` and `ja/monty/`.
//!
//! Search engines and chats never see what follows a `#`, and chats run no scripts. So each copy has its own title,
//! description and picture. `web/boot.js` then moves the address to the link that the copy stands for.

use crate::site::LIST_OPENING;
use crate::sources::Sources;
use pulldown_cmark_escape::escape_html;

const HOME: &str = "home";
/// `scripts/pictures` makes them at this size.
const PICTURE_SIZE: [u32; 2] = [1200, 630];

pub struct Address<'a> {
    id: &'a str,
    language: &'a str,
    /// The first language has no folder, and its pages open in the visitor's own language.
    is_first_language: bool,
    title: String,
    description: String,
}

fn escaped(text: &str) -> String {
    let mut html = String::new();
    escape_html(&mut html, text.trim()).expect("a string takes any text");
    html
}

pub fn addresses(sources: &Sources) -> Vec<Address<'_>> {
    let mut addresses = Vec::new();
    for (index, (language, book)) in sources.languages.iter().zip(&sources.addresses.books).enumerate() {
        addresses.extend(book.0.chunks_exact(2).map(|passages| Address {
            id: &passages[0].step,
            language: &language.code,
            is_first_language: index == 0,
            title: escaped(&passages[0].markdown),
            description: escaped(&passages[1].markdown),
        }));
    }
    addresses
}

impl Address<'_> {
    /// From the site's root. It is empty, or ends with a slash.
    pub fn folder(&self) -> String {
        let language = (!self.is_first_language).then_some(self.language);
        let page = (self.id != HOME).then_some(self.id);
        language.into_iter().chain(page).map(|name| format!("{name}/")).collect()
    }

    /// The way up to the site's root.
    fn home(&self) -> String {
        match self.folder().matches('/').count() {
            0 => "./".into(),
            depth => "../".repeat(depth),
        }
    }

    fn link(&self) -> String {
        let path = if self.id == HOME { "" } else { self.id };
        if self.is_first_language { format!("#/{path}") } else { format!("#/{path}?lang={}", self.language) }
    }

    /// For the element that lists the languages. The root's own page needs none.
    pub fn attributes(&self) -> String {
        if self.folder().is_empty() {
            return String::new();
        }
        format!(" data-home=\"{}\" data-link=\"{}\"", self.home(), self.link())
    }

    /// The title and all that describes the page. `site` is the whole address of the root, where that is known.
    pub fn head(&self, all: &[Self], site: Option<&str>) -> String {
        let Self { id, title, description, .. } = self;
        let root = site.map_or_else(|| self.home(), escaped);
        let [width, height] = PICTURE_SIZE.map(|length| length.to_string());
        let picture = format!("{root}previews/{id}.png");
        let mut properties = vec![
            ("site_name", "Kakuritsu"),
            ("type", "website"),
            ("title", title),
            ("description", description),
            ("image", &picture),
            ("image:width", &width),
            ("image:height", &height),
        ];
        let mut head = format!("<meta name=\"description\" content=\"{description}\">");
        head += "<meta name=\"twitter:card\" content=\"summary_large_image\">";
        let own = format!("{root}{}", self.folder());
        if site.is_some() {
            properties.push(("url", &own));
            head += &format!("<link rel=\"canonical\" href=\"{own}\">");
        }
        for (name, content) in properties {
            head += &format!("<meta property=\"og:{name}\" content=\"{content}\">");
        }
        for same in all.iter().filter(|other| other.id == self.id) {
            head +=
                &format!("<link rel=\"alternate\" hreflang=\"{}\" href=\"{root}{}\">", same.language, same.folder());
        }
        head + &format!("<title>{title} · Kakuritsu</title>")
    }

    /// For readers that run no scripts. The home page leads them to the other addresses.
    fn without_scripts(&self, all: &[Self]) -> String {
        let mut html = format!("<h1>{}</h1><p>{}</p>", self.title, self.description);
        for other in
            all.iter().filter(|other| other.language == self.language && (self.id == HOME) != (other.id == HOME))
        {
            html += &format!("<p><a href=\"{}{}\">{}</a></p>", self.home(), other.folder(), other.title);
        }
        html
    }

    /// `page` is the root's, with `head` to go in place of its title.
    pub fn page(&self, page: &str, head: &str, all: &[Self]) -> Result<String, String> {
        let mut page = page.to_owned();
        // The minifier drops the quotation marks that it can.
        for attribute in [" href=", " src=", " href=\"", " src=\""] {
            page = page.replace(&format!("{attribute}./"), &format!("{attribute}{}", self.home()));
        }
        let page = with_replaced(&page, "<html", ">", &format!("<html lang=\"{}\">", self.language))?;
        // A page that has been through this before loses its old head, which starts with the list of languages.
        let start = Some(LIST_OPENING).filter(|list| page.contains(list)).unwrap_or("<title>");
        let page = with_replaced(&page, start, "</title>", head)?;
        with_replaced(&page, "<noscript", ">", &format!("<noscript>{}", self.without_scripts(all)))
    }
}

/// Replaces all from the first `opening` to the next `closing`, both included.
fn with_replaced(page: &str, opening: &str, closing: &str, new: &str) -> Result<String, String> {
    let missing = || format!("index.html has no {opening}");
    let (before, rest) = page.split_once(opening).ok_or_else(missing)?;
    let (_, after) = rest.split_once(closing).ok_or_else(missing)?;
    Ok(format!("{before}{new}{after}"))
}

pub fn sitemap(all: &[Address], site: &str) -> String {
    all.iter().map(|address| format!("{site}{}\n", address.folder())).collect()
}
