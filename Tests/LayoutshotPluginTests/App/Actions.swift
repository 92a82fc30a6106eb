import UIKit

@objcMembers
@IBDesignable
class Counter: UIView {
    @IBOutlet private weak var badge: UIView!
    @IBOutlet var dots: [UIView]!
    @IBInspectable var inset: CGFloat = 0 {
        didSet { log.append("inset") }
    }
    var log: [String] = []
    var helper: Helper? = Helper()
    let stored: Selector = #selector(bare)

    var hasBadge: Bool { badge != nil }

    var selectors: [Selector] {
        [
            stored, #selector(self.sent(_:)), #selector(Counter.sent(_:event:)), #selector(hidden),
            #selector(twin as () -> Void), #selector(type(of: self).bare),
        ]
    }

    var helperSelector: Selector { #selector(helper?.help) }
    var getter: Selector { #selector(getter: isHidden) }
    var path: String { #keyPath(Counter.layer.opacity) }

    @objc func bare() { log.append("bare") }
    @IBAction func sent(_ sender: UIView) { log.append("sent \(sender.tag)") }
    @objc(sent:with:) func sent(_ sender: Any, event: UIEvent?) { log.append("event \(event == nil)") }
    @objc private func hidden() { log.append("hidden") }
    @objc func twin() { log.append("twin") }
    @objc func twin(_ sender: Any) { log.append("other twin") }

    func listen(to center: NotificationCenter) {
        center.addObserver(self, selector: #selector(heard), name: .init("ping"), object: nil)
    }

    @objc private func heard(_ notification: Notification) { log.append(notification.name.rawValue) }
}

final class LoudCounter: Counter {
    override func bare() { log.append("BARE") }
}

final class Helper: NSObject {
    var count: Int = 0

    @objc func help() { count += 1 }
}
