//! Writes random levels and handovers for `smart-snake bench`.
//!
//! `cargo run --release --example generate -- FOLDER [COUNT]` writes COUNT (default 100) levels
//! of each kind, with sides from 8 to 20, into a folder for each kind. Those with portals, gates,
//! pieces or fixed food go under `tiles`, and some of them are refused.

use std::path::Path;

#[path = "../tests/common/generate.rs"]
mod generate;

use generate::{DRAWN, Generator, Map};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let folder = arguments.next().ok_or("usage: generate FOLDER [COUNT]")?;
    let count: u64 = arguments.next().map_or(Ok(100), |count| count.parse())?;
    for number in 0..count {
        let write_text = |kind: &str, text: String| {
            let folder = Path::new(&folder).join(kind);
            std::fs::create_dir_all(&folder)?;
            std::fs::write(folder.join(format!("{number:03}.txt")), text)
        };
        let write = |kind: &str, map: &Map| write_text(kind, map.text());
        let mut generator = Generator::new(number);
        let (open, winnable) = (generator.open(8, 20), generator.winnable(8, 20));
        write("obstacles", &generator.obstacles(8, 20))?;
        write("winnable", &winnable)?;
        for (kind, draw) in DRAWN {
            let map = draw(&mut Generator::new(number), 8, 20);
            write(kind, &map)?;
            write_text(&format!("tiles/{kind}"), Generator::new(number).with_tiles(&map))?;
        }
        let (square, dotted) =
            (Generator::new(number).open(12, 12), Generator::new(number).obstacles(12, 12));
        write_text("tiles/two-portals", Generator::new(number).with_inland(&square, '1', 2))?;
        write_text("tiles/two-walls", Generator::new(number).with_inland(&square, '*', 2))?;
        let coiled = Generator::new(number).tangled(&dotted, 0.05).unwrap_or(dotted);
        write_text("tiles/puzzles", Generator::new(number).puzzle(&coiled, 14))?;
        let field = Generator::new(number).obstacles(15, 15);
        let pieces = [('M', 3), ('I', 20), ('P', 2), ('B', 4)];
        write_text("tiles/courses", Generator::new(number).course(&field, 30, &[]))?;
        write_text("tiles/pieces", Generator::new(number).course(&field, 27, &pieces))?;
        for (kind, map) in [("open", &open), ("winnable", &winnable)] {
            for percent in [25, 50, 75] {
                let tangled =
                    (0..50).find_map(|_| generator.tangled(map, f64::from(percent) / 100.0));
                tangled.map_or(Ok(()), |map| write(&format!("{kind}-fill{percent}"), &map))?;
            }
        }
    }
    Ok(())
}
