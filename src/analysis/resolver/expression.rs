//! Binds each name in an expression to what it means, and notes the use in the table of symbols.

use super::Resolver;
use crate::analysis::namespace::Variable;
use crate::analysis::symbols::{SymbolId, VariableId};
use crate::analysis::tree::{
    BoundCall, BoundExpr, BoundKind, BoundPlace, BoundSubscript, Callee, text_literal,
};
use crate::builtins::{Builtin, Effect, Notation};
use crate::diagnostic::wording::quoted;
use crate::diagnostic::{Code, Problem};
use crate::source::Span;
use crate::syntax::ast::{Call, Expr, ExprKind, Name, Place, Subscript};
use crate::value::Value;

impl Resolver<'_> {
    pub(super) fn bind(&mut self, expr: &Expr) -> BoundExpr {
        let kind = match &expr.kind {
            ExprKind::Number(number) => BoundKind::Literal(Value::Number(*number)),
            ExprKind::Truth(truth) => BoundKind::Literal(Value::Truth(*truth)),
            ExprKind::Text(text) => BoundKind::Literal(text_literal(text)),
            ExprKind::Robot(robot) => BoundKind::Literal(Value::Robot(*robot)),
            ExprKind::Direction(direction) => BoundKind::Literal(Value::Direction(*direction)),
            ExprKind::List(items) => BoundKind::List(self.bind_all(items)),
            ExprKind::Table(pairs) => BoundKind::Table(self.bind_all(pairs)),
            ExprKind::OfSolution(fact) => self.use_builtin(*fact, Box::default()),
            ExprKind::Name(key) => self.bind_name(key, expr.span),
            ExprKind::Call(call) => self.bind_call(call),
            ExprKind::Property(property, owner) => {
                let owner = self.bind(owner);
                self.use_builtin(*property, [owner].into())
            }
            ExprKind::Bracketed(inner) => BoundKind::Bracketed(self.bind(inner).into()),
            ExprKind::Index(list, subscripts) => {
                BoundKind::Index(self.bind(list).into(), self.bind_subscripts(subscripts))
            }
            ExprKind::Negate(inner) => BoundKind::Negate(self.bind(inner).into()),
            ExprKind::Not(inner) => BoundKind::Not(self.bind(inner).into()),
            ExprKind::Arithmetic(first, others) => BoundKind::Arithmetic(
                self.bind(first).into(),
                others.iter().map(|(operator, operand)| (*operator, self.bind(operand))).collect(),
            ),
            ExprKind::Compare(comparison, sides) => {
                BoundKind::Compare(*comparison, sides.each_ref().map(|side| self.bind(side)).into())
            }
            &ExprKind::Question { question, negated, ref values } => {
                BoundKind::Question { question, negated, operands: self.bind_all(values) }
            }
            ExprKind::All(parts) => BoundKind::All(self.bind_all(parts)),
            ExprKind::Any(parts) => BoundKind::Any(self.bind_all(parts)),
        };
        BoundExpr { kind, span: expr.span }
    }

    pub(super) fn bind_all<List: FromIterator<BoundExpr>>(&mut self, exprs: &[Expr]) -> List {
        exprs.iter().map(|expr| self.bind(expr)).collect()
    }

    pub(super) fn bind_place(&mut self, Place { name, subscripts }: &Place) -> Box<BoundPlace> {
        let variable = self.scope.variable(&name.key).expect("the check has found the variable");
        let variable = self.use_variable(variable, name.span);
        Box::new(BoundPlace {
            variable,
            name: name.span,
            subscripts: self.bind_subscripts(subscripts),
        })
    }

    pub(super) fn use_variable(&mut self, variable: Variable, span: Span) -> VariableId {
        self.symbols.add_use(SymbolId::Variable(variable.id), variable.span, span);
        variable.id
    }

    fn bind_subscripts(&mut self, subscripts: &[Subscript]) -> Box<[BoundSubscript]> {
        let bind = |Subscript { index, span }: &Subscript| BoundSubscript {
            index: self.bind(index),
            span: *span,
        };
        subscripts.iter().map(bind).collect()
    }

    fn bind_name(&mut self, key: &str, span: Span) -> BoundKind {
        if let Some(variable) = self.scope.variable(key) {
            return BoundKind::Variable(self.use_variable(variable, span));
        }
        let Some(builtin) = Builtin::find(key, Notation::Value) else {
            return BoundKind::EndedVariable;
        };
        self.use_builtin(builtin, Box::default())
    }

    fn use_builtin(&mut self, builtin: Builtin, arguments: Box<[BoundExpr]>) -> BoundKind {
        self.scope.namespace.reads_counters |= builtin.effect() == Effect::ReadsCounters;
        BoundKind::Builtin(builtin, arguments)
    }

    fn bind_call(&mut self, Call { name, arguments, of_solution }: &Call) -> BoundKind {
        let (count, arguments) = (arguments.len(), self.bind_all(arguments));
        let callee = match self.scope.builtin_procedure(&name.key) {
            _ if *of_solution => Callee::Solution(name.key.as_str().into()),
            Some(builtin) => return self.use_builtin(builtin.with_arity(count), arguments),
            None => self.use_procedure(name),
        };
        BoundKind::Call(Box::new(BoundCall { callee, name: name.span, arguments }))
    }

    /// In the REPL, the check lets a procedure call one that a later entry will define.
    fn use_procedure(&mut self, name: &Name) -> Callee {
        let declared = self.scope.procedure(&name.key);
        let signature = declared.unwrap_or_else(|| self.scope.declare_procedure(name, None));
        if signature.arity.is_none() {
            let message = format!("there is no procedure named {} yet", quoted(&name.key));
            let problem = Problem::new(Code::UnknownProcedure, message, name.span, "not defined");
            self.problems.warn(problem.help("define it before this one is called"));
        }
        self.symbols.add_use(SymbolId::Procedure(signature.id), signature.span, name.span);
        Callee::Procedure(signature.id)
    }
}
