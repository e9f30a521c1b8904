//! A page to print: a worksheet, or its answer key.

use drill_gen::Drill;

use super::answers::Shown;
use super::html;

const STYLE: &str = include_str!("worksheet.css");

/// The entries so far. The page is written last, since its heading has a code for all of them.
#[derive(Default)]
pub(super) struct Worksheet {
    entries: String,
    tickets: crc32fast::Hasher,
}

/// `sheet` is a label by which a key is matched to its worksheet.
fn start(sheet: &str, shown: Shown) -> String {
    let (title, lead) = match shown {
        Shown::Questions => {
            ("Worksheet", "<span>Circle one choice for each question.</span><span class='name'>Name</span>")
        }
        Shown::Answers => ("Answer key", "<span>Count a choice as right if it is best or acceptable.</span>"),
    };
    format!(
        "<!doctype html>\n<html lang='en'>\n<head>\n<meta charset='utf-8'>\n\
         <meta name='viewport' content='width=device-width, initial-scale=1'>\n\
         <title>{title} {sheet}</title>\n<style>\n{STYLE}</style>\n</head>\n<body>\n\
         <header><h1>{title} <small>{sheet}</small></h1><p>{lead}</p></header>\n<main>\n"
    )
}

impl Worksheet {
    pub(super) fn add(&mut self, drill: &Drill, number: u64, shown: Shown) {
        let question = drill.question();
        let body = match shown {
            Shown::Questions => html::question(&question),
            Shown::Answers => html::table(&question) + &html::assumption(&question) + &html::answer(drill),
        };
        let heading = format!("{number}. {} <small>{}</small>", question.topic, question.difficulty);
        self.entries += &format!("<section><h2>{heading}</h2>{body}</section>\n");
        self.tickets.update(drill.ticket().to_string().as_bytes());
    }

    pub(super) fn page(self, shown: Shown) -> String {
        let start = start(&format!("{:08X}", self.tickets.finalize()), shown);
        format!("{start}{}</main>\n</body>\n</html>\n", self.entries)
    }
}
