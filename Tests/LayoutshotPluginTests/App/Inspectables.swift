import UIKit

extension UIView {
    @IBInspectable var rounding: CGFloat {
        get { layer.cornerRadius }
        set { layer.cornerRadius = newValue }
    }
}

class Remote: UIView {
    var log: [String] = []

    @IBAction private func play() { log.append("play") }
    @IBAction func skip(sender: UIButton!) { log.append("skip \(sender.tag)") }
    @IBAction func seek(_ sender: Any, forEvent event: UIEvent) { log.append("seek") }
}

extension Remote {
    @objc(halt:) @IBAction private func stop(_ sender: AnyObject) { log.append("stop") }
}

@objc protocol Badged {
    @objc optional var badge: Int { get }
    @objc optional var note: String? { get set }
}

final class Unbadged: NSObject, Badged {}

class BadgedBase: NSObject, Badged {
    let badge = 3
}

final class Noted: BadgedBase {
    var note: String? = "new"
}

func describe(_ item: Badged) -> String { "\(item.badge ?? 0) \((item.note ?? nil) ?? "none")" }

func surelyNamed() -> (UIImage, UIColor) {
    (UIImage(named: "gone")!, UIColor(named: "gone", in: nil, compatibleWith: nil)!)
}

func formattedAsGeneratedCodeDoes() -> [String] {
    [
        String(format: "%@ days", NSNumber(value: 3)),
        String(format: "%d %@", locale: Locale(identifier: "de_DE"), arguments: [1234, NSNumber(value: 5)]),
    ]
}
