//! The one CSV writer.

use csv::{Writer, WriterBuilder};

/// Whether [`text`] puts this field in quotes.
pub(crate) fn needs_quotes(field: &str) -> bool {
    text(|writer| writer.write_record([field, ""])).starts_with('"')
}

/// The CSV of the records that `write` gives, which must be flat and of one length.
pub(crate) fn text(write: impl FnOnce(&mut Writer<Vec<u8>>) -> csv::Result<()>) -> String {
    // Spreadsheets in many countries split cells at semicolons. A field that holds the comment mark is quoted.
    let mut writer = WriterBuilder::new().comment(Some(b';')).buffer_capacity(256).from_writer(Vec::new());
    write(&mut writer).expect("the records are flat and of one length");
    String::from_utf8(writer.into_inner().expect("writing to memory cannot fail"))
        .expect("the fields are text")
}
