//! The lasting name of each kind of problem.

macro_rules! codes {
    ($($code:ident $name:literal)*) => {
        /// A kind of problem. Each has a lesson in `docs/errors.md`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Code { $($code),* }

        impl Code {
            pub(crate) const ALL: &[Self] = &[$(Self::$code),*];

            pub(crate) fn name(self) -> &'static str {
                match self { $(Self::$code => $name),* }
            }
        }
    };
}

codes! {
    // Files
    UnreadableFile "unreadable-file"
    FileNotText "file-not-text"
    FileTooLarge "file-too-large"
    UseCycle "use-cycle"

    // Characters and words
    BadCharacter "bad-character"
    LookAlikeCharacter "look-alike-character"
    InvisibleCharacter "invisible-character"
    UnclosedText "unclosed-text"
    MissingQuotes "missing-quotes"
    BadEscape "bad-escape"
    BadNumber "bad-number"
    NumberTooLarge "number-too-large"
    BadSpacing "bad-spacing"
    MisspeltWord "misspelt-word"
    WrongWord "wrong-word"

    // Sentences
    UnknownStatement "unknown-statement"
    UnknownVerb "unknown-verb"
    MissingWord "missing-word"
    ExtraWord "extra-word"
    UnexpectedWord "unexpected-word"
    WordOrder "word-order"
    TwoStatements "two-statements"
    OtherLanguage "other-language"
    NotScript "not-script"
    ChainedComparison "chained-comparison"
    UnmatchedBracket "unmatched-bracket"

    // Blocks
    MissingEnd "missing-end"
    ExtraEnd "extra-end"
    MisplacedStatement "misplaced-statement"

    // Maps and course input
    BadMap "bad-map"
    RaggedMap "ragged-map"
    BadCourseHeader "bad-course-header"
    RosterMismatch "roster-mismatch"

    // Names
    BadName "bad-name"
    UnknownName "unknown-name"
    UnknownProcedure "unknown-procedure"
    NameTaken "name-taken"
    ReadOnly "read-only"
    WrongValueCount "wrong-value-count"
    UsedBeforeLet "used-before-let"

    // Values
    WrongKind "wrong-kind"
    OutOfRange "out-of-range"
    DivisionByZero "division-by-zero"
    BadPlace "bad-place"
    MissingKey "missing-key"
    NotFound "not-found"
    BadText "bad-text"
    NoValue "no-value"
    ExpectFailed "expect-failed"
    EndOfInput "end-of-input"

    // Games
    NoGame "no-game"
    WrongGame "wrong-game"
    BadBoardSize "bad-board-size"
    OffTheBoard "off-the-board"
    CellTaken "cell-taken"
    AlreadyPlaced "already-placed"
    UnplacedRobot "unplaced-robot"
    DestroyedRobot "destroyed-robot"
    SlantedPart "slanted-part"
    LatePlayers "late-players"
    ActionFailed "action-failed"
    GameOver "game-over"

    // Limits
    EndlessLoop "endless-loop"
    TooManySteps "too-many-steps"
    TooManyCalls "too-many-calls"
    TooMuchMemory "too-much-memory"
    NestedTooDeep "nested-too-deep"
    Interrupted "interrupted"

    // Exercises
    NotInASolution "not-in-a-solution"
    NotYourRobot "not-your-robot"
    NoSolution "no-solution"
    NoTeam "no-team"
    NoMatch "no-match"
    OutOfTurn "out-of-turn"

    // Judging
    WrongOutput "wrong-output"
    Crash "crash"
    Timeout "timeout"
    TooMuchOutput "too-much-output"

    // Warnings
    IgnoredText "ignored-text"
    LargeCourseInput "large-course-input"
    PartsCollide "parts-collide"
    ChangedCopy "changed-copy"
    EmptyLoop "empty-loop"
    ChainedAssignment "chained-assignment"
    ThousandsComma "thousands-comma"
    UnreachableLine "unreachable-line"
    UnusedResult "unused-result"
    UnusedProcedure "unused-procedure"
    NoEffect "no-effect"
    SkippedSetUp "skipped-set-up"
    RefusedAnswer "refused-answer"
}
