//! Whole files: what is read before their statements, and `use`.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::instruction::Instruction;
use super::names::{Module, Progress};
use super::{Compiler, Purpose};
use crate::diagnostic::wording::quoted;
use crate::diagnostic::{Code, Problem};
use crate::source::{FileId, Flaw, MAX_SOURCE_BYTES, Source, Span, line_start};
use crate::syntax::ast::{Quoted, Statement};
use crate::syntax::lexer::lex_line;
use crate::syntax::{Drawing, MAX_NESTING, Reader};

/// Where the files that a script uses come from.
pub(crate) trait Files {
    fn load(&mut self, path: &Path) -> io::Result<Vec<u8>>;

    /// One path for a file that has several.
    fn identify(&mut self, path: &Path) -> PathBuf;
}

impl Compiler<'_> {
    pub(super) fn main_file(&mut self, file: FileId) {
        let identity = self.files.identify(Path::new(self.sources.get(file).name()));
        let module = self.module_mut();
        (module.identity, module.file) = (identity, file);
        let uses = self.declare_procedures();
        self.compile_module(&uses);
    }

    /// Notes the current module's procedures, so that a call may stand above its definition.
    /// Gives the paths that the module uses.
    fn declare_procedures(&mut self) -> Vec<Quoted> {
        let file = self.module().file;
        let source = Arc::clone(self.sources.get(file));
        let mut uses = Vec::new();
        let mut reader = Reader::new(source.text(), file);
        if self.is_course_input(&reader) {
            // Neither its rows nor the text after its `!` declare anything.
            reader.course_header(&mut Vec::new());
        }
        for statement in reader.declarations() {
            match statement {
                Statement::Define(name, parameters)
                    if self.procedure(&name.key).is_none_or(|old| old.home == self.module && old.span.file != file) =>
                {
                    self.declare_procedure(&name, Some(parameters.len()));
                }
                Statement::Use(path) if self.purpose != Purpose::Solution => uses.push(path),
                _ => {}
            }
        }
        uses
    }

    fn compile_module(&mut self, uses: &[Quoted]) {
        let file = self.module().file;
        let source = Arc::clone(self.sources.get(file));
        if let Some(problem) = unreadable_text(&source, file) {
            self.recovery.names_in_doubt = true;
            return self.problems.push(problem);
        }
        self.module_mut().progress = Progress::Compiling;
        for path in uses {
            // A file that can't be found is reported at its `use`.
            if let Ok(used) = self.find_module(path) {
                self.import_procedures(used, path);
            }
        }
        let mut reader = Reader::new(source.text(), file);
        if self.is_course_input(&reader)
            && let Some((drawing, span)) = reader.course_header(&mut self.problems)
        {
            match self.check_solution(&Statement::Map, span) {
                Ok(()) => self.start_drawn(drawing, span),
                Err(problem) => self.problems.push(problem),
            }
        }
        self.lines(&mut reader);
        self.module_mut().progress = Progress::Compiled;
    }

    fn is_course_input(&self, reader: &Reader<'_>) -> bool {
        !self.may_echo() && reader.is_course_input()
    }

    pub(super) fn start_drawn(&mut self, drawing: Drawing, span: Span) {
        self.emit(Instruction::StartDrawn { drawing: self.program.drawings.len() as u32 }, span, &[]);
        self.program.drawings.push(drawing);
    }

    /// Compiles a used file here, unless it has run already, and brings in its variables.
    pub(super) fn use_file(&mut self, path: &Quoted) -> Result<(), Problem> {
        let used = self.find_module(path).map_err(|error| unreadable_file(&path.text, &error, path.span))?;
        let open_files = self.names.modules.iter().filter(|module| module.progress == Progress::Compiling).count();
        match self.names.modules[used].progress {
            Progress::Compiling => {
                let message =
                    format!("{} is already running, so these files would use each other for ever", quoted(&path.text));
                return Err(Problem::new(Code::UseCycle, message, path.span, "this closes the circle")
                    .help("move what the files share into a file of its own"));
            }
            Progress::Declared if open_files > MAX_NESTING => {
                let message = format!("files use each other more than {MAX_NESTING} deep");
                return Err(Problem::new(Code::NestedTooDeep, message, path.span, "past the limit")
                    .help("use the files from the first script instead"));
            }
            Progress::Declared => {
                let user = std::mem::replace(&mut self.module, used);
                let uses = self.declare_procedures();
                self.compile_module(&uses);
                self.module = user;
            }
            Progress::Compiled => {}
        }
        let mut variables: Vec<_> = self.names.modules[used]
            .variables
            .clone()
            .into_iter()
            .filter(|(_, variable)| variable.home == used)
            .collect();
        variables.sort_by_key(|(_, variable)| variable.register);
        for (key, variable) in variables {
            if let Some(old) = self.module_mut().variables.insert(key.clone(), variable).filter(|old| old.home != used)
            {
                self.problems.push(clash(&key, path, variable.span, old.span));
            }
        }
        Ok(())
    }

    fn import_procedures(&mut self, used: usize, path: &Quoted) {
        let mut procedures: Vec<_> = self.names.modules[used]
            .procedures
            .clone()
            .into_iter()
            .filter(|(_, signature)| signature.home == used)
            .collect();
        procedures.sort_by_key(|(_, signature)| signature.id);
        for (key, signature) in procedures {
            match self.procedure(&key) {
                Some(old) if old.home != used && old.arity.is_some() => {
                    self.problems.push(clash(&key, path, signature.span, old.span))
                }
                _ => drop(self.module_mut().procedures.insert(key, signature)),
            }
        }
    }

    /// The module at `path`. The first time, its file is read and its procedures are declared.
    fn find_module(&mut self, path: &Quoted) -> io::Result<usize> {
        let folder = Path::new(self.sources.get(path.span.file).name()).parent().unwrap_or(Path::new(""));
        let path = folder.join(&path.text);
        let identity = self.files.identify(&path);
        if let Some(known) = self.names.modules.iter().position(|module| module.identity == identity) {
            return Ok(known);
        }
        let source = Source::from_bytes(path.to_string_lossy(), &self.files.load(&path)?);
        let file = self.sources.add(Arc::new(source));
        self.names.modules.push(Module { identity, file, ..Module::default() });
        let user = std::mem::replace(&mut self.module, self.names.modules.len() - 1);
        self.declare_procedures();
        Ok(std::mem::replace(&mut self.module, user))
    }
}

fn clash(key: &str, path: &Quoted, imported: Span, old: Span) -> Problem {
    Problem::new(Code::NameTaken, format!("{} comes from two files", quoted(key)), path.span, "this file brings it in")
        .label(imported, "made here")
        .label(old, "and made here")
        .help("rename one of them")
}

/// For a file that can't be read, with the cause in a learner's words.
pub(crate) fn unreadable_file(path: &str, error: &io::Error, span: Span) -> Problem {
    let (cause, help) = match error.kind() {
        io::ErrorKind::NotFound => {
            ("there is no such file".into(), "check the spelling of its name, and the folder that it is in")
        }
        io::ErrorKind::IsADirectory => ("it is a folder".into(), "name a file inside the folder"),
        io::ErrorKind::PermissionDenied => ("you don't have permission".into(), "ask its owner to let you read it"),
        _ => (error.to_string(), "check that it is an ordinary file"),
    };
    Problem::new(Code::UnreadableFile, format!("{} can't be read: {cause}", quoted(path)), span, "this file").help(help)
}

/// Refuses a source that is too large, or whose statements are not text. A comment may hold anything.
fn unreadable_text(source: &Source, file: FileId) -> Option<Problem> {
    if source.flaw() == Some(Flaw::TooLarge) {
        let message = format!("this file is larger than the limit of {} MiB", MAX_SOURCE_BYTES >> 20);
        return Some(
            Problem::new(Code::FileTooLarge, message, Span::new(file, 0..0), "too large")
                .help("split it into several files, and join them with `use`"),
        );
    }
    let text = source.text();
    let is_outside_comment = |&at: &usize| at < lex_line(text, line_start(text, at), &mut Vec::new());
    let mut undecodable = text
        .split_inclusive(['\n', '\r'])
        .filter_map(|line| Some(line.as_ptr().addr() - text.as_ptr().addr() + line.find('\u{FFFD}')?));
    let at = text.find('\0').or_else(|| source.flaw().and_then(|_| undecodable.find(is_outside_comment)))?;
    let span = Span::new(file, at..text.ceil_char_boundary(at + 1));
    let problem =
        Problem::new(Code::FileNotText, "this file has bytes that are not UTF-8 text", span, "the first of them");
    Some(problem.help("save it as plain text, with the encoding UTF-8"))
}
