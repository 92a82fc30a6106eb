import Foundation

extension CGRect {
    /// A box of `size` in this one. `x` and `y` are the shares of the spare room to its left and above it.
    func placing(_ size: CGSize, x: CGFloat = 0.5, y: CGFloat = 0.5) -> CGRect {
        CGRect(
            x: minX + (width - size.width) * x, y: minY + (height - size.height) * y, width: size.width,
            height: size.height)
    }
}
