import Foundation
import LayoutshotLayout

/// Makes the objects of one nib: first the views with their constraints, then the outlets, then the runtime
/// attributes, and last it wakes them.
@MainActor
final class NibLoader {
    let file: String
    let document: NibElement
    /// By id.
    var objects: [String: AnyObject] = [:]
    /// The objects that the nib made, each after its subviews.
    var made: [(object: AnyObject, element: NibElement)] = []
    /// The ids of what these size classes do not install.
    private(set) var excluded: Set<String> = []
    /// The objects that stand in for a class that is missing. They have none of its properties.
    var standIns: Set<ObjectIdentifier> = []

    init(document: NibElement, file: String) {
        self.file = file
        guard document.hasVariations else {
            self.document = document
            return
        }
        let traits: UITraitCollection = .current
        let conditions: Set<Substring> = [
            "widthClass=\(traits.horizontalSizeClass == .regular ? "regular" : "compact")",
            "heightClass=\(traits.verticalSizeClass == .compact ? "compact" : "regular")",
        ]
        self.document = document.resolved(for: conditions, excluded: &excluded)
    }

    /// Returns the top-level objects.
    func load(owner: AnyObject?) -> [Any] {
        var topLevel: [Any] = []
        var ownerElement: NibElement?
        for element in document.list("objects") {
            if element.tag != "placeholder" {
                if let object = makeObject(element) { topLevel.append(object) }
            } else if element["placeholderIdentifier"] == "IBFilesOwner" {
                ownerElement = element
                objects[element["id"] ?? ""] = owner
            }
        }
        if let ownerElement { connect(owner, as: ownerElement) }
        for (object, element) in made { connect(object, as: element) }
        for (object, element) in made { setRuntimeAttributes(of: object, from: element) }
        for (object, _) in made { (object as? UIView)?.awakeFromNib() }
        return topLevel
    }

    func register(_ object: AnyObject, as element: NibElement) {
        if let id = element["id"] { objects[id] = object }
    }

    /// Names something that is left out of the picture.
    func skip(_ what: String, in element: NibElement, hint: String = "set it in code, in awakeFromNib") {
        Host.current.report(Diagnostic(.warning, .nibNotUnderstood, what, hint: hint, span: span(of: element)))
    }

    func fail(_ message: String, in element: NibElement, hint: String) {
        Host.current.fail(LayoutshotError(.invalidNib, message, hint: hint, span: span(of: element)))
    }

    /// The class that `element` names, if it is linked and is a kind of `Base`.
    func customClass<Base>(of element: NibElement, as base: Base.Type) -> Base? {
        guard let name = element["customClass"] else { return nil }
        let found: AnyClass? =
            AppBundle.appClass(named: name) ?? element["customModule"].flatMap { NSClassFromString("\($0).\(name)") }
            ?? NSClassFromString("LayoutshotUIKit.\(name)")
        if let type = found as? Base { return type }
        skip(
            "the class \(name) is not linked, so a plain \(element.tag) stands in for it", in: element,
            hint: "link the file that declares it; 'layoutshot link' names it")
        return nil
    }

    private func makeObject(_ element: NibElement) -> AnyObject? {
        guard element.tag.hasSuffix("GestureRecognizer") else { return makeView(element) }
        let types: [String: () -> UIGestureRecognizer] = [
            "tapGestureRecognizer": { UITapGestureRecognizer(target: nil, action: nil) },
            "panGestureRecognizer": { UIPanGestureRecognizer(target: nil, action: nil) },
            "pongPressGestureRecognizer": { UILongPressGestureRecognizer(target: nil, action: nil) },
            "swipeGestureRecognizer": { UISwipeGestureRecognizer(target: nil, action: nil) },
            "pinchGestureRecognizer": { UIPinchGestureRecognizer(target: nil, action: nil) },
        ]
        let recognizer: UIGestureRecognizer = types[element.tag]?() ?? UIGestureRecognizer(target: nil, action: nil)
        register(recognizer, as: element)
        made.append((recognizer, element))
        return recognizer
    }

    private func span(of element: NibElement) -> SourceSpan { SourceSpan(file: file, line: element.line, column: 1) }
}
