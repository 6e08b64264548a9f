//! Reads the keys of a TOML table one by one, naming the line of any slip.

use std::str::FromStr;

use hapax::Invalid;
use hapax_model::{refuse, text};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// Other spellings of keys.
const ALIASES: [(&str, &str); 4] =
    [("chapters", "chapter"), ("levels", "level"), ("color", "colour"), ("fonts", "font")];

/// One table of a file.
pub struct Keys<'a> {
    source: &'a str,
    /// The line that the table starts on.
    pub line: usize,
    values: Vec<(&'static str, Spanned<DeValue<'a>>)>,
}

impl<'a> Keys<'a> {
    /// The top table of a file, which may have only the `known` keys.
    pub fn parse(source: &'a str, known: &[&'static str]) -> Result<Self, Invalid> {
        let table = DeTable::parse(source).map_err(|error| {
            let line = line_at(source, error.span().map_or(0, |span| span.start));
            let words = source.lines().nth(line - 1).unwrap_or_default();
            let value = words.split_once('=').map_or("", |(_, value)| value.trim_start());
            let cause = if value.starts_with(['“', '”', '‘', '’', '„']) {
                "text goes between straight quotes (\"), not curly ones"
            } else {
                error.message()
            };
            at(line, Invalid::new(cause))
        })?;
        Self::new(source, 1, table.into_inner(), known)
    }

    fn new(
        source: &'a str,
        line: usize,
        table: DeTable<'a>,
        known: &[&'static str],
    ) -> Result<Self, Invalid> {
        let mut written: Vec<_> = table.into_iter().collect();
        written.sort_by_key(|(key, _)| key.span().start);
        let mut values = Vec::new();
        for (key, value) in written {
            let slip = |cause| at(line_at(source, key.span().start), cause);
            let name = key.get_ref().to_lowercase().replace('-', "_");
            let name = ALIASES.iter().find(|alias| alias.0 == name).map_or(&*name, |alias| alias.1);
            let name = text::choose("key", name, known, |name| name).map_err(slip)?;
            if values.iter().any(|(other, _)| *other == name) {
                return Err(slip(Invalid::new(format!("{name} is given twice"))));
            }
            values.push((name, value));
        }
        Ok(Self { source, line, values })
    }

    /// The line of a key's value, or of the table if it has no such key.
    pub fn line_of(&self, key: &str) -> usize {
        self.find(key).map_or(self.line, |value| line_at(self.source, value.span().start))
    }

    fn find(&self, key: &str) -> Option<&Spanned<DeValue<'a>>> {
        self.values.iter().find(|(name, _)| *name == key).map(|(_, value)| value)
    }

    /// A key's value, as `read` takes it.
    fn get<T>(
        &self,
        key: &str,
        read: impl Fn(&DeValue<'a>) -> Result<T, Invalid>,
    ) -> Result<Option<T>, Invalid> {
        let read = |value: &Spanned<DeValue<'a>>| read(value.get_ref());
        self.find(key).map(read).transpose().map_err(|cause| at(self.line_of(key), cause))
    }

    /// Text, or a number taken as text. Blank text is the same as none.
    pub fn text(&self, key: &str) -> Result<Option<String>, Invalid> {
        Ok(self.get(key, |value| words(key, value))?.filter(|text| !text.is_empty()))
    }

    /// Text that names something, such as a kind or a size.
    pub fn named<T: FromStr<Err = Invalid>>(&self, key: &str) -> Result<Option<T>, Invalid> {
        self.get(key, |value| words(key, value)?.parse())
    }

    /// One text or a list of them, each as `read` takes it.
    pub fn list<T>(
        &self,
        key: &str,
        read: impl Fn(String) -> Result<T, Invalid>,
    ) -> Result<Vec<T>, Invalid> {
        let read = |value: &Spanned<DeValue>| {
            let line = line_at(self.source, value.span().start);
            words(key, value.get_ref()).and_then(&read).map_err(|cause| at(line, cause))
        };
        self.items(key).iter().map(read).collect()
    }

    /// A whole number from 1 to `most`.
    pub fn number(&self, key: &str, most: usize) -> Result<Option<usize>, Invalid> {
        self.get(key, |value| match words(key, value).ok().and_then(|text| text.parse().ok()) {
            Some(number) if (1..=most).contains(&number) => Ok(number),
            _ => refuse!("{key} is a whole number from 1 to {most}"),
        })
    }

    pub fn is_on(&self, key: &str) -> Result<bool, Invalid> {
        let read = |value: &DeValue| {
            value
                .as_bool()
                .ok_or_else(|| Invalid::new(format!("{key} is true or false, with no quotes")))
        };
        Ok(self.get(key, read)?.unwrap_or(false))
    }

    /// The tables under a key, which may have only the `known` keys.
    pub fn tables(&self, key: &str, known: &[&'static str]) -> Result<Vec<Self>, Invalid> {
        let table = |value: &Spanned<DeValue<'a>>| {
            let line = line_at(self.source, value.span().start);
            match value.get_ref() {
                DeValue::Table(table) => Self::new(self.source, line, table.clone(), known),
                _ => {
                    Err(at(line, Invalid::new(format!("each {key} starts with a line [[{key}]]"))))
                }
            }
        };
        self.items(key).iter().map(table).collect()
    }

    /// The items of a list, or a single value as a list of one.
    fn items(&self, key: &str) -> &[Spanned<DeValue<'a>>] {
        match self.find(key) {
            Some(value) => {
                value.get_ref().as_array().map_or(std::slice::from_ref(value), |list| list)
            }
            None => &[],
        }
    }
}

fn words(key: &str, value: &DeValue) -> Result<String, Invalid> {
    match value {
        DeValue::String(text) => Ok(text.trim().to_owned()),
        DeValue::Integer(number) => Ok(number.to_string()),
        DeValue::Datetime(date) => Ok(date.to_string()),
        _ => refuse!("{key} is text between quotes"),
    }
}

fn line_at(source: &str, byte: usize) -> usize {
    1 + source.bytes().take(byte).filter(|&byte| byte == b'\n').count()
}

/// A slip, said of a line.
pub fn at(line: usize, cause: Invalid) -> Invalid {
    cause.within(format_args!("line {line}"))
}
