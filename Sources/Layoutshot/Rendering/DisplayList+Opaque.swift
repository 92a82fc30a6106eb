import Foundation
import LayoutshotDisplay

extension DisplayList {
    /// The picture on white, or in dark mode on black, for a format with no alpha.
    func opaque(in appearance: Appearance) -> DisplayList {
        var picture: DisplayList = self
        let ground: Command = .fill(
            Path(rectangle: CGRect(origin: .zero, size: size)), .solid(appearance == .dark ? .black : .white))
        picture.layers.insert(Layer(.drawing(Drawing([ground]))), at: 0)
        return picture
    }
}
