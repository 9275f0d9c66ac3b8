//! Writes random levels and handovers for `smart-snake bench`.
//!
//! `cargo run --release --example generate -- FOLDER [COUNT]` writes COUNT (default 100) levels
//! of each kind, with sides from 8 to 20, into a folder for each kind.

use std::path::Path;

#[path = "../tests/common/generate.rs"]
mod generate;

use generate::{DRAWN, Generator, Map};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let folder = arguments.next().ok_or("usage: generate FOLDER [COUNT]")?;
    let count: u64 = arguments.next().map_or(Ok(100), |count| count.parse())?;
    for number in 0..count {
        let write = |kind: &str, map: &Map| {
            let folder = Path::new(&folder).join(kind);
            std::fs::create_dir_all(&folder)?;
            std::fs::write(folder.join(format!("{number:03}.txt")), map.text())
        };
        let mut generator = Generator::new(number);
        let (open, winnable) = (generator.open(8, 20), generator.winnable(8, 20));
        write("obstacles", &generator.obstacles(8, 20))?;
        write("winnable", &winnable)?;
        for (kind, draw) in DRAWN {
            write(kind, &draw(&mut Generator::new(number), 8, 20))?;
        }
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
