import UIKit

private let margin: CGFloat = 4

extension Tile {
    override func sizeThatFits(_ size: CGSize) -> CGSize { CGSize(width: size.width - margin, height: 10) }
    override var intrinsicContentSize: CGSize { CGSize(width: margin, height: margin) }
    override func applyTheme() -> [String] { super.applyTheme() + ["tile"] }

    override var tag: Int {
        didSet {
            log.append("\(oldValue) to \(tag)")
            if tag > 9 { tag = 9 }
        }
    }

    @objc func title(_ number: Int, prefix: String = "#") -> String { prefix + "tile" }
}

extension WideTile {
    override func sizeThatFits(_ size: CGSize) -> CGSize {
        CGSize(width: super.sizeThatFits(size).width, height: 20)
    }
}
