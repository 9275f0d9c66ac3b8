//! Outside programs, good and bad, as `bench` runs them.

#[expect(dead_code, reason = "it is here to be formatted and linted")]
#[path = "bots/puppet.rs"]
mod puppet;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

/// Two steps right is a meal.
const ROOM: &str = "******\n*XH $*\n*  # *\n*    *\n******";
/// For a bot that isn't meant to be late, however busy the machine.
const AMPLE: &str = "--bot-time 60000";

static PUPPET: LazyLock<PathBuf> = LazyLock::new(|| {
    let name = format!("puppet{}", std::env::consts::EXE_SUFFIX);
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/bots/puppet.rs");
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    assert!(
        rustc.arg("--edition=2024").arg(source).arg("-o").arg(&program).status().unwrap().success()
    );
    program
});

struct Folder(TempDir);

struct Ran {
    status: Option<i32>,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        fs::write(folder.0.path().join("room.txt"), ROOM).unwrap();
        fs::write(folder.0.path().join("alive"), "").unwrap();
        folder
    }

    /// Each of `puppets` becomes a `--bot`.
    fn command(&self, arguments: &str, puppets: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_smart-snake"));
        command.args(arguments.split(' ')).current_dir(&self.0).env_remove("DISPLAY");
        command.env("SMART_SNAKE_HOME", self.0.path().join("home"));
        for manner in puppets {
            command.arg("--bot").arg(format!("'{}' {manner}", PUPPET.display()));
        }
        command
    }

    fn run(&self, arguments: &str, puppets: &[&str]) -> Ran {
        let output = self.command(arguments, puppets).output().unwrap();
        self.assert_no_bot_is_left();
        let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
        Ran { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    fn assert_no_bot_is_left(&self) {
        let lock = File::open(self.0.path().join("alive")).unwrap();
        assert!(comes_true(|| lock.try_lock().is_ok()), "a bot or its child is still running");
    }

    fn lines(&self, file: &str) -> Vec<String> {
        let text = fs::read_to_string(self.0.path().join(file)).unwrap_or_default();
        text.lines().map(str::to_owned).collect()
    }

    fn replay(&self, file: &str) -> Value {
        assert_eq!(self.run(&format!("replay --verify {file}"), &[]).status, Some(0));
        serde_json::from_str(&self.lines(file).concat()).unwrap()
    }
}

impl Ran {
    fn reports(&self) -> Vec<Value> {
        assert_eq!(self.status, Some(0), "{}", self.err);
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn comes_true(test: impl Fn() -> bool) -> bool {
    (0..6000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        test()
    })
}

/// Plays two games, which the bot must forfeit, and returns what was said.
fn forfeit(arguments: &str, manner: &str) -> String {
    let ran = Folder::new().run(&format!("bench --json --games 2 {arguments}"), &[manner]);
    let report = &ran.reports()[0];
    assert_eq!([&report["forfeits"], &report["died"], &report["stalled"]], [2, 0, 0], "{manner}");
    assert!(ran.err.len() < 4000, "{manner}");
    ran.err
}

#[test]
fn a_bot_hears_the_protocol_and_may_answer_in_words_of_any_case() {
    let folder = Folder::new();
    let arguments = format!("bench room.txt --games 1 --record out --json {AMPLE}");
    // The second answer is back into the neck, so the snake eats.
    let ran = folder.run(&arguments, &["say 'r,Left, DOWN ,l,right'"]);
    let replay = folder.replay("out/room-bot-0001.json");
    assert_eq!([&replay["moves"], &replay["outcome"]], ["RRDR", "died"]);
    let report = &ran.reports()[0];
    assert_eq!((&report["planner"], &report["forfeits"]), (&json!("bot"), &json!(0)));
    let heard = folder.lines("heard");
    let start = r#"{"type": "start", "protocol": 1, "rows": ["******", "*    *", "*  # *", "*    *", "******"], "wrap": false, "you": 0, "goal": 11, "skips": false, "puzzle": false, "links": [], "time_ms": 60000}"#;
    let step = r#"{"type": "step", "step": 0, "snakes": [[[2, 1], [1, 1]]], "foods": [[4, 1]], "keys": [], "gates": [], "mice": [], "broken": []}"#;
    assert_eq!(heard[..2], [start, step]);
    // The block stopped the fourth step, so it is asked for again.
    assert_eq!(heard[4], heard[5]);
    let end = r#"{"type": "end", "outcome": "died", "cause": "wall", "snakes": [[[4, 2], [4, 1], [3, 1], [2, 1]]], "foods": [[2, 3]]}"#;
    assert_eq!(heard[6..], [end]);
    assert_eq!(report["causes"], json!({"wall": 1, "body": 0, "blocks": 0, "head": 0}));
    let verified = folder.run("replay --verify out/room-bot-0001.json", &[]).out;
    assert!(verified.ends_with("at length 4 of 11; it hit a wall\n"), "{verified}");
}

#[test]
fn a_bot_hears_of_a_course_s_pieces() {
    let folder = Folder::new();
    fs::write(folder.0.path().join("course.txt"), "********\n*XHIM  *\n*PB***O*\n********")
        .unwrap();
    folder.run(&format!("bench course.txt --games 1 {AMPLE}"), &["say 'r,r,r,r,d'"]);
    let heard: Vec<Value> = folder.lines("heard").iter().map(|it| it.parse().unwrap()).collect();
    assert_eq!(heard[0]["rows"], json!(["********", "*  I   *", "*PB***O*", "********"]));
    let lists = json!([heard[2]["foods"], heard[2]["mice"], heard[2]["broken"]]);
    assert_eq!(lists, json!([[[5, 1]], [[5, 1]], [[3, 1]]]));
    assert_eq!(heard[6]["outcome"], "won");
}

#[test]
fn a_bot_hears_of_links_and_of_the_keys_and_gates_that_are_left() {
    let folder = Folder::new();
    let map = "puzzle: yes\n***1***\n*XHKG *\n1 * *$*\n*******";
    fs::write(folder.0.path().join("tiles.txt"), map).unwrap();
    folder.run(&format!("bench tiles.txt --games 1 {AMPLE}"), &["say 'r,r,r,d'"]);
    let heard: Vec<Value> = folder.lines("heard").iter().map(|it| it.parse().unwrap()).collect();
    assert_eq!((&heard[0]["rows"][1], &heard[0]["puzzle"]), (&json!("*   G *"), &json!(true)));
    assert_eq!(heard[0]["links"], json!([[[3, 1], "U", [1, 2]], [[1, 2], "L", [3, 1]]]));
    let left = |step: &Value| json!([step["keys"], step["gates"]]);
    assert_eq!([left(&heard[1]), left(&heard[2])], [json!([[[3, 1]], [[4, 1]]]), json!([[], []])]);
    assert_eq!(heard[5]["outcome"], "won");
}

#[test]
fn in_a_round_each_bot_hears_its_seat_and_a_forfeit_leaves_the_board() {
    let folder = Folder::new();
    let arguments = format!("bench 12x12 --versus bot,bot --target 9 --games 1 --json {AMPLE}");
    let ran = folder.run(&arguments, &["errors", "say U"]);
    let players = &ran.reports()[0]["players"];
    assert_eq!([&players[0]["forfeits"], &players[1]["won"]], [1, 1]);
    let heard: Vec<Value> = folder.lines("heard").iter().map(|it| it.parse().unwrap()).collect();
    assert_eq!([&heard[0]["you"], &heard[0]["goal"]], [1, 9]);
    assert_eq!(heard[1]["snakes"].as_array().unwrap().len(), 2);
    let end = json!([heard[2]["outcome"], heard[2]["cause"], heard[2]["snakes"][0], heard.len()]);
    assert_eq!(end, json!(["won", null, [], 3]));
}

#[test]
fn a_head_on_crash_is_told_to_the_bot_and_in_both_reports() {
    let folder = Folder::new();
    let arguments = format!("bench 9x5 --versus bot,bot --games 1 --record out --json {AMPLE}");
    let ran = folder.run(&arguments, &["say R,R,D,D", "say L,L,U,U"]);
    assert_eq!(ran.reports()[0]["players"][1]["causes"]["head"], 1, "{}", ran.out);
    assert!(folder.lines("heard").last().unwrap().contains(r#""drawn", "cause": "head""#));
    let verified = folder.run("replay --verify out/9x5-bot-bot-0001.json", &[]).out;
    assert!(verified.contains("\n  snake 1, bot, met snake 0 head-on on step "), "{verified}");
}

#[test]
fn a_bot_may_skip_only_with_the_flag() {
    let ran = Folder::new().run(&format!("bench room.txt --skips --json {AMPLE}"), &["say S,u"]);
    assert_eq!(ran.reports()[0]["mean_skips"], 1.0);
    assert!(forfeit(AMPLE, "say S").contains("in a game without skips"));
}

#[test]
fn a_list_of_planners_plays_the_same_seeds_and_starts_each_bot_once_a_game() {
    let folder = Folder::new();
    let arguments = format!("bench 6x6 --games 3 --planner bot,lanes,bot {AMPLE}");
    let puppets = ["say U", "chatty D"];
    let reports = folder.run(&format!("{arguments} --record out --json"), &puppets).reports();
    assert_eq!(folder.lines("starts").len(), 6);
    assert_eq!([&reports[0]["died"], &reports[1]["won"], &reports[2]["died"]], [3, 3, 3]);
    let [up, lanes, down] =
        ["bot1", "lanes", "bot2"].map(|name| folder.replay(&format!("out/6x6-{name}-0002.json")));
    assert!(up["seed"] == lanes["seed"] && down["seed"] == lanes["seed"]);
    assert!(up["moves"].as_str().unwrap().starts_with('U'));
    assert!(down["moves"].as_str().unwrap().starts_with('D'));

    let alone = &folder.run("bench 6x6 --games 3 --json", &[]).reports()[0];
    let [steps, sd] = ["mean_steps", "sd_steps"].map(|field| alone[field].as_f64().unwrap());
    let table = folder.run(&arguments, &puppets).out;
    let rows: Vec<&str> = table.lines().collect();
    assert!(rows.len() == 4 && rows[0].contains("forfeits"), "{table}");
    assert!(rows[2].contains(&format!("{steps:.1} ± {:.1}", sd / 3_f64.sqrt())), "{table}");
}

#[test]
fn a_bot_that_says_it_is_loading_is_waited_for_but_only_at_first() {
    let arguments = "bench 9x9 --games 1 --json --bot-time 500";
    let ran = Folder::new().run(arguments, &["loading U"]);
    assert_eq!(ran.reports()[0]["died"], 1, "{}", ran.err);
    assert!(forfeit(AMPLE, "say R,loading").contains(r#"answered "loading""#));
}

#[test]
fn a_bot_that_asks_to_be_kept_plays_every_game_and_leaves_in_its_own_time() {
    for players in ["--planner bot", "--versus bot,easy"] {
        let folder = Folder::new();
        let ran = folder
            .run(&format!("bench 9x9 8x8 --games 3 --threads 1 {players} {AMPLE}"), &["kept U"]);
        assert_eq!(
            (ran.err.as_str(), folder.lines("starts").join(" ").as_str()),
            ("", "kept left")
        );
        let heard = folder.lines("heard");
        let count = |kind: &str| {
            heard.iter().filter(|it| it.starts_with(&format!(r#"{{"type": "{kind}""#))).count()
        };
        assert_eq!([count("start"), count("end")], [6, 6]);
    }
    assert!(forfeit(AMPLE, "say R,keep").contains(r#"answered "keep""#));
}

#[test]
fn the_standard_error_of_the_length_is_that_of_the_games_played() {
    let folder = Folder::new();
    let ran = folder.run("bench 8x8 --games 2 --planner greedy --record out --json", &[]);
    let meals = |game: u32| {
        let replay = folder.replay(&format!("out/8x8-greedy-000{game}.json"));
        replay["foods"].as_array().unwrap().len() as f64
    };
    assert_ne!(meals(1), meals(2));
    assert_eq!(ran.reports()[0]["se_length"], (meals(1) - meals(2)).abs() / 2.0);
}

#[test]
fn a_bot_that_is_silent_slow_or_deaf_is_late() {
    for (level, manner) in
        [("9x9", "silent"), ("9x9", "slow R"), ("9x9", "unfinished"), ("256x256", "deaf")]
    {
        let said = forfeit(&format!("{level} --bot-time 20"), manner);
        assert!(said.contains("it was late"), "{said}");
    }
}

#[test]
fn a_bot_that_is_gone_leaves_its_last_words_printable_and_a_replay_that_is_quit() {
    let folder = Folder::new();
    let ran = folder.run(&format!("bench 9x9 --games 3 --record out {AMPLE}"), &["gone R"]);
    assert_eq!(ran.err.matches("at step 2 it exited with status 3\n").count(), 1, "{}", ran.err);
    assert!(ran.err.ends_with("  | line 999\n  | \\u{1b}[2Jlast words\n"), "{}", ran.err);
    assert_eq!(ran.err.lines().count(), 9);
    let replay = folder.replay("out/9x9-bot-0003.json");
    assert_eq!([&replay["moves"], &replay["outcome"]], ["RR", "quit"]);
}

#[test]
fn on_request_all_of_a_bots_standard_error_is_shown_and_stays_text() {
    let ran = Folder::new().run(&format!("bench 9x9 --games 1 --bot-stderr {AMPLE}"), &["gone R"]);
    let shown: Vec<&str> = ran
        .err
        .lines()
        .filter_map(|it| Some(it.strip_prefix("puppet")?.split_once(" | ")?.1))
        .collect();
    assert_eq!((shown.len(), shown[0], shown[1000]), (1001, "line 0", "\\u{1b}[2Jlast words"));
}

#[test]
fn a_child_that_keeps_the_pipes_open_holds_nothing_up() {
    assert!(forfeit("9x9 --bot-time 86400000", "orphan R").contains("exited with status 3"));
}

#[test]
fn a_bot_that_floods_or_says_anything_else_forfeits() {
    let cases = [
        ("lines", "more than one line for a step"),
        ("say R+R", "more than one line for a step"),
        ("one-line", "flooded its standard output"),
        ("errors", "flooded its standard error"),
        ("say '\u{1b}[Hello'", r#"answered "\u{1b}[Hello", which is none"#),
        ("say ''", r#"answered "", which is none"#),
    ];
    for (manner, cause) in cases {
        let said = forfeit(&format!("9x9 {AMPLE}"), manner);
        assert!(said.contains(cause) && !said.contains('\u{1b}'), "{said}");
    }
}

#[test]
fn a_bot_that_stays_after_its_game_is_ended() {
    let ran = Folder::new().run("bench room.txt --games 2 --bot-time 200 --json", &["clingy U"]);
    assert_eq!(ran.reports()[0]["games"], 2);
}

#[cfg(unix)]
#[test]
fn an_interrupt_in_mid_step_ends_every_bot() {
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGQUIT] {
        let folder = Folder::new();
        let mut bench = folder.command(&format!("bench --threads 2 --json {AMPLE}"), &["silent"]);
        let mut bench = bench.spawn().unwrap();
        assert!(comes_true(|| folder.lines("starts").len() == 2));
        // SAFETY: it takes only numbers.
        unsafe { libc::kill(bench.id().cast_signed(), signal) };
        assert_eq!(bench.wait().unwrap().code(), Some(130));
        folder.assert_no_bot_is_left();
    }
}

#[test]
fn a_command_that_cannot_start_is_an_error_before_any_table_or_window() {
    for call in ["bench --planner bot,lanes,bot", "bench --versus bot,bot", "--versus bot,bot"] {
        let ran = Folder::new().run(&format!("{call} --bot ./absent"), &["silent"]);
        assert_eq!((ran.status, ran.out.as_str()), (Some(1), ""));
        assert!(ran.err.contains("can't start the bot `./absent`"), "{}", ran.err);
    }
}

#[cfg(unix)]
#[test]
fn a_script_or_a_file_in_this_folder_gets_the_command_that_would_start_it() {
    for (typed, meant) in
        [("my_snake.py", "python3 my_snake.py"), ("./a.js", "node ./a.js"), ("alive", "./alive")]
    {
        let ran = Folder::new().run(&format!("bench --bot {typed}"), &[]);
        assert!(ran.err.ends_with(&format!("\nhelp: try --bot \"{meant}\"\n")), "{}", ran.err);
    }
}

#[test]
fn flags_that_do_not_fit_together_are_bad_usage() {
    let cases = [
        ("--versus hard", "2 to 4"),
        ("--versus easy,easy,easy,easy,easy", "2 to 4"),
        ("--versus human,human,human", "two `human`"),
        ("--versus human,harder", "the players are"),
        ("bench --versus human,hard", "only in the window"),
        ("--versus human,bot", "`bot` 1 time, but --bot is given 0 times"),
        ("--versus human,hard --bot a", "`bot` 0 times, but --bot is given 1 time"),
        ("bench --planner lanes --bot a", "--planner has `bot` 0 times"),
        ("bench --bot a --bot b", "several bots need places"),
        ("--planner lanes,astar", "one planner"),
        ("--versus easy,hard --planner lanes", "cannot be used with"),
        ("--versus easy,hard --autopilot", "cannot be used with"),
        ("bench --versus easy,hard --skips", "cannot be used with"),
        ("--versus easy,hard --target 3", "--target"),
        ("--target 9", "--versus"),
        ("--bot-time 9", "--bot <"),
        ("--bot a --bot-time 0", "--bot-time"),
        ("--bot=", "give a command"),
        ("--bot 'a", "a quote is left open"),
    ];
    for (arguments, cause) in cases {
        let ran = Folder::new().run(arguments, &[]);
        assert!(ran.status == Some(2) && ran.err.contains(cause), "{arguments}: {}", ran.err);
    }
}

#[test]
fn a_level_with_no_room_for_the_snakes_opens_no_window() {
    let ran = Folder::new().run("room.txt --versus human,easy,easy,easy", &[]);
    assert!(ran.status == Some(1) && ran.err.contains("room for 4"), "{}", ran.err);
}
