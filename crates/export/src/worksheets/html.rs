//! Writes sheets and answer keys as HTML, which `style/paper.css` lays out.

use std::fmt::Write;

use model::drawing::scene::Scene;
use model::pages::watch::textbook::Picture;
use model::pages::{Link, ViewLink};
use model::text::words::boards;
use model::text::{Labels, Names, escape};

use super::question::{Blank, LinkedStep, Row, plain_scene};
use super::{Answer, Question, Table, Topic, words};
use crate::pictures::{Painter, Palette};

pub struct Printer<'a> {
    title: String,
    rules: String,
    labels: Labels,
    site: &'a str,
    palette: Palette,
}

impl<'a> Printer<'a> {
    pub fn new(topic: Topic, names: Names, site: &'a str) -> Self {
        Self {
            title: words::title(topic, names.size),
            rules: names.direction.words(topic.describe().rules),
            labels: names.labels,
            site,
            palette: Palette::for_paper(),
        }
    }

    pub fn sheet(&self, seed: usize, questions: &[Question]) -> String {
        let blank = |question: &Question| {
            let tasks: String = question.tasks.iter().map(|task| element("li", task)).collect();
            let tables: String = question.tables.iter().map(blank_table).collect();
            let line =
                |answer: &Answer| format!("<div>{}<dd></dd></div>", element("dt", &answer.label));
            let lines: String = question.answers.iter().map(line).collect();
            let drawing_space =
                if question.tree.is_some() { r#"<div class="room"></div>"# } else { "" };
            let board = self.board(&plain_scene(question.board), "");
            format!("<ol>{tasks}</ol>{}", work_area(&board, &(tables + drawing_space), &lines))
        };
        let preamble = format!(
            r#"<p class="name">{}</p>{}{}"#,
            words::NAME,
            element("p", &words::notation(self.labels)),
            element("p", &self.rules)
        );
        self.page("handout", &words::sheet(seed), &preamble, questions.iter().map(blank))
    }

    pub fn key(&self, seed: usize, questions: &[Question]) -> String {
        let answered = |question: &Question| {
            let tree = question.tree.as_ref().map(tree).unwrap_or_default();
            let tables: String =
                question.tables.iter().map(|table| self.filled_table(table)).collect();
            let line = |Answer { label, text, step }: &Answer| {
                format!(
                    "<div>{}<dd>{} ({})</dd></div>",
                    element("dt", label),
                    element("b", text),
                    self.step(step)
                )
            };
            let lines: String = question.answers.iter().map(line).collect();
            let url = self.url(&question.link);
            format!(
                r#"{}{}<p class="address">{} {}</p>"#,
                element("p", &words::given(&question.board, self.labels)),
                work_area(
                    &self.board(&question.key_board.0, &question.key_board.1),
                    &(tree + &tables),
                    &lines
                ),
                words::ONLINE,
                anchor(&url, &url),
            )
        };
        self.page("handout key", &words::key(seed), "", questions.iter().map(answered))
    }

    fn page(
        &self,
        class: &str,
        name: &str,
        preamble: &str,
        questions: impl Iterator<Item = String>,
    ) -> String {
        let (title, name) = (element("h3", &self.title), element("b", name));
        let mut page =
            format!(r#"<div class="{class}"><div class="masthead">{title}{name}</div>{preamble}"#);
        for (body, number) in questions.zip(1..) {
            _ = write!(
                page,
                r#"<div class="question">{}{body}</div>"#,
                element("h4", &words::question(number))
            );
        }
        page + "</div>"
    }

    fn board(&self, scene: &Scene, caption: &str) -> String {
        format!(
            r#"<figure><svg role="img" aria-label="{}" viewBox="0 0 220 220">{}</svg>{}</figure>"#,
            escape(&boards::board(&scene.board, self.labels)),
            Painter::paint(scene, &self.palette, self.labels, 220.0),
            element("figcaption", caption),
        )
    }

    fn filled_table(&self, Table { heading, rows, .. }: &Table) -> String {
        let mut heading = heading.clone();
        heading.extend(rows.iter().any(|(_, step)| step.is_some()).then(|| words::LINK.into()));
        let row = |(cells, step): &Row| {
            let link = step.iter().map(|step| format!("<td>{}</td>", self.step(step)));
            cells.iter().map(|cell| element("td", cell)).chain(link).collect()
        };
        table(&heading, rows.iter().map(row))
    }

    fn step(&self, (position, link): &LinkedStep) -> String {
        anchor(&self.url(link), &words::step(*position))
    }

    /// The full URL of a link. It includes the notation, so that the page matches the sheet
    /// whatever the visitor's own setting is.
    fn url(&self, link: &Link) -> String {
        self.site.to_owned()
            + &link.fragment_with(ViewLink { labels: Some(self.labels), ..ViewLink::default() })
    }
}

/// Lays out a board, and beside it the tables and then the lines for short answers.
fn work_area(board: &str, tables: &str, lines: &str) -> String {
    let lines = if lines.is_empty() { String::new() } else { format!("<dl>{lines}</dl>") };
    format!(
        r#"<div class="work">{board}<div class="beside"><div class="tables">{tables}</div>{lines}</div></div>"#
    )
}

fn tree(Picture { width, height, markup, .. }: &Picture) -> String {
    let label = words::TREE_LABEL;
    format!(
        r#"<svg class="drawn-tree" role="img" aria-label="{label}" viewBox="0 0 {width:.0} {height:.0}">{markup}</svg>"#
    )
}

fn blank_table(Table { heading, rows, blank }: &Table) -> String {
    let labels: Vec<&str> = match *blank {
        Blank::Labelled => rows.iter().map(|(cells, _)| cells[0].as_str()).collect(),
        Blank::Rows(count) => vec![""; count],
        Blank::Nothing => return String::new(),
    };
    table(
        heading,
        labels.iter().map(|label| element("td", label) + &"<td></td>".repeat(heading.len() - 1)),
    )
}

pub fn plain_table(heading: &[String], rows: impl Iterator<Item = Vec<String>>) -> String {
    table(heading, rows.map(|cells| cells.iter().map(|cell| element("td", cell)).collect()))
}

/// Writes a table. Each item of `rows` is the HTML of one row's cells.
fn table(heading: &[String], rows: impl Iterator<Item = String>) -> String {
    let heading: String = heading.iter().map(|name| element("th", name)).collect();
    let rows: String = rows.flat_map(|cells| ["<tr>".into(), cells, "</tr>".into()]).collect();
    format!("<table><thead><tr>{heading}</tr></thead><tbody>{rows}</tbody></table>")
}

fn anchor(url: &str, text: &str) -> String {
    format!(r#"<a href="{}" target="_blank">{}</a>"#, escape(url), escape(text))
}

fn element(tag: &str, text: &str) -> String {
    format!("<{tag}>{}</{tag}>", escape(text))
}
