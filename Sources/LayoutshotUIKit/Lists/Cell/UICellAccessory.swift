import Foundation

/// A mark or control at the leading or trailing edge of a list cell.
public struct UICellAccessory {
    public typealias ActionHandler = () -> Void
    public typealias MenuSelectedElementDidChangeHandler = (UIMenu) -> Void

    public enum AccessoryType: Hashable {
        case disclosureIndicator, outlineDisclosure, delete, insert, reorder, checkmark, multiselect, label, detail
        case popUpMenu
        case customView(UIView)
    }

    public enum DisplayedState: Hashable, Sendable { case always, whenEditing, whenNotEditing }

    /// The room that an accessory is centred in.
    public enum LayoutDimension: Hashable, Sendable {
        case actual, standard
        case custom(CGFloat)
    }

    public enum Placement {
        /// Gives an index among the accessories of one edge, which run from leading to trailing.
        public typealias Position = (_ accessories: [UICellAccessory]) -> Int

        case leading(displayed: DisplayedState = .always, at: Position = { $0.count })
        case trailing(displayed: DisplayedState = .always, at: Position = { _ in 0 })

        public static func position(before accessory: UICellAccessory) -> Position {
            { all in all.firstIndex { $0.accessoryType == accessory.accessoryType } ?? 0 }
        }

        public static func position(after accessory: UICellAccessory) -> Position {
            { all in all.firstIndex { $0.accessoryType == accessory.accessoryType }.map { $0 + 1 } ?? all.count }
        }
    }

    public let accessoryType: AccessoryType
    let displayed: DisplayedState
    let options: any AccessoryOptions
    var text: String?

    private init(
        _ type: AccessoryType, _ displayed: DisplayedState, _ options: some AccessoryOptions, text: String? = nil
    ) {
        accessoryType = type
        self.displayed = displayed
        self.options = options
        self.text = text
    }

    public static func disclosureIndicator(
        displayed: DisplayedState = .always, options: DisclosureIndicatorOptions = .init()
    ) -> Self {
        Self(.disclosureIndicator, displayed, options)
    }

    public static func outlineDisclosure(
        displayed: DisplayedState = .always, options: OutlineDisclosureOptions = .init(),
        actionHandler: ActionHandler? = nil
    ) -> Self {
        Self(.outlineDisclosure, displayed, options)
    }

    public static func delete(
        displayed: DisplayedState = .whenEditing, options: DeleteOptions = .init(), actionHandler: ActionHandler? = nil
    ) -> Self {
        Self(.delete, displayed, options)
    }

    public static func insert(
        displayed: DisplayedState = .whenEditing, options: InsertOptions = .init(), actionHandler: ActionHandler? = nil
    ) -> Self {
        Self(.insert, displayed, options)
    }

    public static func reorder(displayed: DisplayedState = .whenEditing, options: ReorderOptions = .init()) -> Self {
        Self(.reorder, displayed, options)
    }

    public static func checkmark(displayed: DisplayedState = .always, options: CheckmarkOptions = .init()) -> Self {
        Self(.checkmark, displayed, options)
    }

    public static func multiselect(displayed: DisplayedState = .whenEditing, options: MultiselectOptions = .init())
        -> Self
    {
        Self(.multiselect, displayed, options)
    }

    public static func detail(
        displayed: DisplayedState = .always, options: DetailOptions = .init(), actionHandler: ActionHandler? = nil
    ) -> Self {
        Self(.detail, displayed, options)
    }

    public static func label(text: String, displayed: DisplayedState = .always, options: LabelOptions = .init()) -> Self
    {
        Self(.label, displayed, options, text: text)
    }

    public static func popUpMenu(
        _ menu: UIMenu, displayed: DisplayedState = .always, options: PopUpMenuOptions = .init(),
        selectedElementDidChangeHandler: MenuSelectedElementDidChangeHandler? = nil
    ) -> Self {
        Self(.popUpMenu, displayed, options)
    }

    public static func customView(configuration: CustomViewConfiguration) -> Self {
        switch configuration.placement {
        case .leading(let displayed, _), .trailing(let displayed, _):
            Self(.customView(configuration.customView), displayed, configuration)
        }
    }

    func isDisplayed(in state: UICellConfigurationState) -> Bool {
        displayed == .always || (displayed == .whenEditing) == state.isEditing
    }
}
