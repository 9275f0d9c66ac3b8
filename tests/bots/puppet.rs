//! A bot that behaves, or misbehaves, as its arguments say. The tests build it with `rustc`.

use std::fs::File;
use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

fn main() -> io::Result<()> {
    let arguments: Vec<String> = std::env::args().collect();
    let (manner, detail) = (arguments[1].as_str(), arguments.get(2).map_or("", String::as_str));
    if manner == "child" {
        hang();
    }
    // It and a child hold this lock for as long as either lives.
    let lock = File::open("alive")?;
    lock.lock_shared()?;
    let output = if manner == "orphan" { Stdio::inherit() } else { Stdio::null() };
    Command::new(&arguments[0]).arg("child").stdin(lock.try_clone()?).stdout(output).spawn()?;
    writeln!(File::options().create(true).append(true).open("starts")?, "{manner}")?;
    match manner {
        "say" => answer(detail, 0, u64::MAX)?,
        "kept" => {
            println!("Keep");
            answer(detail, 0, u64::MAX)?;
            writeln!(File::options().append(true).open("starts")?, "left")?;
        }
        "loading" => {
            println!("loading");
            std::thread::sleep(Duration::from_secs(6));
            println!("keep");
            answer(detail, 0, u64::MAX)?;
        }
        "chatty" => answer(detail, 1 << 20, u64::MAX)?,
        "clingy" => answer(detail, 0, u64::MAX).map(|()| hang())?,
        "slow" => answer(detail, 0, 2).map(|()| hang())?,
        "gone" | "orphan" => {
            answer(detail, 0, 2)?;
            (0..1000).for_each(|line| eprintln!("line {line}"));
            eprintln!("\u{1b}[2Jlast words");
            std::process::exit(3);
        }
        "unfinished" => io::stdout().write_all(b"R").and(io::stdout().flush()).map(|()| hang())?,
        "lines" => flood(io::stdout(), "R\n"),
        "one-line" => flood(io::stdout(), "R"),
        "errors" => flood(io::stderr(), "noise\n"),
        _ => hang(),
    }
    Ok(())
}

/// Gives the answers of a list in turn, and logs all that it reads.
fn answer(list: &str, error_bytes: usize, most: u64) -> io::Result<()> {
    let mut log = File::options().create(true).append(true).open("heard")?;
    let (mut answers, mut steps) = (list.split(',').cycle(), 0);
    for line in io::stdin().lines() {
        let line = line?;
        log.write_all(format!("{line}\n").as_bytes())?;
        if line.starts_with(r#"{"type": "step""#) {
            steps += 1;
            if steps > most {
                break;
            }
            io::stderr().write_all(&vec![b'.'; error_bytes])?;
            let answer = answers.next().unwrap_or_default().replace('+', "\n");
            io::stdout().write_all(format!("{answer}\r\n").as_bytes())?;
        }
    }
    Ok(())
}

fn flood(mut stream: impl Write, text: &str) -> ! {
    loop {
        _ = stream.write_all(text.repeat(4096).as_bytes());
    }
}

/// It outlasts any test, but not the day, should the game fail to end it.
fn hang() -> ! {
    std::thread::sleep(Duration::from_secs(900));
    std::process::exit(0)
}
