//! A private X display with the game on it, and real keys and clicks to drive it.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

pub struct Desktop {
    server: Child,
    display: String,
    folder: TempDir,
    game: Option<Child>,
    window: String,
}

pub fn pause(seconds: f64) {
    std::thread::sleep(Duration::from_secs_f64(seconds));
}

pub fn eventually<T>(what: &str, mut check: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = check() {
            return found;
        }
        assert!(began.elapsed() < Duration::from_secs(60), "gave up waiting for {what}");
        pause(0.05);
    }
}

impl Desktop {
    pub fn new() -> Self {
        let arguments = ["-displayfd", "1", "-noreset", "-screen", "0", "1280x900x24"];
        let mut server = Command::new("Xvfb")
            .args(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self {
            server,
            display: format!(":{number}"),
            folder: TempDir::new().unwrap(),
            game: None,
            window: String::new(),
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), text).unwrap();
    }

    pub fn saved_game(&self) -> Option<Value> {
        let mut files = std::fs::read_dir(self.path("home/replays")).ok()?.flatten();
        let file = files.find(|it| it.file_name().to_string_lossy().starts_with("unfinished-"))?;
        serde_json::from_slice(&std::fs::read(file.path()).ok()?).ok()
    }

    pub fn run(&self, program: &str, arguments: &str) -> String {
        let output = Command::new(program)
            .args(arguments.split_whitespace())
            .env("DISPLAY", &self.display)
            .output()
            .unwrap();
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }

    /// Starts the game, recording to `game.json`.
    pub fn start(&mut self, arguments: &str) {
        self.start_under("env", arguments);
    }

    /// The same, through a program that runs another.
    pub fn start_under(&mut self, runner: &str, arguments: &str) {
        let _ = std::fs::remove_file(self.path("game.json"));
        let mut command = Command::new(runner);
        command
            .arg(env!("CARGO_BIN_EXE_smart-snake"))
            .args(arguments.split_whitespace())
            .args(["--record", "game.json"])
            .current_dir(&self.folder);
        self.game = Some(
            command
                .env("DISPLAY", &self.display)
                .env("HOME", self.folder.path())
                .env_remove("XDG_CONFIG_HOME")
                .env("SMART_SNAKE_HOME", self.path("home"))
                .spawn()
                .unwrap(),
        );
        let search = || {
            Some(self.run("xdotool", "search --onlyvisible --name Smart.Snake"))
                .filter(|id| !id.is_empty())
        };
        self.window = eventually("the window", search);
        self.run("xdotool", &format!("windowfocus --sync {}", self.window));
        pause(1.0);
    }

    pub fn keys(&self, keys: &str) {
        self.run("xdotool", &format!("key --delay 40 {keys}"));
    }

    pub fn keyboard(&self, layout: &str) {
        // The first key makes the server switch to xdotool's keyboard, whose layout is then set.
        self.keys("Shift_L");
        pause(0.5);
        self.run("setxkbmap", layout);
        pause(0.5);
    }

    /// Copies text, as another program would. That program ends with the display.
    pub fn copy(&self, text: &str) {
        self.write("copied", text);
        let mut xclip = Command::new("xclip");
        xclip
            .args(["-selection", "clipboard"])
            .arg(self.path("copied"))
            .env("DISPLAY", &self.display);
        assert!(xclip.stderr(Stdio::null()).status().unwrap().success());
        pause(0.5);
    }

    /// Moves the focus away from the game and back.
    pub fn switch_away_and_back(&self) {
        let root = self.run("xdotool", "search --maxdepth 0 --name .*");
        self.run("xdotool", &format!("windowfocus {root} sleep 0.2 windowfocus {}", self.window));
    }

    pub fn resize(&self, (width, height): (u32, u32)) {
        self.run("xdotool", &format!("windowsize {} {width} {height} sleep 0.1", self.window));
    }

    pub fn signal(&self, signal: libc::c_int) {
        // SAFETY: it takes only numbers.
        unsafe { libc::kill(self.game.as_ref().unwrap().id().cast_signed(), signal) };
    }

    pub fn kill(&mut self) {
        let mut game = self.game.take().unwrap();
        game.kill().unwrap();
        game.wait().unwrap();
    }

    /// Presses at the first point, moves through the rest, and lets go.
    pub fn swipe(&self, points: &[(u32, u32)]) {
        let at =
            |&(x, y): &(u32, u32)| format!("mousemove --window {} {x} {y} sleep 0.1", self.window);
        let rest: Vec<String> = points[1..].iter().map(at).collect();
        self.run(
            "xdotool",
            &format!("{} mousedown 1 sleep 0.1 {} mouseup 1", at(&points[0]), rest.join(" ")),
        );
        pause(0.6);
    }

    pub fn click(&self, at: (u32, u32)) {
        self.swipe(&[at]);
    }

    /// The window's pixels, row by row.
    pub fn picture(&self) -> Vec<Vec<[u8; 3]>> {
        let path = self.path("picture.ppm");
        self.run("import", &format!("-window {} -depth 8 {}", self.window, path.display()));
        let file = std::fs::read(path).unwrap();
        let [_, size, _, pixels] = file.splitn(4, |&byte| byte == b'\n').collect::<Vec<_>>()[..]
        else {
            panic!()
        };
        let width: usize =
            str::from_utf8(size).unwrap().split(' ').next().unwrap().parse().unwrap();
        pixels.as_chunks().0.chunks(width).map(<[_]>::to_vec).collect()
    }

    pub fn text(&self, name: &str) -> String {
        eventually(name, || std::fs::read_to_string(self.path(name)).ok())
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.text(name)).unwrap()
    }

    /// Quits with Ctrl+Q, and returns the recorded game, which must be a legal one.
    pub fn quit(&mut self) -> Value {
        self.keys("ctrl+q");
        assert!(
            eventually("the game to quit", || self.game.as_mut().unwrap().try_wait().unwrap())
                .success()
        );
        let mut verify = Command::new(env!("CARGO_BIN_EXE_smart-snake"));
        assert!(
            verify
                .args(["replay", "--verify"])
                .arg(self.path("game.json"))
                .output()
                .unwrap()
                .status
                .success()
        );
        self.json("game.json")
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        if let Some(game) = &mut self.game {
            let _ = (game.kill(), game.wait());
        }
        // A plain kill lets the server remove its socket.
        self.run("kill", &self.server.id().to_string());
        let _ = (self.server.kill(), self.server.wait());
    }
}
