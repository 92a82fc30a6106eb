import Foundation

/// How one setting in a nib is applied to the objects of one class.
@MainActor
struct NibProperty {
    enum Outcome {
        case set
        case otherClass
        case unreadable
    }

    let name: String
    let apply: @MainActor (AnyObject, NibValue) -> Outcome

    init<Object, Value>(
        _ name: String, _ read: @escaping @MainActor (NibValue) -> Value?,
        set: @escaping @MainActor (Object, Value) -> Void
    ) {
        self.name = name
        apply = { object, value in
            guard let object = object as? Object else { return .otherClass }
            guard let value = read(value) else { return .unreadable }
            set(object, value)
            return .set
        }
    }

    init<Object, Value>(
        _ name: String, _ property: ReferenceWritableKeyPath<Object, Value>,
        _ read: @escaping @MainActor (NibValue) -> Value?
    ) {
        self.init(name, read) { (object: Object, value: Value) in object[keyPath: property] = value }
    }

    /// For an enumeration whose cases have the same names in a nib.
    init<Object, Choice: RawRepresentable<Int>>(_ name: String, _ property: ReferenceWritableKeyPath<Object, Choice>) {
        self.init(name, property) { $0.choice() }
    }

    init<Object>(_ name: String, _ property: ReferenceWritableKeyPath<Object, Bool>) {
        self.init(name, property) { $0.flag }
    }

    init<Object>(_ name: String, _ property: ReferenceWritableKeyPath<Object, CGFloat>) {
        self.init(name, property) { $0.number }
    }

    init<Object>(_ name: String, _ property: ReferenceWritableKeyPath<Object, Int>) {
        self.init(name, property) { $0.integer }
    }

    init<Object>(_ name: String, _ property: ReferenceWritableKeyPath<Object, Float>) {
        self.init(name, property) { $0.float }
    }

    init<Object>(_ name: String, _ property: ReferenceWritableKeyPath<Object, UIEdgeInsets>) {
        self.init(name, property) { $0.insets }
    }

    init<Object>(_ name: String, _ property: ReferenceWritableKeyPath<Object, CGSize>) {
        self.init(name, property) { $0.size }
    }

    init<Object>(_ name: String, _ property: ReferenceWritableKeyPath<Object, String?>) {
        self.init(name) {
            $0.string
        } set: { (object: Object, value: String) in
            object[keyPath: property] = value
        }
    }

    init<Object>(_ name: String, _ property: ReferenceWritableKeyPath<Object, UIColor?>) {
        self.init(name) {
            $0.color
        } set: { (object: Object, value: UIColor) in
            object[keyPath: property] = value
        }
    }

    init<Object>(_ name: String, _ property: ReferenceWritableKeyPath<Object, UIFont?>) {
        self.init(name) {
            $0.font
        } set: { (object: Object, value: UIFont) in
            object[keyPath: property] = value
        }
    }

    /// A missing image has a warning of its own.
    init<Object>(_ name: String, _ property: ReferenceWritableKeyPath<Object, UIImage?>) {
        self.init(name, property) { .some($0.image) }
    }

    /// By name.
    static let all: [String: [NibProperty]] = Dictionary(grouping: ofViews + ofText + ofControls, by: \.name)

    /// What only Interface Builder uses, what cannot show in a picture, and what is read when an object is made.
    static let skipped: Set<String> = [
        "id", "key", "userLabel", "colorLabel", "customClass", "customModule", "customModuleProvider", "ambiguous",
        "misplaced", "fixedFrame", "restorationIdentifier", "placeholderIntrinsicWidth", "placeholderIntrinsicHeight",
        "canvasLocation", "customSize", "simulatedDestinationMetrics", "simulatedStatusBarMetrics",
        "simulatedTopBarMetrics", "simulatedBottomBarMetrics", "simulatedOrientationMetrics", "userComments",
        "opaque", "clearsContextBeforeDrawing", "multipleTouchEnabled", "exclusiveTouch", "pointerInteraction",
        "springLoaded", "showsTouchWhenHighlighted", "reversesTitleShadowWhenHighlighted",
        "adjustsImageWhenHighlighted",
        "hasAttributedTitle", "usesAttributedText", "textInputTraits", "dataDetectorType", "toolTip", "dataMode",
        "delaysContentTouches", "canCancelContentTouches", "bouncesZoom", "minimumZoomScale", "maximumZoomScale",
        "directionalLockEnabled", "keyboardDismissMode", "prefetchingEnabled", "segmentControlStyle",
        "accessibilityIgnoresInvertColors", "showsMenuAsPrimaryAction", "translatesAutoresizingMaskIntoConstraints",
    ]
}
