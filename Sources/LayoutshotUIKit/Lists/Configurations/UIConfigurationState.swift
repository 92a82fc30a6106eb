import Foundation

/// What a view's configurations depend on.
public protocol UIConfigurationState {
    var traitCollection: UITraitCollection { get set }
    subscript(key: UIConfigurationStateCustomKey) -> AnyHashable? { get set }
    init(traitCollection: UITraitCollection)
}

/// Names a state of the app's own.
public struct UIConfigurationStateCustomKey: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }
    public init(_ rawValue: String) { self.rawValue = rawValue }
}

/// The state of a view that is not a cell.
public struct UIViewConfigurationState: UIConfigurationState, Hashable {
    public var traitCollection: UITraitCollection
    public var isDisabled: Bool = false
    public var isHighlighted: Bool = false
    public var isSelected: Bool = false
    public var isFocused: Bool = false
    public var isPinned: Bool = false
    private var custom: [UIConfigurationStateCustomKey: AnyHashable] = [:]

    public init(traitCollection: UITraitCollection) { self.traitCollection = traitCollection }

    public subscript(key: UIConfigurationStateCustomKey) -> AnyHashable? {
        get { custom[key] }
        set { custom[key] = newValue }
    }
}

/// The state of a cell.
public struct UICellConfigurationState: UIConfigurationState, Hashable {
    public enum DragState: Hashable, Sendable { case none, lifting, dragging }
    public enum DropState: Hashable, Sendable { case none, notTargeted, targeted }

    public var traitCollection: UITraitCollection
    public var isDisabled: Bool = false
    public var isHighlighted: Bool = false
    public var isSelected: Bool = false
    public var isFocused: Bool = false
    public var isPinned: Bool = false
    public var isEditing: Bool = false
    public var isExpanded: Bool = false
    public var isSwiped: Bool = false
    public var isReordering: Bool = false
    public var cellDragState: DragState = .none
    public var cellDropState: DropState = .none
    /// Nil outside a list.
    var listAppearance: UICollectionLayoutListConfiguration.Appearance?
    private var custom: [UIConfigurationStateCustomKey: AnyHashable] = [:]

    public init(traitCollection: UITraitCollection) { self.traitCollection = traitCollection }

    public subscript(key: UIConfigurationStateCustomKey) -> AnyHashable? {
        get { custom[key] }
        set { custom[key] = newValue }
    }
}

/// The parts of any state that the system's configurations follow.
struct StandardState: Hashable {
    var isDisabled: Bool = false
    /// Selected or highlighted.
    var isMarked: Bool = false
    var listAppearance: UICollectionLayoutListConfiguration.Appearance?
}

extension StandardState {
    init(_ state: any UIConfigurationState) {
        if let cell = state as? UICellConfigurationState {
            self.init(
                isDisabled: cell.isDisabled, isMarked: cell.isSelected || cell.isHighlighted,
                listAppearance: cell.listAppearance)
        } else if let view = state as? UIViewConfigurationState {
            self.init(isDisabled: view.isDisabled, isMarked: view.isSelected || view.isHighlighted)
        } else {
            self.init()
        }
    }
}
