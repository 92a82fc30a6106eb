import Foundation

extension NibLoader {
    private static let events: [String: UIControl.Event] = [
        "touchDown": .touchDown, "touchDownRepeat": .touchDownRepeat, "touchDragInside": .touchDragInside,
        "touchDragOutside": .touchDragOutside, "touchDragEnter": .touchDragEnter, "touchDragExit": .touchDragExit,
        "touchUpInside": .touchUpInside, "touchUpOutside": .touchUpOutside, "touchCancel": .touchCancel,
        "valueChanged": .valueChanged, "primaryActionTriggered": .primaryActionTriggered,
        "menuActionTriggered": .menuActionTriggered, "editingDidBegin": .editingDidBegin,
        "editingChanged": .editingChanged, "editingDidEnd": .editingDidEnd, "editingDidEndOnExit": .editingDidEndOnExit,
    ]

    /// An action that its target lacks warns when it is sent, which is when a phone would raise an exception.
    func addAction(_ element: NibElement, to object: AnyObject?) {
        let name: String = element["selector"] ?? ""
        let target: AnyObject? = objects[element["destination"] ?? ""]
        let known: Selector? = _NibMember.action(name, of: target)
        if let recognizer = object as? UIGestureRecognizer, let known, let target {
            recognizer.addTarget(target, action: known)
        }
        guard let control = object as? UIControl else { return }
        guard let event = Self.events[element["eventType"] ?? ""] else {
            return skip("the event of the action \(name) is not understood", in: element)
        }
        if let known { return control.addTarget(target, action: known, for: event) }
        let member: String = "the action \(name) (\(file):\(element.line))"
        control.addAction(
            UIAction { _ in Host.current.warnOfNoEffect(member, hint: "no linked class has that @IBAction") },
            for: event)
    }
}
