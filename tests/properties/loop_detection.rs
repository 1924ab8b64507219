//! Loop detection changes the result of no script that ends, and stops each one that doesn't.
//!
//! A script here is an automaton: a table gives each state's successor. It keeps its state in just
//! one place, so a detector that overlooks that place sees a repeat where there is none.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use rwlang::Options;

use crate::common::{run_script, seeded};

const STATES: usize = 40;

/// A place for the state: how to make it hold 0, read it, and set it to `new`.
type Store = [&'static str; 3];

const STORES: &[Store] = &[
    ["let n = 0", "n", "n = new"],
    ["let xs = [7, [[0]]]", "xs[1][0][0]", "xs[1][0][0] = new"],
    ["let xs = [[0], [0]]", "xs[1][0]", "xs = [xs[0], [new]]"],
    ["arena 1 by 40\nrobot Z at 0 0", "column of Z", "Z moves west column of Z\nZ moves east new"],
    ["arena 1 by 1\nrobot Z at 0 0 with 1 hp", "hp of Z - 1", "robot Z with new + 1 hp"],
];

#[derive(Clone, Debug)]
struct Automaton {
    store: Store,
    next: Vec<usize>,
    goal: usize,
    /// Whether a procedure takes each step.
    calls: bool,
    /// The rounds of a loop inside each round.
    inner_rounds: u64,
}

impl Automaton {
    fn script(&self) -> String {
        let Self { store: [make, read, write], next, goal, calls, inner_rounds } = self;
        let step = format!("let new = next[{read}]\n{write}\nsay \"state\", new");
        let body = if *calls { "advance" } else { &step };
        let inner = format!("let i = 0\nrepeat until i = {inner_rounds}\ni = i + 1\nend");
        format!(
            "let next = {next:?}\n{make}\nto advance\n{step}\nend\nrepeat while {read} != \
             {goal}\n{inner}\n{body}\nend"
        )
    }

    /// The states after each round, unless the goal is never reached.
    fn simulate(&self) -> Option<Vec<usize>> {
        let states: Vec<usize> =
            std::iter::successors(Some(0), |&state| Some(self.next[state])).take(STATES).collect();
        states
            .iter()
            .position(|&state| state == self.goal)
            .map(|rounds| states[1..=rounds].to_vec())
    }
}

fn automaton() -> impl Strategy<Value = Automaton> {
    // A permutation has long cycles; any other table has a way into a short one.
    let table = prop_oneof![Just(Vec::from_iter(0..STATES)).prop_shuffle(), vec(0..STATES, STATES)];
    (select(STORES), table, 1..STATES, any::<bool>(), 0..4_u64).prop_map(
        |(store, next, goal, calls, inner_rounds)| Automaton {
            store,
            next,
            goal,
            calls,
            inner_rounds,
        },
    )
}

/// The states that a script says, or the code of its error.
fn run(script: &str, max_steps: u64) -> Result<Vec<usize>, &'static str> {
    let mut options = Options::default();
    options.max_steps = max_steps;
    let (_, recorder) = run_script(script, options);
    let states =
        recorder.out().lines().filter_map(|line| line.strip_prefix("state ")?.parse().ok());
    recorder.errors().first().map_or_else(|| Ok(states.collect()), |error| Err(error.code()))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_script_does_what_its_simulation_does(automaton in automaton()) {
        let script = automaton.script();
        let Some(states) = automaton.simulate() else {
            prop_assert_eq!(run(&script, 100_000), Err("endless-loop"), "{}", script);
            return Ok(());
        };
        let steps = states.len() as u64 * (1 + u64::from(automaton.calls) + automaton.inner_rounds);
        for max_steps in [0, steps] {
            prop_assert_eq!(&run(&script, max_steps), &Ok(states.clone()), "{}", script);
        }
        if steps > 1 {
            prop_assert_eq!(run(&script, steps - 1), Err("too-many-steps"), "{}", script);
        }
    }
}
