// As in an app whose bridging header imports UIKit.
import Foundation

final class DialLayer: CALayer {
    @NSManaged var share: CGFloat
    @NSManaged private(set) var note: String?

    override class func needsDisplay(forKey key: String) -> Bool { key == "share" }
}

final class Debouncer: UILabel {
    func ask() {
        perform(#selector(write(_:)), with: "first", afterDelay: 0.1)
        NSObject.cancelPreviousPerformRequests(withTarget: self, selector: #selector(write(_:)), object: nil)
        perform(#selector(write(_:)), with: "second", afterDelay: 0.2)
        perform(#selector(write(_:)), with: "late", afterDelay: 5)
    }

    @objc private func write(_ word: String) { text = (text ?? "") + word }
}
