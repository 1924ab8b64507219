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
    ["let t = {\"n\": {[0]: 0}}", "t[\"n\"][[0]]", "t[\"n\"][[0]] = new"],
    ["let t = {0: true}", "(keys of t)[0]", "remove t[(keys of t)[0]]\nt[new] = true"],
    // The keys and values stay the same, so the state is in their order alone.
    [
        "let t = {}\nfor key from 39 down to 0\nt[key] = 0\nend",
        "(keys of t)[39]",
        "remove t[new]\nt[new] = 0",
    ],
    [
        "arena 1 by 1\nrobot Z at 0 0\nput 40 gems at 0 0",
        "gems of Z",
        "repeat gems of Z times\nZ drops gem\nend\nrepeat new times\nZ takes gem\nend",
    ],
    // Z carries none between rounds, and no cell shows the size of a pile so large.
    [
        "arena 1 by 2\nrobot Z at 0 0\nput 10 gems at 0 0\nput 60 gems at 0 1",
        "gems_at(0, 0) - 10",
        "repeat gems_at(0, 0) times\nZ takes gem\nend\nZ moves east 1\nrepeat gems_at(0, 1) \
         times\nZ takes gem\nend\nrepeat 60 - new times\nZ drops gem\nend\nZ moves west 1\nrepeat \
         10 + new times\nZ drops gem\nend",
    ],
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
            prop_assert_eq!(run(&script, 1_000_000), Err("endless-loop"), "{}", script);
            return Ok(());
        };
        prop_assert_eq!(&run(&script, 0), &Ok(states.clone()), "{}", script);
        // The rounds of a store's own loops would count as steps too.
        if automaton.store.concat().contains("\nend") {
            return Ok(());
        }
        let steps = states.len() as u64 * (1 + u64::from(automaton.calls) + automaton.inner_rounds);
        prop_assert_eq!(run(&script, steps), Ok(states), "{}", script);
        if steps > 1 {
            prop_assert_eq!(run(&script, steps - 1), Err("too-many-steps"), "{}", script);
        }
    }
}
