import UIKit

class Tile: UIView {
    var log: [String] = []
}

final class WideTile: Tile {
    override func title(_: Int, prefix: String) -> String { "wide " + super.title(0, prefix: prefix) }
    override func applyTheme() -> [String] { super.applyTheme() + ["wide"] }
}

extension UIView {
    @objc func applyTheme() -> [String] { ["view"] }
}
