//! The snake's skins, and the stars that earn them.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Skin {
    #[default]
    Classic,
    Adder,
    Berry,
    Tiger,
    Rainbow,
    Royal,
}

impl Skin {
    pub const ALL: [Self; 6] =
        [Self::Classic, Self::Adder, Self::Berry, Self::Tiger, Self::Rainbow, Self::Royal];

    pub fn name(self) -> &'static str {
        ["classic", "adder", "berry", "tiger", "rainbow", "royal"][self as usize]
    }

    /// The stars that it takes, from any of the bundled levels.
    pub fn stars(self) -> usize {
        [0, 0, 3, 12, 40, 100][self as usize]
    }
}
