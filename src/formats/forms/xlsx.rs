//! An Excel workbook. Its sheets become CSV before they are scanned, and each may then be in any form.

use crate::error::Error;
use crate::formats::scanner::{Format, Reading};

pub(super) static FORMAT: Format = Format {
    names: &["xlsx", "excel"],
    title: "an Excel workbook",
    holds_tiles: true,
    reading: Reading::Streamed {
        recognise: |_, _| None,
        open: |_, _| Err(Error::input("a text is no workbook")),
    },
};

#[cfg(all(test, feature = "cli"))]
mod tests {
    use std::io::{Cursor, Write};

    use crate::formats::forms::tests::*;
    use crate::formats::{ReadOptions, Reader};

    /// Each sheet has its rows split by `/`, and its cells by commas.
    fn workbook(sheets: &[&str]) -> Vec<u8> {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        let mut add = |name: &str, text: String| {
            zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(text.as_bytes()).unwrap();
        };
        let each = |part: &dyn Fn(usize) -> String| (0..sheets.len()).map(part).collect::<String>();
        let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        add(
            "_rels/.rels",
            format!(
                r#"<Relationships><Relationship Id="w" Type="{kind}/officeDocument" Target="xl/workbook.xml"/></Relationships>"#
            ),
        );
        let listed = each(&|at| format!(r#"<sheet name="s{at}" r:id="r{at}"/>"#));
        add("xl/workbook.xml", format!(r#"<workbook xmlns:r="{kind}"><sheets>{listed}</sheets></workbook>"#));
        let links = each(&|at| {
            format!(r#"<Relationship Id="r{at}" Type="{kind}/worksheet" Target="worksheets/{at}.xml"/>"#)
        });
        add("xl/_rels/workbook.xml.rels", format!("<Relationships>{links}</Relationships>"));
        for (at, sheet) in sheets.iter().enumerate() {
            let cell = |text: &str| match text.parse::<f64>() {
                Ok(number) => format!("<c><v>{number:.1}</v></c>"),
                Err(_) => format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#),
            };
            let rows: String = sheet
                .split('/')
                .map(|row| format!("<row>{}</row>", row.split(',').map(cell).collect::<String>()))
                .collect();
            add(
                &format!("xl/worksheets/{at}.xml"),
                format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
            );
        }
        zip.finish().unwrap().into_inner()
    }

    fn read(bytes: Vec<u8>) -> Vec<crate::Entry> {
        Reader::new(Cursor::new(bytes), "week.XLSX", &ReadOptions::new()).collect()
    }

    #[test]
    fn every_sheet_is_read_or_named() {
        let entries = read(workbook(&[
            "Read me first",
            ",,/,4,1,3/,7,,5/,8,2,6",
            "start,final/413705826,123804765",
            "4,1/3,3",
        ]));
        assert_eq!(entries[..2].iter().map(describe).collect::<Vec<_>>(), [ALONE, PAIR]);
        assert!(entries[0].notices()[0].contains("\"s0\" holds no board"));
        assert!(describe(&entries[2]).starts_with("! week.XLSX, sheet \"s3\", line 2"));
    }

    #[test]
    fn a_damaged_one_is_refused() {
        assert!(describe(&read(workbook(&["1,2/3,0"])[..300].to_vec())[0]).contains("damaged"));
    }
}
