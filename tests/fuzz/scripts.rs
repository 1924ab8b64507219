//! Scripts that bytes choose from a grammar, so that nearly all of them get as far as running.
//!
//! A sign in a pattern stands for another choice: `§` lines, `¶` one line, `№` a number, `£` a
//! list, `¥` a text, `¿` a truth, `→` a direction, `®` a robot and `¤` any value. Each list starts
//! with a pattern that has no sign, which is taken when the bytes run out.

pub(super) const REFEREE: &str = "contest \"c\" for 2\nmap\nZ*#\n2.B\nend\nrobot B with 200 hp\n\
    seat 1 plays Z\nseat 2 plays B\nrepeat 6 times\nseat 1 acts\nseat 2 acts\nend\nend";

const NAMES: &str = "let n = 2\nlet xs = [1, 2]\nlet s = \"é a\"\nlet t = {1: xs}\n";
const DEEPEST: usize = 12;

const LINES: &str = "say n;n = №;xs = £;s = ¥;t[¤] = ¤;xs[№] = ¤;t[№][№] = ¤;t = {¤: ¤};say ¤, ¤;\
    add ¤ to xs;add ¤ to t[№];insert ¤ into xs at №;remove xs[№];remove t[¤];xs = xs + £;s = s + ¥;\
    if ¿\n§\nend;if ¿\n¶\nelse if ¿\n¶\nelse\n¶\nend;repeat № times\n§\nend;repeat while ¿\n§\nend;\
    repeat\n§\nif ¿\nstop\nend\nend;repeat until ¿\nif ¿\nnext round\nend\n§\nend;f(¤);xs = f(xs);\
    for i· from № to №\n§\nend;for i· from № down to № by №\n§\nend;for i· in ¤\nn = i·\n§\nend;\
    let v· = ¤\n¶\nsay v·;expect ¿, ¥;® moves → №;® hits →;® shoots →;® takes gem;® drops gem;show;\
    arena № by №;robot ® at №, №;robot ® with № hp;wall at №, №;put № gems at №, №;\
    give № gems to ®;rule strict;rule strict cell;rule shoot range №;field № by №;players №;\
    part from №, № to №, №;hide parts;cut №, №;!";
const NUMBERS: &str = "n;0;1;2;3;(-1);99;9223372036854775807;(№ + №);(№ - №);(№ * №);(№ / №);\
    (№ mod №);(-№);size of ¤;xs[№];t[№][№];abs(№);min(№, №);max(£);sum(£);random(№, №);f(№);\
    number(¥);code(¥);find(¤, ¤);hp of ®;row of ®;gems of ®;gems_at(№, №);rows;actions;\
    ask_number(¥);score of №;¤";
const LISTS: &str = "xs;[];[¤];[¤, ¤];(£ + £);t[№];sorted(£);reversed(£);shuffled(£);robots;\
    slice(£, №, №);repeated(£, №);split(¥);split(¥, ¥);keys of t;values of t;f(£);¤";
const TEXTS: &str = "s;\"\";\"1\";\"🤖ß\\n\";(¥ + ¥);text(¤);s[№];upper(¥);trim(¥);join(£, ¥);\
    replace(¥, ¥, ¥);slice(¥, №, №);repeated(¥, №);character(№);cell(№, №);ask(¥);¤";
const TRUTHS: &str = "(n > 0);true;(№ < №);(№ = №);(¤ != ¤);(¥ <= ¥);(¤ in £);(¤ not in t);\
    (¿ and ¿);(¿ or ¿);(not ¿);(® can move →);(® can shoot →);(® is alive);(® is at №, №)";

struct Chooser<'a> {
    choices: std::slice::Iter<'a, u8>,
    text: String,
    /// Whether it writes a bot, which may also `wait`.
    is_bot: bool,
}

pub(crate) fn script(choices: &[u8]) -> String {
    chosen(&format!("map\nZ*#\n2.B\nend\n{NAMES}§\nto f(a)\n¶\nreturn a\nend"), choices, false)
}

pub(super) fn bot(choices: &[u8]) -> String {
    chosen(&format!("{NAMES}repeat\n§\nend\nto f(a)\n¶\nreturn a\nend"), choices, true)
}

fn chosen(pattern: &str, choices: &[u8], is_bot: bool) -> String {
    let mut chooser = Chooser { choices: choices.iter(), text: String::new(), is_bot };
    chooser.expand(pattern, 0);
    chooser.text
}

impl Chooser<'_> {
    fn expand(&mut self, pattern: &str, depth: usize) {
        for sign in pattern.chars() {
            let patterns = match sign {
                '§' if self.is_bot => "wait;¶;¶\n§;me moves → 1\n§;say team, enemies\n§",
                '§' => "say xs;¶;¶\n§;¶\n¶\n§",
                '¶' => LINES,
                '№' => NUMBERS,
                '£' => LISTS,
                '¥' => TEXTS,
                '¿' => TRUTHS,
                '→' => "east;south;west;left of →;pick(directions)",
                '®' => "Z;B;Z;Q;pick(robots)",
                '¤' => "n;№;£;¥;¿;→;®;t;xs;s",
                // A name that no outer block has.
                '·' => {
                    self.text += &depth.to_string();
                    continue;
                }
                _ => {
                    self.text.push(sign);
                    continue;
                }
            };
            let choice = (depth < DEEPEST).then(|| self.choices.next()).flatten();
            let index = usize::from(*choice.unwrap_or(&0)) % patterns.split(';').count();
            self.expand(patterns.split(';').nth(index).unwrap_or_default(), depth + 1);
        }
    }
}
