//! What the names in an expression, and its types, say it is about.

use std::cell::RefCell;
use std::sync::LazyLock;

use bitflags::bitflags;

use crate::base::{Map, Name, last_name, singular, split_words};
use crate::ir::{ExprKind, Primitive};
use crate::resolve::{Binding, Node, Ty};

bitflags! {
    /// Each is a heading of `words.txt`.
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    pub struct Topics: u16 {
        const MONEY = 1;
        const QUANTITY = 1 << 1;
        const DATE = 1 << 2;
        /// Where something stands in its life.
        const STATE = 1 << 3;
        /// What sort of thing it is.
        const CLASS = 1 << 4;
        /// What can be true of a customer, an order or the like.
        const FLAG = 1 << 5;
        const PERMISSION = 1 << 6;
        const EXTENT = 1 << 7;
        const TECHNICAL = 1 << 8;
        /// In the name of a type or package that holds no rules.
        const MACHINERY = 1 << 9;
        const REFUSAL = 1 << 10;
    }
}

static WORDS: LazyLock<Map<&str, Topics>> = LazyLock::new(|| {
    let mut words: Map<_, Topics> = Map::default();
    for (heading, listed) in include_str!("words.txt")
        .lines()
        .filter_map(|it| it.split_once(": "))
    {
        let topic = Topics::from_name(&heading.to_uppercase()).expect("each heading is a topic");
        listed
            .split_whitespace()
            .for_each(|word| *words.entry(word).or_default() |= topic);
    }
    words
});

impl Topics {
    pub const MEASURE: Self = Self::MONEY.union(Self::QUANTITY);

    pub fn of_name(name: impl Into<Name>) -> Self {
        thread_local!(static KNOWN: RefCell<Map<Name, Topics>> = RefCell::default());
        let name = name.into();
        let of_word = |word| WORDS.get(singular(word).as_str()).copied();
        KNOWN.with_borrow_mut(|known| {
            *known
                .entry(name)
                .or_insert_with(|| split_words(&name).into_iter().filter_map(of_word).collect())
        })
    }

    /// Of the value itself: in `order.getCustomer().getAge()`, only of the age. Arithmetic, and what
    /// a library does to a value, are about what goes into them.
    pub fn of(node: Node) -> Self {
        let own = Self::of_type(node);
        match node.kind() {
            ExprKind::Name { name, .. } => own | Self::of_name(*name),
            ExprKind::Member { .. } | ExprKind::Call { .. } => {
                let named = own | Self::of_name(node.name());
                let is_wrapper = !is_own(node) && !named.intersects(Self::EXTENT | Self::TECHNICAL);
                let inputs = node.receiver().into_iter().chain(node.arguments());
                let inputs = inputs.filter(|it| is_wrapper && it.binding() != Binding::Type);
                inputs.fold(named, |all, input| all | Self::of(input))
            }
            ExprKind::New(_) if own.contains(Self::MONEY) => {
                node.arguments().fold(own, |all, it| all | Self::of(it))
            }
            ExprKind::Binary { left, right, .. }
            | ExprKind::Conditional {
                then: left,
                otherwise: right,
                ..
            } => Self::of(node.at(*left)) | Self::of(node.at(*right)),
            ExprKind::Unary { operand: inner, .. } | ExprKind::Cast { value: inner, .. } => {
                Self::of(node.at(*inner))
            }
            _ => own,
        }
    }

    fn of_type(node: Node) -> Self {
        match (node.ty(), type_name(node)) {
            (Ty::Primitive(Primitive::Decimal), _) | (_, "BigDecimal" | "Money") => Self::MONEY,
            _ => Self::empty(),
        }
    }

    /// Whether it has one of these topics, and is not about how the program works.
    pub fn is_about(self, topics: Self) -> bool {
        self.intersects(topics) && !self.contains(Self::TECHNICAL)
    }
}

/// The simple name of a class, struct or enum.
pub fn type_name(node: Node) -> &'static str {
    match node.ty() {
        Ty::Named(id, _) => node.code.program.info(*id).name.as_str(),
        Ty::Missing(name, _) => last_name(name.as_str()),
        _ => "",
    }
}

/// Whether it is a method, field or property that the tree declares, outside its machinery.
pub fn is_own(node: Node) -> bool {
    let program = node.code.program;
    let owner = node
        .target()
        .map(|it| it.owner)
        .or(node.field().map(|it| it.owner));
    owner.is_some_and(|id| {
        program.is_source(id) && !Topics::of_name(program.info(id).name).contains(Topics::MACHINERY)
    })
}
