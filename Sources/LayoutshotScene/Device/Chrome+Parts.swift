import LayoutshotLayout

extension Chrome {
    /// A button of the navigation bar.
    public struct Button: Hashable, Sendable {
        /// Shown when there is no symbol.
        public var title: String
        /// One of `Template.symbolNames`, a form of one, or a file in the scene's `symbolFolder`.
        public var symbol: String?
        /// Whether it stands out, as Done does: on a tinted capsule, or before iOS 26 in bold.
        public var isProminent: Bool
        package var span: SourceSpan?

        /// Creates a button that shows a word.
        public init(_ title: String, isProminent: Bool = false) {
            self.title = title
            self.isProminent = isProminent
        }

        /// Creates a button that shows a symbol.
        public init(symbol: String, isProminent: Bool = false) {
            self.init("", isProminent: isProminent)
            self.symbol = symbol
        }
    }

    /// What lies between the bars and the content that is under them.
    public enum Backing: Hashable, Sendable {
        /// The page's colour, which hides the content.
        case opaque
        /// A blur of the content.
        case material(Material)
        /// Nothing. iOS 26's capsules are of the thin material.
        case clear
    }

    /// The colour of what the top bars show.
    public enum Foreground: String, CaseIterable, Hashable, Sendable {
        /// Light over what is dark, and dark over what is light.
        case auto
        case light, dark
    }
}
