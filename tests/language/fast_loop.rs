//! The short cuts of the VM's fast loop change nothing that a script can see.

use rwlang::{Options, Source};

use crate::harness::{Terminal, result};

#[test]
fn no_two_variables_share_a_register_however_many_there_are() {
    for count in 245..265 {
        let lets: String = (1..=count).map(|n| format!("let v{n} = {n}\n")).collect();
        let sum = Vec::from_iter((1..=count).map(|n| format!("v{n}"))).join(" + ");
        let body = format!("{lets}for i from 1 to 3\nv{count} = v{count} + v1\nend\n");
        let total = count * (count + 1) / 2 + 3;
        assert_eq!(result(&format!("{body}say {sum}")), Ok(total.to_string()));
        let recursive = format!(
            "to f(n)\nif n = 0\nreturn 0\nend\n{body}return f(n - 1) + {sum}\nend\nsay f(3)"
        );
        assert_eq!(result(&recursive), Ok((3 * total).to_string()));
    }
}

#[test]
fn an_error_in_the_second_of_a_pair_points_at_it() {
    for (script, code, line) in [
        ("let g = [[1]]\nlet r = 0\nsay 1\nsay g[r - 1][r]", "bad-place", 4),
        ("let xs = [1]\nlet i = 0\nlet t = \"a\"\nif xs[i] < t\nend", "wrong-kind", 4),
        ("let xs = [1]\nlet i = 0\nrepeat while xs[i] > 0\ni = i + 1\nend", "bad-place", 3),
        ("let n = 1\nrepeat while n != 0\nn = [n]\nend", "wrong-kind", 2),
        ("let n = 1\nlet t = \"a\"\nsay n * 2 + t", "wrong-kind", 3),
        ("to f(n)\nreturn 1 + f(n - 1)\nend\nsay f(1)", "too-many-calls", 2),
        ("let n = 0\nrepeat while n >= 0\nn = n + 1\nend", "too-many-steps", 2),
        ("let n = 0\nrepeat while n >= 0\nn = n + 0\nend", "endless-loop", 2),
        ("let xs = []\nrepeat 99999 times\nadd 1 to xs\nend", "too-many-steps", 2),
    ] {
        let (mut terminal, mut options) = (Terminal::default(), Options::default());
        options.max_steps = 50_000;
        terminal.run(Source::new("script.rw", script), options);
        let error = terminal.diagnostics.last().unwrap();
        assert_eq!((error.code(), error.labels()[0].start().0), (code, line), "{script}");
    }
}

#[test]
fn a_branch_after_an_item_or_a_remainder_tests_its_own_operand() {
    let script = "to f(xs, i, other)
        let item = xs[i]
        if other < i
          say \"less\"
        end
        let rest = i mod 2
        if other = 1
          say \"one\"
        end
        return item + rest
      end
      say f([0, 0], 1, 5), f([9, 9], 1, 0), f([9], 0, 1)";
    assert_eq!(result(script), Ok("less\none\n1 10 9".into()));
}

#[test]
fn a_product_keeps_the_order_of_its_sides() {
    assert_eq!(
        result("let n = -7\nsay 3 * n + 1, 2 * 3 * n, 10 * n / 4"),
        Ok("-20 -42 -18".into())
    );
    for (product, kinds, column) in
        [("3 * xs", "a number and a list", 9), ("xs * 3", "a list and a number", 5)]
    {
        let mut terminal = Terminal::default();
        let script = format!("let xs = [1]\nsay {product}");
        terminal.run(Source::new("script.rw", &script), Options::default());
        let error = terminal.diagnostics.last().unwrap();
        assert_eq!(error.message(), format!("`*` works on two numbers, not on {kinds}"));
        assert_eq!(error.labels()[0].start(), (2, column));
    }
}

#[test]
fn a_number_can_take_the_place_of_a_list_or_a_text() {
    let script = "to f(xs, t)
        let kept = xs
        xs = size of xs
        t = 3 * xs + 1
        add t to kept
        kept = kept[2]
        if kept = 7
          return [xs, t, kept]
        end
      end
      let xs = [5, 6]
      say f(xs, \"a\"), xs";
    assert_eq!(result(script), Ok("[2, 7, 7] [5, 6]".into()));
}
