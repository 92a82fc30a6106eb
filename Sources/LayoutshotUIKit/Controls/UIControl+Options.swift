import Foundation

extension UIControl {
    public struct State: OptionSet, Hashable, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let normal: Self = []
        public static let highlighted: Self = .init(rawValue: 1)
        public static let disabled: Self = .init(rawValue: 2)
        public static let selected: Self = .init(rawValue: 4)
        public static let focused: Self = .init(rawValue: 8)
    }

    public struct Event: OptionSet, Hashable, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let touchDown: Self = .init(rawValue: 1 << 0)
        public static let touchDownRepeat: Self = .init(rawValue: 1 << 1)
        public static let touchDragInside: Self = .init(rawValue: 1 << 2)
        public static let touchDragOutside: Self = .init(rawValue: 1 << 3)
        public static let touchDragEnter: Self = .init(rawValue: 1 << 4)
        public static let touchDragExit: Self = .init(rawValue: 1 << 5)
        public static let touchUpInside: Self = .init(rawValue: 1 << 6)
        public static let touchUpOutside: Self = .init(rawValue: 1 << 7)
        public static let touchCancel: Self = .init(rawValue: 1 << 8)
        public static let valueChanged: Self = .init(rawValue: 1 << 12)
        public static let primaryActionTriggered: Self = .init(rawValue: 1 << 13)
        public static let menuActionTriggered: Self = .init(rawValue: 1 << 14)
        public static let editingDidBegin: Self = .init(rawValue: 1 << 16)
        public static let editingChanged: Self = .init(rawValue: 1 << 17)
        public static let editingDidEnd: Self = .init(rawValue: 1 << 18)
        public static let editingDidEndOnExit: Self = .init(rawValue: 1 << 19)
        public static let allTouchEvents: Self = .init(rawValue: 0xFFF)
        public static let allEditingEvents: Self = .init(rawValue: 0xF0000)
        public static let allEvents: Self = .init(rawValue: 0xFFFF_FFFF)
    }

    public enum ContentVerticalAlignment: Int, Sendable { case center, top, bottom, fill }
    public enum ContentHorizontalAlignment: Int, Sendable { case center, left, right, fill, leading, trailing }
}

public typealias UIControlState = UIControl.State
public typealias UIControlEvents = UIControl.Event

/// A control's values by state. As in UIKit, a state that has none takes that of `normal`.
struct StateValues<Value> {
    private var values: [UIControl.State: Value] = [:]

    subscript(state: UIControl.State) -> Value? {
        get { values[state] ?? values[.normal] }
        set { values[state] = newValue }
    }

    func hasOwnValue(for state: UIControl.State) -> Bool { values[state] != nil }
}
