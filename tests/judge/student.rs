//! A student's program for the assignment, which shares no code with rw. The tests and the
//! benchmark compile it. Each argument names a bug for it to have.

use std::io::{self, BufWriter, Read, Write};
use std::{env, fs, process};

struct Student {
    bugs: Vec<String>,
    map: Vec<Vec<u8>>,
    hp: [Option<i64>; 26],
    /// Where robots were destroyed.
    graves: Vec<(i64, i64)>,
    out: BufWriter<io::StdoutLock<'static>>,
}

impl Student {
    fn has(&self, bug: &str) -> bool {
        self.bugs.iter().any(|own| own == bug)
    }

    fn say(&mut self, line: &str) {
        let end = if self.has("crlf-and-empty-lines") { "\r\n\r\n" } else { "\n" };
        write!(self.out, "{line}{end}").unwrap();
    }

    fn cell(&self, (mut row, mut column): (i64, i64)) -> Option<u8> {
        let columns = self.map[0].len() as i64;
        if self.has("rows-wrap") && column == columns {
            (row, column) = (row + 1, 0);
        }
        if self.has("square-map") && row >= columns {
            return None;
        }
        self.map.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?).copied()
    }

    fn find(&self, robot: u8) -> (i64, i64) {
        let row = self.map.iter().position(|row| row.contains(&robot)).unwrap();
        (row as i64, self.map[row].iter().position(|&cell| cell == robot).unwrap() as i64)
    }

    fn set(&mut self, (row, column): (i64, i64), cell: u8) {
        self.map[row as usize][column as usize] = cell;
    }

    fn print_map(&mut self) {
        for row in self.map.clone() {
            let width = if self.has("29-columns") { 29 } else { 30 };
            let line: String =
                row.iter().take(width).flat_map(|&cell| [cell as char, ' ']).collect();
            self.say(if self.has("no-last-space") { line.trim_end() } else { &line });
        }
    }

    fn print_hp(&mut self) {
        for (robot, hp) in ('A'..='Z').zip(self.hp).take(if self.has("no-z") { 25 } else { 26 }) {
            if let Some(hp) = hp.filter(|&hp| hp > 0 || self.has("lists-the-dead")) {
                self.say(&format!("Robot {robot} HP={hp}"));
            }
        }
    }

    fn walk(&mut self, robot: u8, way: &str, steps: i64) {
        let from = self.find(robot);
        let goal = ahead(from, way, steps);
        let first = if self.has("jumps") { steps } else { 1 };
        let is_free =
            |at| self.cell(at) == Some(b'.') && !(self.has("ghosts") && self.graves.contains(&at));
        let stop = (first..=steps).map(|far| ahead(from, way, far)).find(|&at| !is_free(at));
        let unit = if self.has("steps") { "steps" } else { "step(s)" };
        let deed = format!("{} moves along the direction {way} by {steps} {unit}", robot as char);
        if let Some(stop) = stop {
            let is_edge = self.cell(if self.has("edge-first") { goal } else { stop }).is_none();
            let fate = if is_edge {
                "move outside a boundary"
            } else {
                "hit another robot along the path"
            };
            self.say(&format!(
                "Fail: If robot {deed}, it will {fate}, so the position remains unchanged"
            ));
            if self.has("goes-part-way") {
                self.set(from, b'.');
                self.set(ahead(stop, way, -1), robot);
            }
        } else {
            self.say(&format!("Success: Robot {deed}"));
            self.set(from, if self.has("leaves-a-copy") { robot } else { b'.' });
            self.set(goal, robot);
        }
        self.print_map();
    }

    fn attack(&mut self, robot: u8, verb: &str, way: &str) {
        let (from, is_shot) = (self.find(robot), verb == "shoot");
        let (mut range, mut damage) = if is_shot { (5, 100) } else { (1, 200) };
        range += i64::from(self.has(if is_shot { "range-6" } else { "long-arms" }));
        range -= i64::from(is_shot && way == "north" && self.has("short-north"));
        damage -= 100 * i64::from(!is_shot && self.has("weak-hit"));
        if way == "west" && self.cell(ahead(from, way, 1)).is_none() {
            assert!(!self.has("crash-west"), "index out of range");
            while self.has("hang-west") {}
            while self.has("flood-west") {
                self.say("looking");
            }
        }
        let path = (1..=range).map(|far| ahead(from, way, far));
        let mut targets = path.filter(|&at| self.cell(at).is_some_and(|cell| cell != b'.'));
        let target = if self.has("farthest") { targets.next_back() } else { targets.next() };
        let second = targets.next().filter(|_| self.has("pierces"));
        match target {
            Some(at) => self.wound(robot, verb, at, damage),
            None if self.has("silent-miss") => {}
            None => self.say(&format!("Fail: Robot {} cannot {verb} any target", robot as char)),
        }
        second.into_iter().for_each(|at| self.wound(robot, verb, at, damage));
        if target.is_some() || !self.has("no-list-after-miss") {
            self.say("== Health points of alive robots ==");
            self.print_hp();
        }
    }

    fn wound(&mut self, robot: u8, verb: &str, at: (i64, i64), damage: i64) {
        let victim = self.cell(at).unwrap();
        let (robot, name, index) = (robot as char, victim as char, usize::from(victim - b'A'));
        let before = self.hp[index].unwrap();
        let after =
            if self.has("negative-hp") { before - damage } else { (before - damage).max(0) };
        self.hp[index] = Some(after);
        self.say(&format!("Success: Robot {robot} {verb}s {name}"));
        self.say(&format!("Robot {name} health point is reduced from {before} to {after}"));
        if before - damage
            < i64::from(!self.has("survives-at-0")) + i64::from(self.has("dies-at-1"))
        {
            self.say(&format!("Robot {name} is being destroyed by {robot}"));
            self.set(self.find(victim), if self.has("body-stays") { victim } else { b'.' });
            self.graves.push(at);
            self.print_map();
        } else if self.has("map-after-attack") {
            self.print_map();
        }
    }
}

fn ahead((row, column): (i64, i64), way: &str, far: i64) -> (i64, i64) {
    match way {
        "north" => (row - far, column),
        "south" => (row + far, column),
        "east" => (row, column + far),
        _ => (row, column - far),
    }
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    if let Some(path) = env::var_os("KEEP_INPUTS_IN") {
        let mut file = fs::File::options().create(true).append(true).open(path).unwrap();
        file.write_all(input.as_bytes()).unwrap();
    }
    let (bugs, out) = (env::args().skip(1).collect(), BufWriter::new(io::stdout().lock()));
    let mut student = Student { bugs, map: Vec::new(), hp: [None; 26], graves: Vec::new(), out };
    let mut words = input.split_whitespace();
    let mut word = || words.next().unwrap();
    for _ in 0..word().parse().unwrap() {
        let index = usize::from(word().as_bytes()[0] - b'A');
        student.hp[index] = word().parse().ok();
    }
    let (rows, _) = (word().parse().unwrap(), word());
    student.map = (0..rows).map(|_: usize| word().into()).collect();
    student.say("The initial game information:");
    student.print_hp();
    student.print_map();
    while let [robot @ b'A'..=b'Z'] = *word().as_bytes() {
        let (verb, way) = (word(), word());
        if student.has("debugging") {
            student.say(&format!("debug: {verb}"));
        }
        match verb {
            "moves" if student.has("one-digit") => {
                student.walk(robot, way, word()[..1].parse().unwrap())
            }
            "moves" => student.walk(robot, way, word().parse().unwrap()),
            _ => student.attack(robot, verb.trim_end_matches('s'), way),
        }
        if student.has("ends-with-a-winner")
            && !student.graves.is_empty()
            && student.hp.iter().filter(|hp| **hp > Some(0)).count() == 1
        {
            break;
        }
    }
    student.say("=== Game Ended ===");
    student.out.flush().unwrap();
    process::exit(student.has("status-1").into());
}
