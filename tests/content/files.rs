//! Files as people and spreadsheets save them.

use crate::{desk::HEADER, support::Database};

const TABLE: [[&str; 7]; 3] = [
    ["category", "prompt", "answer", "alternatives", "hint1", "hint2", "hint3"],
    ["Café", "Salt, or so", "Pepper", "Poivre|Перец", "Say \"achoo\"", "Black; ground", "From a mill"],
    ["Café", "Bread", "Butter", "", "Yellow", "Churned", "Spread it"],
];

fn saved(delimiter: u8, order: [usize; 7]) -> String {
    let mut file = csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::new());
    TABLE.iter().for_each(|row| file.write_record(order.map(|column| row[column])).unwrap());
    String::from_utf8(file.into_inner().unwrap()).unwrap()
}

#[tokio::test]
async fn a_file_as_people_save_it_gives_the_same_catalog_as_the_clean_one() {
    let database = Database::new().await;
    let in_order = [0, 1, 2, 3, 4, 5, 6];
    let clean = saved(b',', in_order);
    database.import(&clean).await;
    let tabs = saved(b'\t', in_order);
    let quote = |cell: &str| format!("\"{}\"", cell.replace('"', "\"\""));

    for (name, file) in [
        ("a byte-order mark", format!("\u{feff}{clean}")),
        ("CRLF", clean.replace('\n', "\r\n")),
        ("CR", clean.replace('\n', "\r")),
        ("no last line end", clean.trim_end().into()),
        ("semicolons", saved(b';', in_order)),
        ("Excel's note of the delimiter", format!("sep=;\n{}", saved(b';', in_order))),
        ("tabs", tabs.clone()),
        ("another order", saved(b',', [6, 2, 0, 4, 1, 5, 3])),
        ("other names", clean.replace(HEADER, "Category,PROMPT, Answer ,Alternatives,Hint 1,hint_2,\"Hint-3\"\n")),
        ("blank rows", clean.replace('\n', "\n\n,,,,,,\n  \n")),
        ("a title", format!("Our \"pairs\",,\ncategory, prompt, answer and so on\n\n{clean}")),
        ("padded cells", tabs.replace('\t', " \t\u{a0} ").replace("\u{a0} \"", "\"").replace('|', " | ")),
        ("padded quotes", TABLE.map(|row| row.map(quote).join(" , ")).join("\n")),
        ("empty columns after", clean.replace('\n', ",,\n")),
        ("a column of notes", clean.replace('\n', ",notes\n")),
        ("a line break in a cell", clean.replace("From a mill", "\"From a\r\nmill\"")),
        ("a repeated header", clean.replace("Café,Bread", &format!("{HEADER}Café,Bread"))),
    ] {
        let run = database.import_with(&[], file).await;
        assert_eq!(run.out, "0 added, 0 changed, 2 unchanged; 150 not in the file were left.\n", "{name}: {run:?}");
    }
}

#[tokio::test]
async fn a_file_that_cannot_be_read_for_sure_gets_a_message_that_names_the_cause() {
    let database = Database::new().await;
    let row = |row: &str| format!("{HEADER}{row}\n").into_bytes();
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();

    for (file, message) in [
        ([HEADER.as_bytes(), b"Caf\xe9,a,b,,x,y,z"].concat(), "FILE: The file is not UTF-8 text: line 2 is in another"),
        (utf16(&format!("\u{feff}{HEADER}")), "Save it as \"CSV UTF-8\""),
        (utf16(HEADER), "UTF-16"),
        (Vec::new(), "FILE: The file has no header. Start it with this row: category,prompt,"),
        (b"Food,Salt,Pepper,,x,y,z".into(), "The file has no header."),
        (HEADER.into(), "The file has a header but no pairs."),
        (HEADER.replace("alternatives", "alternates").into(), "row 1: The header lacks the column \"alternatives\"."),
        (HEADER.replace('\n', ",Answer\n").into(), "row 1: The header has the column \"answer\" more than once."),
        (row("Food,Salt,Pepper,,Hot, black,y,z"), "row 2: The row has 8 cells and the header 7."),
        (HEADER.replace('\n', ",notes\nFood,Salt,Pepper,,Hot, black,y,z,\n").into(), "row 2: The row has 9 cells and"),
        (row("Food;Salt;Pepper;;x;y;z"), "row 2: The row has only 1 of the header's 7 cells."),
        (row("Food,Salt,Pepper,,x,y,\"z\nFood,Fish,Chips,,x,y,z"), "row 2: A cell starts with a quote and does not"),
        (row("Food,Salt,Pepper,,\"Achoo\" you say,y,z"), "row 2: A cell starts with a quote and does not"),
        (row(&format!("Food,Salt,Pepper,,x,y,{}", "z".repeat(40_000))), "row 2: The row is longer than 32 KiB."),
        (row(&"a\n".repeat(250_001)), "FILE: The file has more than 250000 pairs."),
        (vec![b'a'; (64 << 20) + 1], "FILE: The file is larger than 64 MiB."),
    ] {
        let said = database.refused_import(file).await;
        assert!(said.contains(message), "{said} lacks {message}");
    }
    assert_eq!(database.count("content.pairs").await, 150);
}

#[tokio::test]
async fn a_cell_that_looks_like_a_formula_is_exported_as_text_and_survives_the_round_trip() {
    let database = Database::new().await;
    database.import(format!("{HEADER}=Sums,+1 and 1,-2,@two|=2,\"=HYPERLINK(\"\"x\"\")\",''=quoted,'tis\n")).await;
    let stored = "select array[prompt, answer] || alternatives || hints from content.pair_versions where answer = '-2'";
    let words = ["+1 and 1", "-2", "@two", "=2", "=HYPERLINK(\"x\")", "'=quoted", "'tis"];
    assert_eq!(database.value::<Vec<String>>(stored, &[]).await, words);

    let export = database.export().await;
    let guarded = "'=Sums,'+1 and 1,'-2,'@two|=2,\"'=HYPERLINK(\"\"x\"\")\",''=quoted,'tis";
    assert!(export.lines().any(|line| line == guarded), "{export}");

    let elsewhere = Database::new().await;
    elsewhere.import(&export).await;
    assert_eq!(elsewhere.value::<Vec<String>>(stored, &[]).await, words);
    assert_eq!(elsewhere.export().await, export);
}
