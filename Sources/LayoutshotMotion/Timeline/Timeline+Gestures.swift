import Foundation
import LayoutshotLayout
import LayoutshotScene

extension Timeline {
    /// A direction on the screen, also right to left.
    public enum ArrowKey: String, CaseIterable, Hashable, Sendable {
        case up, down, left, right
    }

    /// The end of a row at which its actions appear.
    public enum SwipeEdge: String, CaseIterable, Hashable, Sendable {
        case leading, trailing
    }

    /// A line of a menu. A string literal is its title.
    public struct MenuItem: Hashable, Sendable, ExpressibleByStringLiteral {
        package var face: ActionFace

        /// Creates a line. With `startsGroup`, a divider lies above it.
        public init(
            _ title: String, symbol: String? = nil, isDestructive: Bool = false, isEnabled: Bool = true,
            isChecked: Bool = false, startsGroup: Bool = false
        ) {
            face = ActionFace(title, icon: symbol.map(ActionFace.Icon.symbol))
            face.isDestructive = isDestructive
            face.isEnabled = isEnabled
            face.isChecked = isChecked
            face.startsGroup = startsGroup
        }

        /// Creates a line with a title alone.
        public init(stringLiteral title: String) { self.init(title) }
    }

    /// A button behind a list's row. A string literal is its title.
    public struct SwipeAction: Hashable, Sendable, ExpressibleByStringLiteral {
        package var face: ActionFace

        /// Creates a button. With no `color` it is grey, or red if it is destructive.
        public init(_ title: String, symbol: String? = nil, color: Color? = nil, isDestructive: Bool = false) {
            face = ActionFace(title, icon: symbol.map(ActionFace.Icon.symbol))
            face.color = color
            face.isDestructive = isDestructive
        }

        /// Creates a grey button with a title alone.
        public init(stringLiteral title: String) { self.init(title) }
    }
}
